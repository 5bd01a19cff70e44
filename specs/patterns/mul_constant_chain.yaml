# (x * c * c) / d becomes x times one constant. For integers that holds only if no quotient is truncated.
format: 1
pattern: mul_constant_chain
graph: |
  scaled = Mul(x, c)
  product = Mul(scaled, c)
  y = Div(product, d)
inputs:
  x: {shapes: any}
  c: {value: 3}
  d: {value: 2}
focus: {T: [float32, float16, int32]}
values: [ordinary, simple]
scenarios:
  few_roundings:
    types: {T: [bfloat16]}
    checker: few_roundings.within_five_roundings
    values: [ordinary]
    inputs: {x: {range: [1, 16], multiple_of: 1}}
