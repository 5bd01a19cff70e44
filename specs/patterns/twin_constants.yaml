# Equal constants are shared, and then their readers merged. 0.0 and -0.0 compare equal, and a row has a column's bytes.
format: 1
pattern: twin_constants
graph: |
  first = Div(x, c)
  second = Div(x, d)
  y = Neg(first)
  z = Neg(second)
inputs:
  x: {shape: [3, 3]}
  c: {value: [0.0]}
  d: {value: [-0.0]}
focus: {T: [float32, float64, float16]}
values: [ordinary]
scenarios:
  others:  # scalars, a row and a column, two ranks, a late difference, and twins indeed
    combine: zip
    vary:
      c: [0.0, [[1, 2, 3]], [2], [1, 2, 3], [1, 2, 3]]
      d: [-0.0, [[1], [2], [3]], [[[2]]], [1, 2, 4], [1, 2, 3]]
  equal_as_floats:  # 2^53 and 2^53 + 1
    inputs: {x: {value: [9007199254740992, 5], supply: runtime}, c: {value: 9007199254740992}, d: {value: 9007199254740993}}
    types: {T: [int64]}
