format: 1
op: BitwiseXor
versions: [18]
reference: numpy.bitwise_xor
accuracy: exact
inputs:
  A: {shapes: broadcast}
  B: {shapes: broadcast}
values: [ordinary, specials, extremes, wide]
