# Attention's heads are joined again, by a shape that is read from them, and go through a linear layer.
format: 1
pattern: bert_merge_heads
opsets: [11]
variations: false
graph: |
  context = MatMul(weights, v)
  by_token = Transpose<perm = [0, 2, 1, 3]>(context)
  sizes = Shape(by_token)
  zero = Constant<value = int64 {0}>()
  batch = Gather(sizes, zero)
  batches = Unsqueeze<axes = [0]>(batch)
  rest = Constant<value = int64[2] {-1, 8}>()
  target = Concat<axis = 0>(batches, rest)
  joined = Reshape(by_token, target)
  product = MatMul(joined, w)
  y = Add(bias, product)
inputs:
  weights: {shape: [2, 2, 3, 3], range: [0, 1]}
  v: {shape: [2, 2, 3, 4]}
  w: {shape: [8, 5], supply: constant}
  bias: {shape: [5], supply: constant}
types: {T: [float32]}
values: [ordinary]
