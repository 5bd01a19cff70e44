# Attention's weights by position become weights by offset, which then mix a table of values.
format: 1
pattern: absolute_to_relative
opsets: [15]
variations: false
graph: |
  weights = Softmax<axis = 3>(scores)
  sizes = Shape(weights)
  length = Gather(sizes, last)
  doubled = Mul(length, two)
  width = Unsqueeze(doubled, front)
  padded = Pad(weights, columns)
  flat = Reshape(padded, flat_shape)
  longer = Pad(flat, head)
  skewed_shape = Concat<axis = 0>(leading, width)
  skewed = Reshape(longer, skewed_shape)
  by_offset = Slice(skewed, starts, ends, axes)
  shared = Unsqueeze(table, front)
  y = MatMul(by_offset, shared)
inputs:
  scores: {shape: [1, 2, 3, 3]}
  table: {shape: [1, 5, 4], supply: constant}
  last: {value: 3}
  two: {value: 2}
  front: {value: [0]}
  columns: {value: [0, 0, 0, 0, 0, 0, 0, 2]}
  flat_shape: {value: [1, 2, -1]}
  head: {value: [0, 0, 3, 0, 0, 0]}
  leading: {value: [1, 2, 3]}
  starts: {value: [1]}
  ends: {value: [9223372036854775807]}
  axes: {value: [3]}
typed:
  {last: int64, two: int64, front: int64, columns: int64, flat_shape: int64, head: int64, leading: int64,
   starts: int64, ends: int64, axes: int64}
types: {T: [float32]}
values: [ordinary]
