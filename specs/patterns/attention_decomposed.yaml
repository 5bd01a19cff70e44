# Scaled dot-product attention with an additive mask becomes one operator, or its Transpose and scale join the MatMul.
format: 1
pattern: attention_decomposed
graph: |
  keys = Transpose<perm = $perm>(k)
  scores = MatMul(q, keys)
  scaled = Mul(scores, scale)
  masked = Add(scaled, mask)
  weights = Softmax<axis = $axis>(masked)
  y = MatMul(weights, v)
inputs:  # equal sizes let a wrong axis go through
  q: {shape: [1, 3, 3, 3], range: [-2, 2]}
  k: {shape: [1, 3, 3, 3], range: [-2, 2]}
  v: {shape: [1, 3, 3, 3]}
  mask: {shape: [1, 1, 3, 3]}
  scale: {value: 0.5773502691896258}
attributes: {perm: [0, 1, 3, 2], axis: -1}
focus: {T: [float32, float16]}
values: [ordinary]
scenarios:
  causal:
    inputs: {mask: {value: [[0, -inf, -inf], [0, 0, -inf], [0, 0, 0]]}}
  heads_inside:  # the keys come as batch, sequence, head
    attributes: {perm: [0, 2, 3, 1]}
  over_queries:
    attributes: {axis: 2}
  other_scale:
    inputs: {scale: {value: -2}}
  small_scores:  # and no cancelling, so that float16's bound stays well under 5%
    types: {T: [float16]}
    inputs:
      q: {shape: [1, 3, 2, 2], range: [0, 0.5]}
      k: {shape: [1, 3, 2, 2], range: [0, 0.5]}
      v: {shape: [1, 3, 2, 2], range: [1, 2]}
      mask: {shape: [1, 1, 2, 2], range: [0, 0.5]}
  few_roundings:
    types: {T: [bfloat16]}
    checker: few_roundings.within_five_roundings
    inputs:
      q: {shape: [1, 3, 2, 2], range: [0, 0.5], multiple_of: 0.25}
      k: {shape: [1, 3, 2, 2], range: [0, 0.5], multiple_of: 0.25}
      v: {shape: [1, 3, 2, 2], range: [1, 2], multiple_of: 0.25}
      mask: {shape: [1, 1, 2, 2], range: [0, 0.5], multiple_of: 0.25}
      scale: {value: 0.5}
