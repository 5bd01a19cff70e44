format: 1
op: Sinh
versions: [9, 22]
reference: transcendental.sinh
accuracy: transcendental
inputs:
  input: {shapes: any, edges: [11.5, 89, -89, 710]}
