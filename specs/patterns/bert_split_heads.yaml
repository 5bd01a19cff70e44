# A linear layer whose result is cut into heads. The new shape keeps the leading sizes, which are read from the result.
format: 1
pattern: bert_split_heads
opsets: [11]
variations: false
graph: |
  product = MatMul(x, w)
  projected = Add(bias, product)
  sizes = Shape(projected)
  zero = Constant<value = int64 {0}>()
  one = Constant<value = int64 {1}>()
  batch = Gather(sizes, zero)
  length = Gather(sizes, one)
  batches = Unsqueeze<axes = [0]>(batch)
  lengths = Unsqueeze<axes = [0]>(length)
  head_sizes = Constant<value = int64[2] {2, 4}>()
  target = Concat<axis = 0>(batches, lengths, head_sizes)
  heads = Reshape(projected, target)
  y = Transpose<perm = $perm>(heads)
inputs:
  x: {shape: [2, 3, 5]}
  w: {shape: [5, 8], supply: constant}
  bias: {shape: [8], supply: constant}
types: {T: [float32]}
values: [ordinary]
attributes: {perm: [0, 2, 1, 3]}
scenarios:
  keys:
    attributes: {perm: [0, 2, 3, 1]}
