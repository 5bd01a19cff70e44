format: 1
op: Add
versions: [7, 13, 14]
reference: arithmetic.add
accuracy: arithmetic
inputs:
  A: {shapes: broadcast}
  B: {shapes: broadcast}
