# In PyTorch's expand, -1 keeps a size. Its exporter turns each -1 into ONNX's 1, with ConstantOfShape, Equal and
# Where.
format: 1
pattern: expand_keeping_sizes
opsets: [15]
variations: false
graph: |
  sizes = Shape(like)
  batch = Slice(sizes, zero, one)
  wanted = Concat<axis = 0>(batch, rest)
  rank = Shape(wanted)
  ones = ConstantOfShape<value = int64[1] {1}>(rank)
  minus_one = Constant<value = int64 {-1}>()
  keeps = Mul(ones, minus_one)
  is_kept = Equal(wanted, keeps)
  target = Where(is_kept, ones, wanted)
  spread = Expand(x, target)
  y = Concat<axis = 2>(like, spread)
inputs:
  x: {shape: [1, 3, 2]}
  like: {shape: [4, 3, 1]}
  zero: {value: [0]}
  one: {value: [1]}
  rest: {value: [-1, -1]}
typed: {zero: int64, one: int64, rest: int64}
types: {T: [float32, int64]}
values: [ordinary]
