format: 1
op: Size
versions: [1, 13, 19, 21, 23, 24, 25]
reference: creation.size
accuracy: copy
inputs:
  data: {shapes: any}
values: [ordinary]
scenarios:
  packed:  # elements are counted, and not the bytes that hold them
    since: 25
    inputs: {data: {shape: [3, 5], dtypes: [int4, uint2]}}
