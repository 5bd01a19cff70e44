# An importer may hold a tensor's sizes as a shape. They are still a tensor, which may be the data of any operator.
format: 1
pattern: shape_expanded
variations: false
graph: |
  sizes = Shape(x)
  y = Expand(sizes, target)
inputs:
  x: {shape: [2, 3]}
  target: {value: [3, 2]}
typed: {x: float32, target: int64}
values: [ordinary]
