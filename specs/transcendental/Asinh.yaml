format: 1
op: Asinh
versions: [9, 22]
reference: transcendental.asinh
accuracy: transcendental
inputs:
  input: {shapes: any}
