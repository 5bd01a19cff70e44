# Dequantize, AveragePool and Quantize become an integer kernel, which has to know each of the pool's attributes.
format: 1
pattern: qdq_averagepool
opsets: [19]
variations: false
graph: |
  image = DequantizeLinear(x, scale, zero)
  pooled = AveragePool<kernel_shape = [1, 3], dilations = $dilations>(image)
  y = QuantizeLinear(pooled, scale, zero)
inputs:
  x: {shape: [1, 2, 2, 6], range: [0, 255]}
  scale: {value: 0.5}
  zero: {value: 100}
typed: {x: uint8, scale: float32, zero: uint8}
vary:
  dilations: [[1, 2]]
values: [ordinary]
