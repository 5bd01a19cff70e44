format: 1
op: ReduceProd
versions: [1, 11, 13, 18]
reference:
  1: reduction.reduce_prod
  11: reduction.reduce_prod_11
  13: reduction.reduce_prod
accuracy: dot
inputs:
  data: {shapes: [[37, 5], [2, 3, 19, 17], [2, 1, 3, 2, 2], [2, 1, 2, 3, 1, 2]]}
attributes: {axes: [1]}
values: [ordinary, simple, ties, sparse_nan, sparse_infinities]
enums: {keepdims: [0, 1], noop_with_empty_axes: [0, 1]}
free: |
  axes = pick(some_axes(), [spelled(rank - 1)]) if rank and chance(0.85) else None
scenarios:
  axes:  # runs of kept and reduced axes in each order, since kernels special-case them
    values: [ordinary]
    inputs: {data: {shape: [2, 3, 4, 5], range: [0.5, 1.75]}}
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
    values: [ordinary, specials]
    inputs: {data: {shape: [3, 7], dtypes: [float32, int32]}}
    attributes: {axes: null, noop_with_empty_axes: 1}
  empty_set:
    values: [ordinary]
    inputs: {data: {shape: [2, 0], dtypes: [float32, float16, int32, int64]}}
    attributes: {keepdims: 0}
  empty_tensors:  # an empty axis that is kept, and one that is among all the reduced axes
    values: [ordinary]
    combine: zip
    vary:
      data: [[0, 3], [2, 0, 3]]
      axes: [[1], null]
  long:
    values: [ordinary]
    inputs: {data: {shape: [3, 263], range: [0.9, 1.1], dtypes: [float32, float64]}}
  long_and_exact:  # floats are 1 or 2 with either sign, and integers -1, 1, 2 or 3
    values: [exact_sums, ties]
    inputs: {data: {shape: [5, 19], dtypes: [float32, bfloat16, int32, int64]}}
  large_integers:  # the products need more digits than float64 has
    inputs:
      data:
        value: [[94906267, 94906267], [9007199254740993, 1]]
        dtypes: [int64, uint64]
        supply: runtime
  real_sizes:
    costly: true
    inputs: {data: {range: [0.96, 1.04]}}
    values: [ordinary]
    combine: zip
    vary:
      data: [[67, 1031], [9, 67, 11, 13]]
      axes: [[1], [2, 3]]
