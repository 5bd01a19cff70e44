format: 1
op: Tan
versions: [7, 22]
reference: transcendental.tan
accuracy: transcendental
inputs:
  input: {shapes: any, edges: [0.7853981633974483, 1.5, 3.141592653589793]}
