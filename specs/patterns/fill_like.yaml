# PyTorch's full_like and ones_like: a constant is expanded to the shape of another value, which is read only for that.
format: 1
pattern: fill_like
opsets: [15]
variations: false
graph: |
  other, half = Split<axis = 1>(x)
  sizes = Shape(half)
  fill = Constant<value = float {0.54}>()
  filled = Expand(fill, sizes)
  masked = Mul(other, mask)
  masked_sizes = Shape(masked)
  ones = ConstantOfShape<value = float[1] {1.0}>(masked_sizes)
  spread = Expand(ones, wider)
  y = Add(filled, spread)
inputs:
  x: {shape: [2, 4, 3]}
  mask: {shape: [2, 1, 3]}
  wider: {value: [2, 1, 1, 1]}
typed: {wider: int64}
types: {T: [float32]}
values: [ordinary]
