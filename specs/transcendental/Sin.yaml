format: 1
op: Sin
versions: [7, 22]
reference: transcendental.sin
accuracy: transcendental
inputs:
  input: {shapes: any, range: [-7, 7], edges: [1.5707963267948966, 3.141592653589793]}
