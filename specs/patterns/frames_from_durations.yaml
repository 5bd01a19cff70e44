# The longest of a batch's total durations sets the length of a Range, so a size depends on the data.
format: 1
pattern: frames_from_durations
opsets: [15]
variations: false
graph: |
  least = Constant<value = float {1.0}>()
  clipped = Clip(totals, least)
  lengths = Cast<to = 7>(clipped)
  longest = ReduceMax<keepdims = 0>(lengths)
  limit = Cast<to = 7>(longest)
  y = Range(zero, limit, one)
inputs:
  totals: {value: [4, 0, 7], supply: runtime}
  zero: {value: 0}
  one: {value: 1}
typed: {zero: int64, one: int64}
types: {T: [float32]}
values: [ordinary]
outputs: [lengths, y]
