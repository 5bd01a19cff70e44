# Scores by offset become scores by position. Padding, flattening and reshaping shift each row by one place.
format: 1
pattern: relative_to_absolute
opsets: [15]
variations: false
graph: |
  by_offset = MatMul(q, offsets)
  sizes = Shape(by_offset)
  leading = Slice(sizes, zero, two)
  padded = Pad(by_offset, column)
  flat_shape = Concat<axis = 0>(leading, rest)
  flat = Reshape(padded, flat_shape)
  longer = Pad(flat, tail)
  skewed_shape = Constant<value = int64[4] {0, 0, 4, 5}>()
  skewed = Reshape(longer, skewed_shape)
  local = Slice(skewed, starts, ends, axes)
  y = Add(scores, local)
inputs:
  q: {shape: [1, 2, 3, 4]}
  offsets: {shape: [4, 5], supply: constant}
  scores: {shape: [1, 2, 3, 3]}
  zero: {value: [0]}
  two: {value: [2]}
  rest: {value: [-1]}
  column: {value: [0, 0, 0, 0, 0, 0, 0, 1]}
  tail: {value: [0, 0, 0, 0, 0, 2]}
  starts: {value: [0, 2]}
  ends: {value: [3, 9223372036854775807]}
  axes: {value: [2, 3]}
typed: {zero: int64, two: int64, rest: int64, column: int64, tail: int64, starts: int64, ends: int64, axes: int64}
types: {T: [float32]}
values: [ordinary]
