# (x / c) / d becomes x / (c * d), which for integers must truncate toward zero, and where c * d may not fit the type.
format: 1
pattern: div_constant_chain
graph: |
  quotient = Div(x, c)
  y = Div(quotient, d)
inputs:
  x: {shapes: any, range: [0, 120]}
  c: {value: 4}
  d: {value: 3}
focus: {T: [int32, int64, int8, uint8]}
scenarios:
  negative:
    inputs: {x: {range: [-120, 120]}}
    combine: zip
    vary:
      c: [4, -4, 4]
      d: [3, 3, -2]
  product_wraps:  # in int32, to 65536
    inputs: {c: {value: 65536}, d: {value: 65537}}
    values: [specials]
  few_roundings:
    types: {T: [bfloat16]}
    checker: few_roundings.within_five_roundings
    values: [ordinary]
    inputs: {x: {range: [1, 120], multiple_of: 1}}
