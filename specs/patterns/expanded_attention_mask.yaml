# The mask of newer transformers: it is expanded to a square, inverted, and given a low value wherever it is not zero.
format: 1
pattern: expanded_attention_mask
opsets: [20]
variations: false
graph: |
  wide = Unsqueeze(mask, axes)
  square = Expand(wide, target)
  kept = Cast<to = 1>(square)
  dropped = Sub(one, kept)
  is_dropped = Cast<to = 9>(dropped)
  bias = Where(is_dropped, low, dropped)
  masked = Add(scores, bias)
  y = Softmax<axis = -1>(masked)
inputs:
  scores: {shape: [2, 2, 3, 3]}
  mask: {value: [[1, 1, 1], [1, 1, 0]], supply: runtime}
  one: {value: 1}
  low: {value: -10000}
  axes: {value: [1, 2]}
  target: {value: [2, 1, 3, 3]}
typed: {mask: int64, axes: int64, target: int64}
types: {T: [float32]}
values: [ordinary]
