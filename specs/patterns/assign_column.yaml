# PyTorch's x[:, -1] += step. The new values are expanded to the shape of the column, and reshaped to that of the
# indices.
format: 1
pattern: assign_column
opsets: [15]
variations: false
graph: |
  padded = Pad(x, pads)
  column = Gather<axis = 1>(padded, last)
  column_sizes = Shape(column)
  raised = Add(column, step)
  spread = Expand(raised, column_sizes)
  sizes = Shape(padded)
  rows = Slice(sizes, zero, one)
  target = Concat<axis = 0>(rows, one)
  updates = Reshape(spread, target)
  y = ScatterND(padded, places, updates)
inputs:
  x: {shape: [3, 2]}
  step: {value: 0.5}
  pads: {value: [0, 1, 0, 0]}
  last: {value: -1}
  zero: {value: [0]}
  one: {value: [1]}
  places: {value: [[[0, 2]], [[1, 2]], [[2, 2]]]}
typed: {pads: int64, last: int64, zero: int64, one: int64, places: int64}
types: {T: [float32, float16]}
values: [ordinary]
