format: 1
op: Exp
versions: [6, 13]
reference: transcendental.exponential
accuracy: transcendental
inputs:
  input: {shapes: any, edges: [0, 11.09, 88.72, -87.33, 709.78]}
