format: 1
op: Relu
versions: [6, 13, 14]
reference: activation.relu
accuracy: selection
inputs:
  X: {shapes: any}
