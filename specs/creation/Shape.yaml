format: 1
op: Shape
versions: [1, 13, 15, 19, 21, 23, 24, 25]
reference: creation.shape
accuracy: copy
inputs:
  data: {shapes: any}
values: [ordinary]
free: |
  start, end = maybe(between(-rank - 1, rank)), maybe(between(-rank - 1, rank + 1))
scenarios:
  sliced:
    inputs: {data: {shape: [2, 3, 4, 5]}}
    combine: zip
    vary:
      start: [0, 1, -1, null, null, 1, -3, 1]
      end: [null, null, null, 2, -1, 2, -1, 4]
  clamped:
    inputs: {data: {shape: [2, 3, 4, 5]}}
    combine: zip
    vary:
      start: [-5, 1, min, -4294967297]
      end: [3, 5, max, 4294967297]
  nothing_left:  # an end of 0 is not an absent one
    inputs: {data: {shape: [2, 3, 4, 5]}}
    combine: zip
    vary:
      start: [null, 2, 3, 4, 9, null, -1]
      end: [0, 2, 1, null, null, -5, -2]
  sliced_odd_shapes:
    combine: zip
    vary:
      data: [[], [2, 0, 3]]
      start: [-1, 1]
  sliced_constant:
    inputs: {data: {shape: [2, 3, 4, 5], supply: constant}}
    attributes: {start: 1, end: -1}
  packed:  # elements are counted, and not the bytes that hold them
    since: 25
    inputs: {data: {shape: [3, 5], dtypes: [int4, uint2]}}
