# A transformer that normalises after each sum. The embeddings' ids are expanded, and the norm feeds both a layer and
# its skip.
format: 1
pattern: post_norm_block
opsets: [20]
variations: false
graph: |
  ids = Expand(stored_ids, target)
  kinds = Gather(table, ids)
  embedded = Add(x, kinds)
  normal = LayerNormalization(embedded, scale, shift)
  product = MatMul(normal, w)
  biased = Add(product, b)
  total = Add(biased, normal)
  y = LayerNormalization(total, scale, shift)
inputs:
  x: {shape: [2, 3, 4]}
  table: {shape: [2, 4], supply: constant}
  scale: {shape: [4], range: [0.5, 2], supply: constant}
  shift: {shape: [4], supply: constant}
  w: {shape: [4, 4], range: [-1, 1], supply: constant}
  b: {shape: [4], supply: constant}
  stored_ids: {value: [[0, 1, 1]]}
  target: {value: [2, 3]}
typed: {stored_ids: int64, target: int64}
types: {T: [float32]}
values: [ordinary]
