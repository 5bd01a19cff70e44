# A shape built from a tensor's own sizes becomes a constant, with 0 for a size that stays in place and -1 for another.
format: 1
pattern: reshape_to_gathered_shape
graph: |
  sizes = Shape<start = $start>(x)
  size = Gather(sizes, index)
  head = Unsqueeze(size, axes)
  target = Concat<axis = 0>(head, tail)
  y = Reshape<allowzero = $allowzero>(x, target)
inputs:
  x: {shape: [2, 3, 4]}
  index: {value: 0}
  axes: {value: [0]}
  tail: {value: [-1, 2]}
typed: {index: int64, axes: int64, tail: int64}
focus: {T: [float32]}
values: [ordinary]
scenarios:
  another_size:
    combine: zip
    vary:
      index: [1, -1, 0, 0]
      start: [null, null, 1, -1]
  tails:
    combine: zip
    vary:
      tail: [[12], [0, -1]]
  zero_allowed:               # so a 0 cannot stand for the size
    attributes: {allowzero: 1}
