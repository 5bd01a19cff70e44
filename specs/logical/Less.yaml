format: 1
op: Less
versions: [7, 9, 13]
reference: numpy.less
accuracy: exact
inputs:
  A: {shapes: broadcast}
  B: {shapes: broadcast}
values: [ordinary, specials, simple, infinities, nan, subnormals, extremes, neighbours]
scenarios:
  integer_scalars:  # a scalar on either side takes a kernel of its own
    since: 9
    types: {T: [int64]}
    values: [ordinary, simple]
    combine: zip
    vary:
      A: [[], [23, 29]]
      B: [[23, 29], []]
