# A Transpose moves behind a Quantize and a Dequantize. Another reader of its input still needs the unrounded values.
format: 1
pattern: transpose_qdq_shared
opsets: [13]
variations: false
graph: |
  kept = Neg(x)
  turned = Transpose(kept)
  quantized = QuantizeLinear(turned, scale, zero)
  y = DequantizeLinear(quantized, scale, zero)
inputs:
  x: {value: [[2, -1.1], [-0.3, -3]], supply: runtime}
  scale: {value: 0.25}
  zero: {value: 0}
typed: {x: float32, scale: float32, zero: uint8}
outputs: [kept, y]
values: [ordinary]
