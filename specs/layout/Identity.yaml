format: 1
op: Identity
versions: [1, 13, 14, 16, 19, 21, 23, 24, 25]
reference: reshaping.identity
accuracy: copy
inputs:
  input: {shapes: any}
values: [ordinary, specials, subnormals]
