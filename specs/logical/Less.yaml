format: 1
op: Less
versions: [7, 9, 13]
reference: numpy.less
accuracy: exact
inputs:
  A: {shapes: broadcast}
  B: {shapes: broadcast}
values: [ordinary, specials, simple, infinities, nan, subnormals, extremes, neighbours]
