format: 1
op: Selu
versions: [6, 22]
reference: activation.selu
accuracy: transcendental
inputs:
  X: {shapes: any}
vary:
  alpha: [2]
  gamma: [3]
scenarios:
  coefficients:
    vary:
      alpha: [0, -1]
      gamma: [1, -0.5]
