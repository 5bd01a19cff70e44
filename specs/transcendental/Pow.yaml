format: 1
op: Pow
versions: [7, 12, 13, 15]
reference: transcendental.power
accuracy: transcendental
inputs:
  X: {shapes: broadcast, range: [0, 4], edges: [-3, -1, 3, 7]}
  Y: {shapes: broadcast, range: [0, 5], edges: [2, 7, 15, 19, 22, 39]}
cross_dtypes: true
values: [ordinary, specials, simple, extremes, edges]
scenarios:
  constant_exponents:  # a compiler turns these into products, roots and reciprocals
    inputs: {Y: {value: 3}}
    types: {T: [float32], T1: [float32]}
    values: [ordinary, specials, simple]
    vary:
      Y: [-2, -0.5]
