format: 1
op: Erf
versions: [9, 13]
reference: transcendental.erf_of_any_type
accuracy: transcendental
inputs:
  input: {shapes: any}
