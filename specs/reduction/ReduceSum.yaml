format: 1
op: ReduceSum
versions: [1, 11, 13]
reference:
  1: reduction.reduce_sum
  11: reduction.reduce_sum_11
  13: reduction.reduce_sum
accuracy: dot
inputs:
  data: {shapes: any}
attributes: {axes: [1]}
values: [ordinary, exact_sums, sparse_large, sparse_nan, sparse_infinities, masked, extremes]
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
    since: 13
    values: [ordinary]
    inputs: {data: {shape: [3, 4]}}
    combine: zip
    vary:
      axes: [[], [], null, [], [1]]
      noop_with_empty_axes: [null, 0, 0, 1, 1]
      keepdims: [null, 0, 0, 0, 0]
  noop:
    since: 13
    values: [ordinary, specials]
    inputs: {data: {shape: [3, 7], dtypes: [float32, int32]}}
    attributes: {axes: null, noop_with_empty_axes: 1}
  empty_set:
    values: [ordinary]
    inputs: {data: {shape: [2, 0], dtypes: [float32, float16, int32]}}
    attributes: {keepdims: 0}
  empty_tensors:  # an empty axis that is kept, and one that is among all the reduced axes
    values: [ordinary]
    combine: zip
    vary:
      data: [[0, 3], [2, 0, 3]]
      axes: [[1], null]
  long:
    values: [ordinary, exact_sums]
    inputs: {data: {shape: [2, 4099], dtypes: schema}}
  long_columns:
    values: [ordinary, exact_sums]
    inputs: {data: {shape: [1031, 19]}}
    attributes: {axes: [0]}
  real_sizes:  # one long row, long columns, and the pixels of a batch
    costly: true
    values: [exact_sums]
    combine: zip
    vary:
      data: [[2, 70001], [1031, 67], [9, 67, 11, 13]]
      axes: [[1], [0], [2, 3]]
  contended:  # every thread adds to one element
    costly: true
    runs: 16
    inputs: {data: {shape: [259, 1031]}}
    attributes: {axes: null}
    values: [exact_sums]
