# PyTorch's scaled_dot_product_attention takes the head's size from Shape, and gives queries and keys each a root of
# the scale.
format: 1
pattern: scaled_dot_product
opsets: [20]
variations: false
graph: |
  sizes = Shape(q)
  size = Slice(sizes, last, far)
  width = Cast<to = 1>(size)
  root = Sqrt(width)
  scale = Div(one, root)
  factor = Sqrt(scale)
  keys = Transpose<perm = [0, 1, 3, 2]>(k)
  scaled_q = Mul(q, factor)
  scaled_k = Mul(keys, factor)
  y = MatMul(scaled_q, scaled_k)
inputs:
  q: {shape: [1, 2, 3, 5]}
  k: {shape: [1, 2, 4, 5]}
  one: {value: [1]}
  last: {value: [-1]}
  far: {value: [9223372036854775807]}
typed: {last: int64, far: int64}
types: {T: [float32]}
values: [ordinary]
