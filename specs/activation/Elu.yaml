format: 1
op: Elu
versions: [6, 22]
reference: activation.elu
accuracy: transcendental
inputs:
  X: {shapes: any}
vary:
  alpha: [2]
scenarios:
  alphas:
    vary:
      alpha: [0, 0.3, -1]
