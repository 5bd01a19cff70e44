# Each token's features are repeated for its frames, by a product with a matrix that marks the frames between two
# running totals.
format: 1
pattern: repeat_by_durations
opsets: [20]
variations: false
graph: |
  stops = CumSum(durations, zero)
  earlier = Slice(stops, front, last)
  starts = Concat<axis = 0>(front, earlier)
  first_frames = Unsqueeze(starts, last)
  end_frames = Unsqueeze(stops, last)
  begun = GreaterOrEqual(frames, first_frames)
  unfinished = Less(frames, end_frames)
  inside = And(begun, unfinished)
  alignment = Cast<to = 1>(inside)
  repeated = MatMul(x, alignment)
  y = Concat<axis = 1>(repeated, pitch)
  z = Conv(repeated, w)
inputs:
  x: {shape: [1, 2, 3]}
  pitch: {shape: [1, 1, 6]}
  w: {shape: [3, 2, 1], supply: constant}
  durations: {value: [2, 1, 3], supply: runtime}
  frames: {value: [[0, 1, 2, 3, 4, 5]]}
  zero: {value: 0}
  front: {value: [0]}
  last: {value: [-1]}
typed: {durations: int64, frames: int64, zero: int64, front: int64, last: int64}
types: {T: [float32]}
values: [ordinary]
