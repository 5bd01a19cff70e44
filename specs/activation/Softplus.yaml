format: 1
op: Softplus
versions: [1, 22]
reference: activation.softplus
accuracy: transcendental
inputs:
  X: {shapes: any}
