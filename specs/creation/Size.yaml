format: 1
op: Size
versions: [1, 13, 19, 21, 23, 24, 25]
reference: creation.size
accuracy: copy
inputs:
  data: {shapes: any}
values: [ordinary]
