# x * 0 becomes 0, which loses the shape of x, and the NaN that an infinite x gives.
format: 1
pattern: times_zero
graph: |
  product = Mul(x, zero)
  y = Add(product, b)
inputs:
  x: {shape: [5, 19]}
  zero: {value: 0}
  b: {shape: [19]}
focus: {T: [float32, float16, int32]}
