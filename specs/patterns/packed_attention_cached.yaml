# The attention of packed_attention, whose values are returned too, as for a cache. A fusion must not remove them.
format: 1
pattern: packed_attention_cached
variations: false
graph: |
  pixels = Reshape(x, flat)
  tokens = Transpose<perm = [0, 2, 1]>(pixels)
  packed = MatMul(tokens, w)
  heads = Reshape(packed, split)
  by_role = Transpose<perm = [2, 0, 3, 1, 4]>(heads)
  q_part, k_part, v_part = Split<axis = 0>(by_role, thirds)
  q = Squeeze(q_part, front)
  k = Squeeze(k_part, front)
  v = Squeeze(v_part, front)
  scaled = Mul(q, scale)
  keys = Transpose<perm = [0, 1, 3, 2]>(k)
  scores = MatMul(scaled, keys)
  weights = Softmax<axis = -1>(scores)
  context = MatMul(weights, v)
  by_token = Transpose<perm = [0, 2, 1, 3]>(context)
  joined = Reshape(by_token, merge)
  product = MatMul(joined, out_w)
  y = Add(product, out_b)
inputs:
  x: {shape: [2, 8, 2, 3], range: [-1, 1]}
  w: {shape: [8, 24], range: [-0.5, 0.5], supply: constant}
  out_w: {shape: [8, 8], range: [-1, 1], supply: constant}
  out_b: {shape: [8], supply: constant}
  scale: {value: 0.375}
  flat: {value: [2, 8, 6]}
  split: {value: [2, 6, 3, 2, 4]}
  merge: {value: [2, 6, 8]}
  thirds: {value: [1, 1, 1]}
  front: {value: [0]}
typed: {flat: int64, split: int64, merge: int64, thirds: int64, front: int64}
types: {T: [float32]}
outputs: [y, v]
values: [ordinary]
