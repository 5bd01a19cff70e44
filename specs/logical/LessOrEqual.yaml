format: 1
op: LessOrEqual
versions: [12, 16]
reference: numpy.less_equal
accuracy: exact
inputs:
  A: {shapes: broadcast}
  B: {shapes: broadcast}
values: [ordinary, specials, simple, infinities, nan, subnormals, extremes, neighbours]
