format: 1
op: Atan
versions: [7, 22]
reference: transcendental.atan
accuracy: transcendental
inputs:
  input: {shapes: any}
