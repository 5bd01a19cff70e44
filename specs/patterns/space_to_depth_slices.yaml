# YOLO's focus layer joins four strided Slices along the channels. That becomes SpaceToDepth, if the order is put
# right.
format: 1
pattern: space_to_depth_slices
variations: false
graph: |
  even_even = Slice(x, top_left, ends, axes, steps)
  odd_even = Slice(x, second, ends, axes, steps)
  even_odd = Slice(x, third, ends, axes, steps)
  odd_odd = Slice(x, bottom_right, ends, axes, steps)
  y = Concat<axis = 1>(even_even, odd_even, even_odd, odd_odd)
inputs:
  x: {shape: [1, 3, 4, 6]}
  top_left: {value: [0, 0]}
  second: {value: [1, 0]}
  third: {value: [0, 1]}
  bottom_right: {value: [1, 1]}
  ends: {value: [9223372036854775807, 9223372036854775807]}
  axes: {value: [2, 3]}
  steps: {value: [2, 2]}
typed: {top_left: int64, second: int64, third: int64, bottom_right: int64, ends: int64, axes: int64, steps: int64}
types: {T: [float32]}
values: [ordinary]
scenarios:
  rows_first:
    attributes: {second: [0, 1], third: [1, 0]}
  cropped:
    attributes: {ends: [4, 4]}
