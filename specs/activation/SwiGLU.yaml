format: 1
op: SwiGLU
versions: [28]
reference: activation.swiglu
accuracy: transcendental
inputs:
  A: {shapes: any}
  B: {shapes: any}
vary:
  alpha: [1.702]
scenarios:
  alphas:
    vary:
      alpha: [0, 1, -0.5]
