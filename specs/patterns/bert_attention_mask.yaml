# BERT's padding mask: each 0 becomes a penalty that is added to the scores, so that Softmax gives its token no weight.
format: 1
pattern: bert_attention_mask
opsets: [11]
variations: false
graph: |
  rows = Unsqueeze<axes = [1]>(mask)
  wide = Unsqueeze<axes = [2]>(rows)
  kept = Cast<to = 1>(wide)
  one = Constant<value = float {1.0}>()
  dropped = Sub(one, kept)
  penalty = Constant<value = float {$low}>()
  bias = Mul(dropped, penalty)
  root = Constant<value = float {5.656854}>()
  scaled = Div(scores, root)
  masked = Add(scaled, bias)
  y = Softmax<axis = 3>(masked)
inputs:
  scores: {shape: [2, 2, 4, 4]}
  mask: {value: [[1, 1, 1, 0], [1, 1, 0, 0]], supply: runtime}
typed: {mask: int64}
types: {T: [float32]}
values: [ordinary]
attributes: {low: -10000.0}
scenarios:
  mild_penalty:  # the bound grows with the penalty
    attributes: {low: -8.0}
