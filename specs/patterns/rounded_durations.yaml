# Each token's duration is a sum of Sigmoids, divided by the speed and rounded. Running totals give the frames' number.
format: 1
pattern: rounded_durations
opsets: [20]
variations: false
graph: |
  logits = Add(x, bias)
  shares = Sigmoid(logits)
  sums = ReduceSum<keepdims = 0>(shares, last)
  paced = Div(sums, speed)
  rounded = Round(paced)
  clipped = Clip(rounded, least)
  whole = Cast<to = 7>(clipped)
  durations = Gather(whole, zero)
  totals = CumSum(durations, zero)
  count = Gather(totals, final)
  y = Range(zero, count, one)
inputs:
  x: {shape: [1, 4, 5]}
  bias: {shape: [5], supply: constant}
  speed: {value: [0.7], supply: runtime}
  least: {value: 1}
  last: {value: [-1]}
  zero: {value: 0}
  one: {value: 1}
  final: {value: -1}
typed: {last: int64, zero: int64, one: int64, final: int64}
types: {T: [float32]}
values: [ordinary]
outputs: [totals, y]
