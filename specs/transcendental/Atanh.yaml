format: 1
op: Atanh
versions: [9, 22]
reference: transcendental.atanh
accuracy: transcendental
inputs:
  input: {shapes: any, range: [-1, 1], edges: [-1, 1]}
