# Dequantize, LeakyRelu and Quantize become a table, which needs one scale on either side and one type on both.
format: 1
pattern: qdq_leaky_relu
opsets: [21]
variations: false
graph: |
  restored = DequantizeLinear(x, x_scale)
  leaked = LeakyRelu<alpha = 0.5>(restored)
  y = QuantizeLinear<output_dtype = $T>(leaked, y_scale)
inputs:
  x: {shape: [3, 2], range: [-128, 255]}
  x_scale: {value: 0.5}
  y_scale: {value: 0.75}
typed: {x_scale: float32, y_scale: float32}
types: {T: [uint8, int8]}
scenarios:
  per_axis:
    types: {T: [uint8]}
    attributes: {x_scale: [0.5, 0.25]}
values: [ordinary]
