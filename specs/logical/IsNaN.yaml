format: 1
op: IsNaN
versions: [9, 13, 20]
reference: numpy.isnan
accuracy: exact
inputs:
  X: {shapes: any, values: [ordinary, specials, nan, extremes]}
