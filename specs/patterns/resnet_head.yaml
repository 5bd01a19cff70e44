# A ResNet ends with a block, the mean of each channel and a classifier.
format: 1
pattern: resnet_head
variations: false
graph: |
  active = Relu(x)
  residual = Conv(active, w)
  total = Add(residual, active)
  features = Relu(total)
  pooled = GlobalAveragePool(features)
  flat = Flatten(pooled)
  y = Gemm<transB = 1>(flat, classes, bias)
inputs:
  x: {shape: [2, 16, 2, 3]}
  w: {shape: [16, 16, 1, 1], range: [-0.5, 1], supply: constant}
  classes: {shape: [5, 16], range: [-0.25, 1], supply: constant}
  bias: {shape: [5], supply: constant}
types: {T: [float32]}
values: [ordinary]
