format: 1
op: Abs
versions: [6, 13]
reference: arithmetic.absolute
accuracy: exact
inputs:
  X: {shapes: any}
