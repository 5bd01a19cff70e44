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
