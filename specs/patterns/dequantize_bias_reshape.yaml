# A Dequantize is repeated behind a Reshape, with a Quantize. But no Quantize gives int32, in which a bias is stored.
format: 1
pattern: dequantize_bias_reshape
opsets: [19]
variations: false
graph: |
  restored = DequantizeLinear(x, scale, zero)
  y = Reshape(restored, shape)
inputs:
  x: {value: [1000, -400], supply: runtime}
  scale: {value: 0.5}
  zero: {value: 0}
  shape: {value: [2, 1]}
typed: {x: int32, scale: float32, zero: int32, shape: int64}
values: [ordinary]
