format: 1
op: ReduceMin
versions: [1, 11, 12, 13, 18, 20]
reference:
  1: reduction.reduce_min
  12: reduction.reduce_min_12
  13: reduction.reduce_min
accuracy: selection
inputs:  # rows are short, so that every value is some row's extreme, and booleans give both answers
  data: {shapes: [[67, 3], [2, 3, 19, 17], [2, 1, 2, 3, 1, 2]]}
attributes: {axes: [1]}
values: [ordinary, extremes, neighbours, infinities, sparse_nan]
enums: {keepdims: [0, 1], noop_with_empty_axes: [0, 1]}
free: |
  axes = pick(some_axes(), [spelled(rank - 1)]) if rank and chance(0.85) else None
scenarios:
  axes:  # runs of kept and reduced axes in each order, since kernels special-case them
    values: [ordinary]
    inputs: {data: {shape: [2, 3, 4, 5]}}
    combine: zip
    vary:
      axes: [[0], [3], [1, 2], [3, 0], [0, 2], [0, 1, 2, 3]]
      keepdims: [0, 1, 1, 0, null, 0]
  negative_axes:
    since: 11
    values: [ordinary]
    inputs: {data: {shape: [2, 3, 1, 5]}}
    combine: zip
    vary:
      axes: [[-1], [-4, 1], [-2]]
      keepdims: [0, 1, 0]
  all_axes:
    values: [ordinary]
    attributes: {axes: null}
    combine: zip
    vary:
      data: [[2, 1, 5], [7], [], []]
      keepdims: [0, null, 0, 1]
  no_axes:  # absent or empty, they mean all axes or none. The flag does nothing where axes are given
    since: 18
    values: [ordinary]
    inputs: {data: {shape: [3, 4]}}
    combine: zip
    vary:
      axes: [[], [], null, [], [1]]
      noop_with_empty_axes: [null, 0, 0, 1, 1]
      keepdims: [null, 0, 0, 0, 0]
  noop:
    since: 18
    values: [ordinary]
    inputs: {data: {shape: [3, 7], dtypes: [float32, bool]}}
    attributes: {axes: null, noop_with_empty_axes: 1}
  empty_set:
    values: [ordinary]
    inputs: {data: {shape: [2, 0], dtypes: schema}}
    attributes: {keepdims: 0}
  empty_tensors:  # an empty axis that is kept, and one that is among all the reduced axes
    values: [ordinary]
    combine: zip
    vary:
      data: [[0, 3], [2, 0, 3]]
      axes: [[1], null]
  long:
    values: [wide, neighbours]
    inputs: {data: {shape: [3, 1031], dtypes: [float32, float64, float16, int8, uint8, int32, int64]}}
  long_columns:
    values: [wide, neighbours]
    inputs: {data: {shape: [37, 19]}}
    attributes: {axes: [0]}
  only_the_identity:  # a kernel that starts from 0, or from the finite extreme, returns that
    inputs:
      data:
        value: [[inf, inf, inf], [inf, max, inf], [3, 1, 2]]
        dtypes: [float32, float64]
        supply: runtime
  only_the_identity_in_all_axes:
    attributes: {axes: null}
    inputs:
      data:
        value: [inf, inf, inf]
        dtypes: [float32]
        supply: runtime
  real_sizes:  # one long row, long columns, and the pixels of a batch
    costly: true
    values: [ordinary]
    combine: zip
    vary:
      data: [[9, 70001], [67, 1031], [1031, 67], [9, 67, 11, 13]]
      axes: [[1], [1], [0], [2, 3]]
