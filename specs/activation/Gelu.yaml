format: 1
op: Gelu
versions: [20]
reference: activation.gelu
accuracy: transcendental
inputs:
  X: {shapes: any}
vary:
  approximate: [none, tanh]
enums: {approximate: [none, tanh]}
