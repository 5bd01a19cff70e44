# Embedded tokens are set to zero past the length of their sentence, by a mask that compares a Range with the lengths.
format: 1
pattern: sequence_mask
opsets: [15]
variations: false
graph: |
  rows = Gather(table, ids)
  scaled = Mul(rows, gain)
  by_channel = Transpose<perm = [0, 2, 1]>(scaled)
  sizes = Shape(by_channel)
  length = Gather(sizes, last)
  limit = Cast<to = 7>(length)
  zero = Constant<value = int64 {0}>()
  one = Constant<value = int64 {1}>()
  steps = Range(zero, limit, one)
  row = Unsqueeze(steps, front)
  second = Constant<value = int64[1] {1}>()
  column = Unsqueeze(lengths, second)
  inside = Less(row, column)
  wide = Unsqueeze(inside, second)
  mask = Cast<to = $T>(wide)
  y = Mul(by_channel, mask)
inputs:
  table: {shape: [6, 3], supply: constant}
  ids: {shape: [2, 5], range: [0, 5]}
  gain: {value: 4}
  last: {value: 2}
  front: {value: [0]}
  lengths: {value: [5, 2], supply: runtime}
typed: {ids: int64, last: int64, front: int64, lengths: int64}
types: {T: [float32, float16]}
values: [ordinary]
