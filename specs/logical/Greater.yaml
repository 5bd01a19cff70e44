format: 1
op: Greater
versions: [7, 9, 13]
reference: numpy.greater
accuracy: exact
inputs:
  A: {shapes: broadcast}
  B: {shapes: broadcast}
values: [ordinary, specials, simple, infinities, nan, subnormals, extremes, neighbours]
