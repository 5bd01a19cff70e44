# LeakyRelu becomes the convolution's activation, with its slope as a parameter.
format: 1
pattern: conv_leaky_relu
graph: |
  convolved = Conv(x, w)
  y = LeakyRelu<alpha = $alpha>(convolved)
inputs:
  x: {shape: [1, 2, 4, 5]}
  w: {shape: [3, 2, 2, 2], supply: constant}
attributes: {alpha: 0.2}
focus: {T: [float32, float16, float64]}
values: [ordinary]
scenarios:
  slopes:  # max(x, alpha * x) is right only up to 1
    combine: zip
    vary:
      alpha: [null, -0.5, 3.0]
