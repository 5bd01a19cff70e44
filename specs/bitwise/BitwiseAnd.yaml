format: 1
op: BitwiseAnd
versions: [18]
reference: numpy.bitwise_and
accuracy: exact
inputs:
  A: {shapes: broadcast}
  B: {shapes: broadcast}
values: [ordinary, specials, extremes, wide]
