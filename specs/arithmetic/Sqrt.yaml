format: 1
op: Sqrt
versions: [6, 13]
reference: numpy.sqrt
accuracy: division
inputs:
  X: {shapes: any, range: [0, 16]}
