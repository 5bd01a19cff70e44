format: 1
op: Asin
versions: [7, 22]
reference: transcendental.asin
accuracy: transcendental
inputs:
  input: {shapes: any, range: [-1, 1], edges: [-1, 0.5, 1]}
