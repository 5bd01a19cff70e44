# Quantize then Dequantize looks like an identity, but it rounds and saturates.
format: 1
pattern: quantize_dequantize
opsets: [21]
graph: |
  quantized = QuantizeLinear(x, scale, zero)
  y = DequantizeLinear(quantized, next_scale, next_zero)
inputs:
  x: {shape: [3, 3, 7], range: [-12, 12]}
  scale: {value: 0.07}
  zero: {value: 100}
  next_scale: {value: 0.07}
  next_zero: {value: 100}
typed: {zero: Q, next_zero: Q}
focus: {T: [float32], Q: [uint8, int8, int16]}
values: [ordinary]
scenarios:
  unlike:
    combine: zip
    vary:
      next_scale: [0.11, 0.07]
      next_zero: [100, 90]
  per_axis:
    attributes: {scale: [0.07, 0.3, 1], next_scale: [0.07, 0.3, 1], zero: [100, 0, 7], next_zero: [100, 0, 7]}
  half_scales:
    types: {T: [float16, bfloat16], Q: [int8]}
    attributes: {scale: 0.25, next_scale: 0.25}
