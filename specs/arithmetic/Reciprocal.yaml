format: 1
op: Reciprocal
versions: [6, 13]
reference: numpy.reciprocal
accuracy: division
inputs:
  X: {shapes: any}
