format: 1
op: Equal
versions: [7, 11, 13, 19]
reference: numpy.equal
accuracy: exact
inputs:
  A: {shapes: broadcast}
  B: {shapes: broadcast}
values: [ordinary, specials, simple, infinities, nan, subnormals, extremes, neighbours, ties]
