# Dequantize, AveragePool and Quantize become an integer kernel, which has to know each of the pool's attributes.
format: 1
pattern: qdq_averagepool
opsets: [19]
variations: false
graph: |
  image = DequantizeLinear(x, scale, zero)
  pooled = AveragePool<kernel_shape = $kernel_shape, dilations = $dilations>(image)
  y = QuantizeLinear(pooled, y_scale, zero)
inputs:
  x: {shape: [1, 2, 2, 6], range: [0, 255]}
  scale: {value: 0.5}
  y_scale: {value: 0.5}
  zero: {value: 100}
typed: {x: uint8, scale: float32, y_scale: float32, zero: uint8}
attributes: {kernel_shape: [1, 3]}
vary:
  dilations: [[1, 2]]
values: [ordinary]
scenarios:
  whole_image_finely:         # the result's steps are far smaller than the input's
    inputs: {x: {value: [[[[100, 99, 101]]]], supply: runtime}}
    attributes: {dilations: null, y_scale: 0.000244140625}
  four_dimensions:
    inputs: {x: {shape: [1, 2, 2, 2, 2, 4]}}
    attributes: {dilations: null, kernel_shape: [1, 1, 1, 3]}
