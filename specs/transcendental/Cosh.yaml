format: 1
op: Cosh
versions: [9, 22]
reference: transcendental.cosh
accuracy: transcendental
inputs:
  input: {shapes: any, edges: [11.5, 89, -89, 710]}
