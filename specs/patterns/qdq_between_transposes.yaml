# Once the Transposes are joined the pair looks alike, but its two lists of scales run along different axes of x.
format: 1
pattern: qdq_between_transposes
opsets: [13]
variations: false
graph: |
  restored = DequantizeLinear(x, scale, zero)
  turned = Transpose<perm = [1, 2, 0]>(restored)
  stored = QuantizeLinear(turned, next_scale, next_zero)
  y = Transpose<perm = [1, 2, 0]>(stored)
inputs:
  x: {shape: [2, 3, 3], range: [0, 255]}
  scale: {value: [0.07, 0.03, 0.05]}
  zero: {value: [100, 9, 61]}
  next_scale: {value: [0.07, 0.03, 0.05]}
  next_zero: {value: [100, 9, 61]}
typed: {scale: float32, next_scale: float32}
types: {T: [uint8]}
values: [ordinary]
