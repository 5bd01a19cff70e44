format: 1
op: Sub
versions: [7, 13, 14]
reference: arithmetic.sub
accuracy: arithmetic
inputs:
  A: {shapes: broadcast}
  B: {shapes: broadcast}
scenarios:
  integer_scalars:  # a scalar on either side takes a kernel of its own
    types: {T: [int64]}
    values: [ordinary, simple]
    combine: zip
    vary:
      A: [[], [23, 29]]
      B: [[23, 29], []]
