format: 1
op: Ceil
versions: [6, 13]
reference:
  6: numpy.ceil
  13: selection.ceil
accuracy: selection
inputs:
  X: {shapes: any}
