format: 1
op: Softplus
versions: [1, 22]
reference: activation.softplus_or_overflow
accuracy: transcendental
inputs:
  X: {shapes: any}
