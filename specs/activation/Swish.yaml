format: 1
op: Swish
versions: [24]
reference: activation.swish
accuracy: transcendental
inputs:
  X: {shapes: any}
vary:
  alpha: [1.702]
scenarios:
  alphas:
    vary:
      alpha: [0, 1, -0.5]
