# A Clip before Quantize is dropped if the quantized type saturates within its limits.
format: 1
pattern: clip_quantize
opsets: [21]
graph: |
  negated = Neg(x)
  clipped = Clip(negated, low, high)
  y = QuantizeLinear(clipped, scale, zero)
inputs:
  x: {shape: [3, 3, 7], range: [-9, 9]}
  low: {value: 0}
  high: {value: 6}
  scale: {value: 0.023}
  zero: {value: min}
typed: {zero: Q}
focus: {T: [float32], Q: [uint8, int8, uint16]}
values: [ordinary]
scenarios:
  narrower:                   # by one step at either end, and by many
    combine: zip
    vary:
      low: [0.023, 0, 0]
      high: [6, 5.842, 6]
      zero: [0, 0, 100]
  negative_scale:
    attributes: {scale: -0.023}
  tiny_scale:                 # the whole quantized range lies within float32's epsilon of the limits
    inputs: {x: {range: [-1.0e-7, 1.0e-7]}}
    attributes: {scale: 4.0e-10, high: 4.0e-8}
  per_axis:
    attributes: {scale: [0.023, 0.07, 0.023], zero: [0, 100, 0]}
  half_scales:                # a power of two divides exactly, and the range then ends just short of 8
    types: {T: [float16, bfloat16], Q: [uint8]}
    attributes: {scale: 0.03125}
    combine: zip
    vary:
      high: [8, 6]
  narrow_types:
    types: {Q: [int4]}
    attributes: {scale: 0.75, zero: 0}
