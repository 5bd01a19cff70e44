format: 1
op: Neg
versions: [6, 13]
reference: arithmetic.neg
accuracy: exact
inputs:
  X: {shapes: any}
