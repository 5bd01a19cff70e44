# A signed pair is repeated behind a Reshape and then made unsigned, which has to change its output_dtype too.
format: 1
pattern: qdq_reshape
opsets: [19, 21]
variations: false
graph: |
  quantized = QuantizeLinear(x, scale, zero)
  restored = DequantizeLinear(quantized, scale, zero)
  y = Reshape(restored, shape)
inputs:
  x: {value: [1.1, -0.9], supply: runtime}
  scale: {value: 0.5}
  zero: {value: 0}
  shape: {value: [1, 2]}
typed: {x: float32, scale: float32, zero: int8, shape: int64}
values: [ordinary]
