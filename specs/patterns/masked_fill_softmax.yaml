# PyTorch's masked_fill on attention's scores, where the mask is the outer product of a sentence's mask with itself.
format: 1
pattern: masked_fill_softmax
opsets: [15]
variations: false
graph: |
  rows = Unsqueeze(mask, third)
  columns = Unsqueeze(mask, last)
  both = Mul(rows, columns)
  zero = Constant<value = float {0.0}>()
  is_padding = Equal(both, zero)
  condition = Cast<to = 9>(is_padding)
  total = Add(scores, local)
  low = Constant<value = float {-10000.0}>()
  filled = Where(condition, low, total)
  y = Softmax<axis = 3>(filled)
inputs:
  scores: {shape: [2, 2, 3, 3]}
  local: {shape: [2, 2, 3, 3]}
  mask: {value: [[[1, 1, 1]], [[1, 1, 0]]], supply: runtime}
  third: {value: [2]}
  last: {value: [-1]}
typed: {third: int64, last: int64}
types: {T: [float32]}
values: [ordinary]
