format: 1
op: BitwiseOr
versions: [18]
reference: numpy.bitwise_or
accuracy: exact
inputs:
  A: {shapes: broadcast}
  B: {shapes: broadcast}
values: [ordinary, specials, extremes, wide]
