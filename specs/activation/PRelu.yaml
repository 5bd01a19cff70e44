format: 1
op: PRelu
versions: [7, 9, 16]
reference:
  7: activation.prelu_without_body
  16: activation.prelu
accuracy: arithmetic
inputs:
  X: {shapes: any}
  slope: {shapes: broadcast}
