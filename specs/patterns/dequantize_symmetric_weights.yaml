# Signed weights are made unsigned for a product with unsigned data, and then need a zero point for each scale.
format: 1
pattern: dequantize_symmetric_weights
opsets: [13]
variations: false
graph: |
  image = DequantizeLinear(x, x_scale, x_zero)
  weights = DequantizeLinear<axis = 0>(w, w_scale)
  y = Conv(image, weights)
inputs:
  x: {shape: [1, 1, 2, 3], range: [0, 20]}
  x_scale: {value: 0.5}
  x_zero: {value: 9}
  w: {value: [[[[1, -100]]], [[[127, 7]]]]}
  w_scale: {value: [0.25, 2]}
typed: {x: uint8, x_zero: uint8, w: int8, x_scale: float32, w_scale: float32}
values: [ordinary]
