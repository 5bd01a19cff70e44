# The normalisation is folded into the convolution's weights and bias.
format: 1
pattern: conv_batchnorm
graph: |
  convolved = Conv<group = $group, pads = [1, 0, 0, 1]>(x, w, bias)
  y = BatchNormalization<epsilon = $epsilon>(convolved, scale, shift, mean, variance)
inputs:
  x: {shape: [2, 4, 5, 4]}
  w: {shape: [6, 4, 2, 2], supply: constant}
  bias: {shape: [6], supply: constant}
  scale: {shape: [6], supply: constant}
  shift: {shape: [6], supply: constant}
  mean: {shape: [6], supply: constant}
  variance: {shape: [6], range: [0.1, 4], supply: constant}
values: [ordinary]
scenarios:
  grouped:
    inputs: {w: {shape: [6, 2, 2, 2]}}
    attributes: {group: 2, epsilon: 0.5}
