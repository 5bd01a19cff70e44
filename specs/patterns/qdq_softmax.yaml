# Dequantize, Softmax and Quantize become an integer kernel. The reciprocal of its scale need not be a whole number.
format: 1
pattern: qdq_softmax
opsets: [13]
variations: false
graph: |
  scores = DequantizeLinear(x, x_scale, zero)
  shares = Softmax(scores)
  y = QuantizeLinear(shares, y_scale, y_zero)
inputs:
  x: {value: [[90, 0], [3, 7]], supply: runtime}
  x_scale: {value: 0.125}
  zero: {value: 0}
  y_scale: {value: 0.0346}
  y_zero: {value: 0}
typed: {x: uint8, zero: uint8, y_zero: uint8, x_scale: float32, y_scale: float32}
values: [ordinary]
scenarios:
  per_axis:
    attributes: {y_scale: [0.03125, 0.0078125], y_zero: [0, 0]}
