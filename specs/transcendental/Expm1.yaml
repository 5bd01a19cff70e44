format: 1
op: Expm1
versions: [29]
reference: transcendental.expm1
accuracy: transcendental
inputs:
  input: {shapes: any, edges: [0, 88.72]}
