# Dequantize, Where and Quantize become an integer kernel, whose zero points may be absent or fed.
format: 1
pattern: qdq_where
opsets: [19]
variations: false
graph: |
  left = DequantizeLinear(a, a_scale, a_zero)
  right = DequantizeLinear(b, b_scale, b_zero)
  chosen = Where(condition, left, right)
  y = QuantizeLinear(chosen, y_scale)
inputs:
  a: {value: [12, 20, 9], supply: runtime}
  a_scale: {value: 1}
  a_zero: {value: 9, supply: runtime}
  b: {value: [3, 7, 40], supply: runtime}
  b_scale: {value: 2}
  b_zero: {value: 3}
  condition: {value: [1, 0, 1], supply: runtime}
  y_scale: {value: 0.5}
typed: {a_scale: float32, b_scale: float32, y_scale: float32, condition: bool}
types: {T: [uint8]}
values: [ordinary]
