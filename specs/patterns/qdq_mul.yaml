# Dequantize, Mul and Quantize become one integer kernel, which has to round before it adds the zero point.
format: 1
pattern: qdq_mul
opsets: [21]
variations: false
graph: |
  left = DequantizeLinear(a, a_scale)
  right = DequantizeLinear(b, b_scale)
  product = Mul(left, right)
  y = QuantizeLinear(product, y_scale, y_zero)
inputs:
  a: {value: [1, 3, 5, 7], supply: runtime}
  a_scale: {value: 1}
  b: {value: [1, 1, 3, 3], supply: runtime}
  b_scale: {value: 1}
  y_scale: {value: 2}
  y_zero: {value: 4}
typed: {a_scale: float32, b_scale: float32, y_scale: float32}
types: {T: [uint8]}
values: [ordinary]
scenarios:
  odd_zero_point:
    attributes: {y_zero: 1}
