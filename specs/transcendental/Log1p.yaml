format: 1
op: Log1p
versions: [29]
reference: transcendental.log1p
accuracy: transcendental
inputs:
  input: {shapes: any, range: [-1, 4], edges: [-1, 0]}
