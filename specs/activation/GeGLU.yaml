format: 1
op: GeGLU
versions: [29]
reference: activation.geglu
accuracy: transcendental
inputs:
  A: {shapes: any}
  B: {shapes: any}
vary:
  approximate: [none, tanh]
enums: {approximate: [none, tanh]}
