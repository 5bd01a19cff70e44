format: 1
op: Log
versions: [6, 13]
reference: transcendental.log
accuracy: transcendental
inputs:
  input: {shapes: any, range: [0, 8], edges: [1]}
