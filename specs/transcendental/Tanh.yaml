format: 1
op: Tanh
versions: [6, 13]
reference: transcendental.tanh
accuracy: transcendental
inputs:
  input: {shapes: any}
