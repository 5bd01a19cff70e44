format: 1
op: Mish
versions: [18, 22]
reference: activation.mish
accuracy: transcendental
inputs:
  X: {shapes: any}
