# A Relu before Quantize is dropped if the zero point is the type's lowest value, where negative numbers saturate anyway.
format: 1
pattern: relu_quantize
opsets: [21]
graph: |
  rectified = Relu(x)
  y = QuantizeLinear(rectified, scale, zero)
inputs:
  x: {shape: [3, 3, 7]}
  scale: {value: 0.03}
  zero: {value: min}
typed: {zero: Q}
focus: {T: [float32], Q: [uint8, int8, uint16, int16]}
values: [ordinary]
scenarios:
  higher_zero:
    types: {Q: [uint8, int8, uint16, int16, int4, float8e4m3fn]}
    attributes: {zero: 0}
  negative_scale:             # now it is the positive numbers that saturate
    attributes: {scale: -0.03}
  per_axis:
    attributes: {scale: [0.03, 0.05, 0.07], zero: [0, 100, 0]}
  half_scale:
    types: {T: [float16], Q: [uint8]}
    attributes: {scale: 0.03125}
