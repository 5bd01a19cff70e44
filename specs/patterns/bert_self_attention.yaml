# A whole self-attention layer of BERT, from the norm before it to the residual sum. Only all of it together becomes
# one kernel.
format: 1
pattern: bert_self_attention
opsets: [11]
variations: false
graph: |
  x = Slice(padded, starts, ends, axes)
  mean = ReduceMean<axes = [-1]>(x)
  centred = Sub(x, mean)
  squared = Pow(centred, two)
  variance = ReduceMean<axes = [-1]>(squared)
  guarded = Add(variance, epsilon)
  deviation = Sqrt(guarded)
  unit = Div(centred, deviation)
  gained = Mul(unit, scale)
  normal = Add(gained, shift)
  q_product = MatMul(normal, q_w)
  q_flat = Add(q_product, q_b)
  q_heads = Reshape(q_flat, split)
  q = Transpose<perm = [0, 2, 1, 3]>(q_heads)
  k_product = MatMul(normal, k_w)
  k_flat = Add(k_product, k_b)
  k_heads = Reshape(k_flat, split)
  k = Transpose<perm = [0, 2, 3, 1]>(k_heads)
  v_product = MatMul(normal, v_w)
  v_flat = Add(v_product, v_b)
  v_heads = Reshape(v_flat, split)
  v = Transpose<perm = [0, 2, 1, 3]>(v_heads)
  rows = Unsqueeze<axes = [1]>(mask)
  wide = Unsqueeze<axes = [2]>(rows)
  kept = Cast<to = 1>(wide)
  dropped = Sub(one, kept)
  penalty = Mul(dropped, low)
  scores = MatMul(q, k)
  scaled = Div(scores, root)
  masked = Add(scaled, penalty)
  weights = Softmax<axis = 3>(masked)
  context = MatMul(weights, v)
  by_token = Transpose<perm = [0, 2, 1, 3]>(context)
  joined = Reshape(by_token, merge)
  product = MatMul(joined, out_w)
  biased = Add(product, out_b)
  y = Add(biased, normal)
inputs:
  padded: {shape: [2, 4, 8]}
  axes: {value: [0, 1]}
  starts: {value: [0, 0]}
  ends: {value: [2, 3], supply: runtime}  # where the sizes are known, each linear layer becomes a Gemm first
  mask: {value: [[1, 1, 1], [1, 1, 0]], supply: runtime}
  scale: {shape: [8], range: [0.5, 1], supply: constant}
  shift: {shape: [8], range: [-1, 1], supply: constant}
  q_w: {shape: [8, 8], range: [-0.5, 0.5], supply: constant}
  k_w: {shape: [8, 8], range: [-0.5, 0.5], supply: constant}
  v_w: {shape: [8, 8], range: [-0.5, 0.5], supply: constant}
  out_w: {shape: [8, 8], range: [-0.5, 0.5], supply: constant}
  q_b: {shape: [8], range: [-1, 1], supply: constant}
  k_b: {shape: [8], range: [-1, 1], supply: constant}
  v_b: {shape: [8], supply: constant}
  out_b: {shape: [8], supply: constant}
  one: {value: 1}
  low: {value: -16}  # the bound grows with the penalty
  root: {value: 2}
  split: {value: [0, 0, 2, 4]}
  merge: {value: [0, 0, 8]}
  two: {value: 2}
  epsilon: {value: 0.00001}
typed: {axes: int64, starts: int64, ends: int64, mask: int64, split: int64, merge: int64}
types: {T: [float32]}
values: [ordinary]
scenarios:
  known_sizes:
    inputs: {ends: {supply: constant}}
