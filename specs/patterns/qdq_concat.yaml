# Dequantize, Concat and Quantize become an integer kernel, which has to take the type of the scales.
format: 1
pattern: qdq_concat
opsets: [19]
variations: false
graph: |
  left = DequantizeLinear(a, a_scale, zero)
  right = DequantizeLinear(b, b_scale, zero)
  joined = Concat<axis = 0>(left, right)
  y = QuantizeLinear(joined, b_scale, zero)
inputs:
  a: {shape: [2], range: [0, 20]}
  a_scale: {value: 2}
  zero: {value: 9}
  b: {shape: [3], range: [0, 20]}
  b_scale: {value: 1}
typed: {a: uint8, b: uint8, zero: uint8}
types: {T: [float32, float16]}
values: [ordinary]
