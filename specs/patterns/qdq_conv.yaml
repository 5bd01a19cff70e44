# Dequantize, Conv and Quantize become QLinearConv, which takes the bias to have the product of the other two scales.
# The sums are multiples of 3 and the multiplier is 1/261. So no quotient is near a tie, even if it is rounded twice.
format: 1
pattern: qdq_conv
opsets: [21]
graph: |
  image = DequantizeLinear(x, x_scale, x_zero)
  weights = DequantizeLinear<axis = $axis>(w, w_scale, w_zero)
  bias = DequantizeLinear<axis = 0>(b, b_scale)
  convolved = Conv<pads = [1, 0, 0, 1]>(image, weights, bias)
  y = QuantizeLinear(convolved, y_scale, y_zero)
inputs:
  x: {shape: [1, 3, 4, 3], range: [-128, 255]}
  x_scale: {value: 0.03}
  x_zero: {value: 100}
  w:  # two products fit an int16
    value: [[[[21, -48], [6, 63]], [[-33, 12], [57, -3]], [[0, -60], [39, 18]]],
            [[[-9, 45], [-63, 27]], [[51, -15], [3, -42]], [[30, 9], [-24, -54]]],
            [[[60, -6], [15, -36]], [[-21, -57], [42, 24]], [[-12, 33], [48, -27]]]]
  w_scale: {value: 0.05}
  w_zero: {value: 0}
  b: {value: [-4203, 1578, 3351]}
  b_scale: {value: 0.0015}
  y_scale: {value: 0.3915}
  y_zero: {value: 121}
typed: {x_scale: float32, w_scale: float32, b_scale: float32, y_scale: float32, w: int8, w_zero: int8, b: int32}
focus: {T: [uint8]}  # the types for which most processors have a kernel
values: [ordinary]
scenarios:
  signed:
    types: {T: [int8]}
  per_channel:                # of the outputs, and of the inputs, whose scales cannot be taken out of the sum
    attributes: {w_scale: [0.05, 0.1, 0.15], w_zero: [0, 0, 0], b_scale: [0.0015, 0.003, 0.0045]}
    combine: zip
    vary:
      axis: [0, 1]
  other_bias_scale:
    attributes: {b_scale: 0.003}
  half_scales:                # short sums and small multiples of 1/3, which float16's error leaves clear of a tie
    typed: {x_scale: float16, w_scale: float16, b_scale: float16, y_scale: float16}
    inputs:
      x: {range: [97, 103]}
      w: {value: [[[[3]], [[-6]], [[3]]], [[[-3]], [[0]], [[6]]], [[[6]], [[3]], [[-3]]]]}
      b: {value: [-6, 3, 12]}
    attributes: {x_scale: 0.25, w_scale: 0.5, b_scale: 0.125, y_scale: 1.125}
