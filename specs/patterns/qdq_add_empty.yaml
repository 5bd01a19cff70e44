# A fused Add of empty tensors. The one that a Quantize makes may have no memory at all.
format: 1
pattern: qdq_add_empty
variations: false
graph: |
  quantized = QuantizeLinear(a, scale, zero)
  left = DequantizeLinear(quantized, scale, zero)
  right = DequantizeLinear(b, scale, zero)
  total = Add(left, right)
  y = QuantizeLinear(total, scale, zero)
inputs:
  a: {shape: [0]}
  b: {shape: [0]}
  scale: {value: 0.5}
  zero: {value: 9}
typed: {a: float32, b: uint8, scale: float32, zero: uint8}
values: [ordinary]
