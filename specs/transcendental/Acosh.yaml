format: 1
op: Acosh
versions: [9, 22]
reference: transcendental.acosh
accuracy: transcendental
inputs:
  input: {shapes: any, range: [1, 8], edges: [1]}
