# Dequantize and Quantize around MaxPool are dropped if they are alike and keep the order.
format: 1
pattern: qdq_maxpool
opsets: [21]
graph: |
  image = DequantizeLinear(x, scale, zero)
  pooled = MaxPool<kernel_shape = [2, 2], strides = [2, 1], pads = $pads>(image)
  y = QuantizeLinear(pooled, next_scale, next_zero)
inputs:
  x: {shape: [1, 2, 6, 5], range: [-128, 255]}
  scale: {value: 0.07}
  zero: {value: 100}
  next_scale: {value: 0.07}
  next_zero: {value: 100}
typed: {scale: float32, next_scale: float32}
focus: {T: [uint8]}
values: [ordinary]
scenarios:
  signed:
    types: {T: [int8]}
  unlike:                     # the quotients are whole, or multiples of 1/3
    combine: zip
    vary:
      next_scale: [0.21, 0.07]
      next_zero: [100, 90]
  negative_scale:
    attributes: {scale: -0.07, next_scale: -0.07}
  padded:
    attributes: {pads: [1, 1, 1, 0]}
  half_scales:                # small quotients, which float16's error leaves clear of a tie
    typed: {scale: float16, next_scale: float16}
    inputs: {x: {range: [70, 130]}}
    attributes: {scale: 0.125}
    combine: zip
    vary:
      next_scale: [0.125, 0.375]
  narrow_types:               # which MaxPool itself does not take
    types: {T: [uint4]}
    inputs: {x: {range: [0, 15]}}
    attributes: {zero: 3, next_zero: 3}
