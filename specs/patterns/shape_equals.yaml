# A comparison of a tensor's sizes with constants is decided while importing, and has to broadcast like any other.
format: 1
pattern: shape_equals
variations: false
graph: |
  sizes = Shape(x)
  y = Equal(sizes, wanted)
inputs:
  x: {shape: [2, 3]}
  wanted: {value: [2, 4]}
typed: {x: float32, wanted: int64}
values: [ordinary]
scenarios:
  one_for_all:
    attributes: {wanted: [3]}
    vary:
      wanted: [3]
