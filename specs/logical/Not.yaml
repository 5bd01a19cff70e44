format: 1
op: Not
versions: [1]
reference: numpy.logical_not
accuracy: exact
inputs:
  X: {shapes: any}
