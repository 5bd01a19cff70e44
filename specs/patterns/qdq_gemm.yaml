# Dequantize and Gemm become an integer kernel, which takes the bias to have the product of the other two scales.
format: 1
pattern: qdq_gemm
opsets: [13]
variations: false
graph: |
  left = DequantizeLinear(a, a_scale, zero)
  right = DequantizeLinear(b, b_scale, zero)
  bias = DequantizeLinear(c, c_scale)
  y = Gemm(left, right, bias)
inputs:
  a: {shape: [2, 3], range: [0, 20]}
  a_scale: {value: 0.5}
  zero: {value: 9}
  b: {value: [[1, 20], [12, 7], [9, 15]]}
  b_scale: {value: 0.25}
  c: {value: [40, -24]}
  c_scale: {value: 0.125}
typed: {a: uint8, b: uint8, zero: uint8, c: int32, a_scale: float32, b_scale: float32, c_scale: float32}
scenarios:
  other_bias_scale:
    attributes: {c_scale: 2}
values: [ordinary]
