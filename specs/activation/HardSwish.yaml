format: 1
op: HardSwish
versions: [14, 22]
reference: activation.hard_swish
accuracy: arithmetic
inputs:
  X: {shapes: any, edges: [-3, 3]}
