format: 1
op: Xor
versions: [7]
reference: numpy.logical_xor
accuracy: exact
inputs:
  A: {shapes: broadcast}
  B: {shapes: broadcast}
