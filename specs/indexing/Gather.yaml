format: 1
op: Gather
versions: [1, 11, 13]
reference:
  1: indexing.gather_1
  11: indexing.gather
accuracy: copy
inputs:
  data: {shape: [5, 6, 19]}
  indices: {shape: [3, 4], range: [0, 4], values: [ordinary]}
values: [ordinary, specials, subnormals]
free: |
  axis = an_axis()
  indices = ranged(pick((), (), (1,), (size(),), (2, 3)), pick(0, -first[axis]) if version >= 11 else 0, first[axis] - 1)
  axis = maybe(0) if axis == 0 else axis
must_reject:
  "an index lies in [-s, s-1]": It is an error if any of the index values are out of bounds.
scenarios:
  axes:  # the axes of the indices take the place of `axis`, and a scalar index removes it
    values: [ordinary]
    combine: zip
    vary:
      axis: [1, 2, -1, -3, 0, 1, -2]
      indices: [[3, 4], [37], [], [1], [], [], [2, 1, 3]]
  negative_indices:
    since: 11
    inputs: {indices: {value: [-6, 5, -1, 0, -3, -1], dtypes: schema}, data: {dtypes: [float32]}}
    attributes: {axis: 1}
    values: [ordinary]
  negative_indices_of_the_last_axis:
    since: 11
    inputs: {indices: {range: [-19, 18]}}
    attributes: {axis: -1}
    values: [ordinary]
  constant_indices:  # those that an optimiser turns into a slice, or into nothing
    since: 11
    inputs: {indices: {value: -1}}
    values: [ordinary]
    vary:
      indices: [[-1], [0, 1, 2, 3, 4], [4, 3, 2, 1, 0]]
  folded:  # as after Shape: one of a few constant integers
    since: 11
    inputs: {data: {value: [7, max, min], dtypes: [int64]}, indices: {value: -2}}
  shapes:
    inputs: {indices: {range: [0, 1]}}
    values: [ordinary]
    combine: zip
    vary:
      data: [[2], [2, 1, 2, 2, 1, 3], [2, 1031], [2, 3], [2, 0], [0, 2]]
      indices: [[], [3], [3], [2, 0], [3], [3]]
      axis: [null, 3, null, null, null, 1]
  long_axis:  # indices past 16 bits
    inputs: {data: {shape: [70001]}, indices: {shape: [131], range: [0, 70000]}}
    values: [ordinary]
  strings:  # single elements that are taken more than once, and a scalar
    since: 13
    types: {T: [string], Tind: [int64]}
    values: [specials]
    combine: zip
    vary:
      data: [[3, 5], [15]]
      indices: [[3, 4], []]
      axis: [-1, null]
  real_sizes:  # an embedding table, and columns of it
    costly: true
    inputs: {indices: {range: [0, 1030]}}
    values: [ordinary]
    combine: zip
    vary:
      data: [[1031, 259], [67, 1031]]
      indices: [[9, 67], [1033]]
      axis: [null, 1]
  many_indices:
    costly: true
    inputs: {data: {shape: [70001]}, indices: {shape: [70003], range: [0, 70000]}}
    values: [ordinary]
