# A Dequantize is repeated behind a Reshape. With no zero point, nothing tells the new Quantize that the data are signed.
format: 1
pattern: dequantize_reshape
opsets: [13]
variations: false
graph: |
  restored = DequantizeLinear(x, scale)
  y = Reshape(restored, shape)
inputs:
  x: {value: [10, -4, 6, -8], supply: runtime}
  scale: {value: 0.5}
  shape: {value: [2, 2]}
typed: {x: int8, scale: float32, shape: int64}
values: [ordinary]
