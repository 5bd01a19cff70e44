format: 1
op: Or
versions: [7]
reference: numpy.logical_or
accuracy: exact
inputs:
  A: {shapes: broadcast}
  B: {shapes: broadcast}
