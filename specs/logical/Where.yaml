format: 1
op: Where
versions: [9, 16]
reference: numpy.where
accuracy: copy
inputs:
  condition: {shapes: broadcast}
  X: {shapes: broadcast}
  Y: {shapes: broadcast}
values: [ordinary, specials, subnormals, wide]
