format: 1
op: BitwiseNot
versions: [18]
reference: numpy.invert
accuracy: exact
inputs:
  X: {shapes: any}
values: [ordinary, specials, extremes, wide]
