format: 1
op: Floor
versions: [6, 13]
reference:
  6: numpy.floor
  13: selection.floor
accuracy: selection
inputs:
  X: {shapes: any}
