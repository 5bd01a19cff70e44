format: 1
op: Div
versions: [7, 13, 14]
reference: arithmetic.div
accuracy: division
inputs:
  A: {shapes: broadcast}
  B: {shapes: broadcast}
