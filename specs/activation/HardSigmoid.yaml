format: 1
op: HardSigmoid
versions: [6, 22]
reference: activation.hard_sigmoid
accuracy: arithmetic
inputs:
  X: {shapes: any, edges: [-2.5, 2.5]}
vary:
  alpha: [0.5]
  beta: [0.25]
scenarios:
  ramps:
    vary:
      alpha: [0, -0.25, 0.16666667]
      beta: [0, 1, -0.5]
