# Dequantize and Quantize around a Transpose are dropped if they are alike. An axis of scales moves with the data.
format: 1
pattern: qdq_transpose
opsets: [21]
graph: |
  restored = DequantizeLinear<axis = $axis>(x, scale, zero)
  turned = Transpose<perm = [1, 2, 0]>(restored)
  y = QuantizeLinear<axis = $next_axis>(turned, next_scale, next_zero)
inputs:
  x: {shape: [3, 3, 3], range: [-128, 255]}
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
  unlike:                     # every quotient has an odd denominator, so none is near a tie
    combine: zip
    vary:
      next_scale: [0.21, 0.07]
      next_zero: [100, 90]
  per_axis:
    attributes: {scale: [0.07, 0.03, 0.05], zero: [100, 9, 61], next_scale: [0.07, 0.03, 0.05], next_zero: [100, 9, 61]}
    combine: zip
    vary:
      axis: [0, -1, null]
      next_axis: [2, -2, null]
  half_scales:                # small quotients, which float16's error leaves clear of a tie
    typed: {scale: float16, next_scale: float16}
    inputs: {x: {range: [70, 130]}}
    attributes: {scale: 0.125}
    combine: zip
    vary:
      next_scale: [0.125, 0.375]
