# A ResNet begins with a strided convolution and a pool, whose result the first block both convolves and adds back.
format: 1
pattern: resnet_stem
variations: false
graph: |
  features = Conv<strides = [2, 2], pads = [1, 1, 1, 1]>(x, w, b)
  active = Relu(features)
  pooled = MaxPool<kernel_shape = [3, 3], strides = [2, 2], pads = [1, 1, 1, 1]>(active)
  residual = Conv(pooled, block_w)
  total = Add(residual, pooled)
  y = Relu(total)
inputs:
  x: {shape: [1, 3, 7, 6]}
  w: {shape: [16, 3, 3, 3], supply: constant}
  b: {shape: [16], supply: constant}
  block_w: {shape: [16, 16, 1, 1], range: [-0.25, 1], supply: constant}
types: {T: [float32]}
values: [ordinary]
