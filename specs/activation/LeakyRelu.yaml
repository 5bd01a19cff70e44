format: 1
op: LeakyRelu
versions: [6, 16]
reference:
  6: activation.leaky_relu_without_body
  16: activation.leaky_relu
accuracy: arithmetic
inputs:
  X: {shapes: any}
vary:
  alpha: [2.5]
scenarios:
  slopes:
    vary:
      alpha: [0, 0.1, 1, -0.5]
