# An importer that keeps a gathered size as a bare number has to give it as many axes as Unsqueeze asks for.
format: 1
pattern: size_as_matrix
variations: false
graph: |
  sizes = Shape(x)
  rows = Gather(sizes, front)
  y = Unsqueeze(rows, axes)
inputs:
  x: {shape: [3, 4]}
  front: {value: 0}
  axes: {value: [0, 1]}
typed: {front: int64, axes: int64}
types: {T: [float32]}
values: [ordinary]
vary:
  axes: [[0, -1]]
