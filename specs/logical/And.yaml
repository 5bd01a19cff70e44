format: 1
op: And
versions: [7]
reference: numpy.logical_and
accuracy: exact
inputs:
  A: {shapes: broadcast}
  B: {shapes: broadcast}
