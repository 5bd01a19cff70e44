# Durations become an alignment: a mask up to each running total, less the same mask shifted by one token.
format: 1
pattern: monotonic_path
opsets: [15]
variations: false
graph: |
  frames = Ceil(durations)
  last = Constant<value = int32 {-1}>()
  totals = CumSum(frames, last)
  flat = Reshape(totals, flat_shape)
  column = Unsqueeze(flat, second)
  reached = Less(steps, column)
  ones = Cast<to = 1>(reached)
  masks = Reshape(ones, target)
  padded = Pad(masks, pads)
  earlier = Slice(padded, starts, ends, second)
  path = Sub(masks, earlier)
  wide = Unsqueeze(path, second)
  y = Transpose<perm = [0, 1, 3, 2]>(wide)
inputs:
  durations: {shape: [2, 1, 3], range: [0.1, 3]}
  steps: {value: [[0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5]]}  # the frames' middles, which are clear of any total
  flat_shape: {value: [-1]}
  second: {value: [1]}
  target: {value: [2, 3, 7]}
  pads: {value: [0, 1, 0, 0, 0, 0]}
  starts: {value: [0]}
  ends: {value: [-1]}
typed: {flat_shape: int64, second: int64, target: int64, pads: int64, starts: int64, ends: int64}
types: {T: [float32]}
values: [ordinary]
