format: 1
op: GreaterOrEqual
versions: [12, 16]
reference: numpy.greater_equal
accuracy: exact
inputs:
  A: {shapes: broadcast}
  B: {shapes: broadcast}
values: [ordinary, specials, simple, infinities, nan, subnormals, extremes, neighbours]
scenarios:
  integer_scalars:  # a scalar on either side takes a kernel of its own
    types: {T: [int64]}
    values: [ordinary, simple]
    combine: zip
    vary:
      A: [[], [23, 29]]
      B: [[23, 29], []]
