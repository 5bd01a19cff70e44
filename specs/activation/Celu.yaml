format: 1
op: Celu
versions: [12, 28]
reference:
  12: activation.celu_12
  28: activation.celu
accuracy: transcendental
inputs:
  X: {shapes: any}
vary:
  alpha: [2]
scenarios:
  alphas:
    vary:
      alpha: [0.3, 1, -1]
