format: 1
op: Mul
versions: [7, 13, 14]
reference: arithmetic.mul
accuracy: arithmetic
inputs:
  A: {shapes: broadcast}
  B: {shapes: broadcast}
