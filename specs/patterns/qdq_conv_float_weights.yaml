# A Conv between Dequantize and Quantize becomes QLinearConv only by rounding its weights, if those are floats.
format: 1
pattern: qdq_conv_float_weights
opsets: [21]
graph: |
  image = DequantizeLinear(x, x_scale, x_zero)
  convolved = Conv(image, w)
  y = QuantizeLinear(convolved, y_scale, y_zero)
inputs:
  x: {shape: [1, 3, 6, 5], range: [0, 255]}
  x_scale: {value: 0.03}
  x_zero: {value: 100}
  w: {shape: [3, 3, 2, 2], range: [-2, 2], multiple_of: 0.0625, supply: constant}
  y_scale: {value: 0.189375}  # the quotients are multiples of 1/101, never near a tie
  y_zero: {value: 121}
typed: {x_scale: float32, w: float32, y_scale: float32}
focus: {T: [uint8]}
values: [ordinary]
scenarios:
  narrow_types:               # QLinearConv has none of them, and these weights are whole steps of int8
    types: {T: [int4]}
    inputs: {x: {shape: [1, 1, 3, 3], range: [-8, 7]}, w: {value: [[[[1]]]]}}
    attributes: {x_scale: 0.25, x_zero: 0, y_scale: 0.75, y_zero: 1}
