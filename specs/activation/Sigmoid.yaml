format: 1
op: Sigmoid
versions: [6, 13]
reference: activation.sigmoid
accuracy: transcendental
inputs:
  X: {shapes: any}
