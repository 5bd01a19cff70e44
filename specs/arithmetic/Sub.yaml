format: 1
op: Sub
versions: [7, 13, 14]
reference: arithmetic.sub
accuracy: arithmetic
inputs:
  A: {shapes: broadcast}
  B: {shapes: broadcast}
