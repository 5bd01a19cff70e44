# A scalar divisor of a matrix product becomes its alpha, which is a float32 whatever the operands are.
format: 1
pattern: matmul_divide
graph: |
  product = MatMul(a, b)
  y = Div(product, divisor)
inputs:
  a: {shape: [4, 3], range: [0.5, 4]}
  b: {shape: [3, 5], range: [0.5, 4]}
  divisor: {value: 3}
focus: {T: [float32, float16, float64, int32]}
values: [ordinary]
scenarios:
  negative:
    inputs: {divisor: {value: -8}}
  few_roundings:
    types: {T: [bfloat16]}
    checker: few_roundings.within_five_roundings
    inputs: {a: {range: [1, 4], multiple_of: 1}, b: {range: [1, 4], multiple_of: 1}}
