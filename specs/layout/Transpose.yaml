format: 1
op: Transpose
versions: [1, 13, 21, 23, 24, 25]
reference: reshaping.transpose
accuracy: copy
inputs:
  data: {shape: [3, 5, 19]}
attributes: {perm: [1, 2, 0]}
values: [ordinary, specials, subnormals]
free: |
  perm = shuffled(range(rank)) if rank and chance(0.9) else None
scenarios:
  reversed:
    inputs: {data: {shapes: any}}
    attributes: {perm: null}
    values: [ordinary]
  cube:  # the shape cannot tell a permutation from its inverse
    inputs: {data: {shape: [3, 3, 3]}}
    values: [ordinary]
    vary:
      perm: [[0, 1, 2], [0, 2, 1], [1, 0, 2], [2, 0, 1], [2, 1, 0]]
  channels:  # kernels that move one axis are written for each element size
    inputs: {data: {shape: [2, 19, 3, 7], dtypes: [float32, float16, uint8, int64]}}
    attributes: {perm: [0, 2, 3, 1]}
    values: [ordinary]
    vary:
      perm: [[0, 3, 1, 2]]
  ranks:
    values: [ordinary]
    combine: zip
    vary:
      data: [[7], [2, 3, 4, 5], [2, 3, 4, 5], [2, 3, 2, 4, 3], [2, 3, 2, 2, 3, 2], [2, 0, 3]]
      perm: [[0], [0, 2, 1, 3], [2, 3, 0, 1], [3, 0, 4, 2, 1], [0, 3, 4, 1, 5, 2], [1, 2, 0]]
  axes_of_one:  # moving only these is a reshape, and moving another past them is not
    inputs: {data: {shape: [1, 3, 1, 4]}}
    attributes: {perm: [2, 1, 3, 0]}
    values: [ordinary]
    vary:
      perm: [[0, 3, 2, 1], [3, 0, 1, 2]]
  packed:  # rows start in the middle of a byte, whether they move whole, are taken apart, or stay
    since: 21
    inputs: {data: {shape: [3, 5, 3], dtypes: [int4, uint2]}}
    attributes: {perm: [1, 0, 2]}
    values: [ordinary]
    vary:
      perm: [[0, 2, 1], [0, 1, 2]]
  strings:  # whole rows, single elements, and only axes of 1
    since: 25
    inputs: {data: {shape: [3, 1, 4, 2], dtypes: [string, complex128]}}
    attributes: {perm: [2, 1, 0, 3]}
    values: [specials]
    vary:
      perm: [[0, 1, 3, 2], [3, 2, 1, 0], [1, 0, 2, 3]]
  real_sizes:  # a matrix, to channels last and back, and the heads of attention
    costly: true
    values: [ordinary]
    combine: zip
    vary:
      data: [[259, 1031], [9, 67, 11, 13], [9, 11, 13, 67], [2, 131, 4, 80]]
      perm: [[1, 0], [0, 2, 3, 1], [0, 3, 1, 2], [0, 2, 1, 3]]
