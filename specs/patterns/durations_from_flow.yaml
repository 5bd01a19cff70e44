# A flow's two channels are flipped and split. Exp of one of them, stretched and rounded up, is each token's number of
# frames.
format: 1
pattern: durations_from_flow
opsets: [15]
variations: false
graph: |
  joined = Concat<axis = 1>(a, b)
  flipped = Slice(joined, back, far, axes, back)
  logs, unused = Split<axis = 1>(flipped)
  durations = Exp(logs)
  stretched = Mul(durations, pace)
  frames = Ceil(stretched)
  summed = Constant<value = int64[2] {1, 2}>()
  totals = ReduceSum<keepdims = 0>(frames, summed)
  y = Clip(totals, least)
inputs:
  a: {shape: [2, 1, 5], range: [-1, 2]}
  b: {shape: [2, 1, 5], range: [-1, 2]}
  pace: {value: 1.3}
  least: {value: 1}
  back: {value: [-1]}
  far: {value: [-9223372036854775807]}
  axes: {value: [1]}
typed: {back: int64, far: int64, axes: int64}
types: {T: [float32]}
values: [ordinary]
outputs: [frames, y]
