# Signed weights are made unsigned for a product with unsigned data, once for each reader of their Dequantize.
format: 1
pattern: dequantize_shared_weights
opsets: [13]
variations: false
graph: |
  left = DequantizeLinear(a, scale, a_zero)
  right = DequantizeLinear(b, scale, b_zero)
  y = MatMul(left, right)
  negated = Neg(right)
inputs:
  a: {shape: [3, 2], range: [0, 20]}
  scale: {value: 0.5}
  a_zero: {value: 9}
  b: {value: [[1, -100], [127, 7]]}
  b_zero: {value: 0}
typed: {a: uint8, a_zero: uint8, b: int8, b_zero: int8, scale: float32}
values: [ordinary]
