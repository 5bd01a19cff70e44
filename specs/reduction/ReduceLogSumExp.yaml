format: 1
op: ReduceLogSumExp
versions: [1, 11, 13, 18, 28]
reference:
  1: reduction.reduce_log_sum_exp
  11: reduction.reduce_log_sum_exp_11
  13: reduction.reduce_log_sum_exp
  18: reduction.reduce_log_sum_exp_18
  28: reduction.reduce_log_sum_exp_28
accuracy: transcendental
inputs:
  data: {shapes: any}
attributes: {axes: [1]}
values: [ordinary, offset, wide, masked, sparse_nan, sparse_infinities]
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
    values: [ordinary, specials]
    inputs: {data: {shape: [3, 7], dtypes: [float32, float16]}}
    attributes: {axes: null, noop_with_empty_axes: 1}
  empty_set:
    values: [ordinary]
    inputs: {data: {shape: [2, 0], dtypes: [float32, float16]}}
    attributes: {keepdims: 0}
  empty_tensors:  # an empty axis that is kept, and one that is among all the reduced axes
    values: [ordinary]
    combine: zip
    vary:
      data: [[0, 3], [2, 0, 3]]
      axes: [[1], null]
  long:
    values: [ordinary, offset]
    inputs: {data: {shape: [2, 4099], dtypes: [float32, float64]}}
  long_columns:
    values: [ordinary, offset]
    inputs: {data: {shape: [1031, 19]}}
    attributes: {axes: [0]}
  float16_range:  # the sum overflows float16, and the function body makes it in float64
    since: 18
    values: [ordinary]
    inputs: {data: {shape: [1, 70001], range: [0, 0.0625], dtypes: [float16]}}
  far_apart:  # exp overflows in every type but float64
    values: [ordinary]
    inputs: {data: {shape: [23, 29], range: [-700, 700], dtypes: [float32, float64, float16, bfloat16]}}
  special_values_in_all_axes:  # kernels for other axes find their max in other ways
    values: [offset, masked, sparse_infinities]
    inputs: {data: {shape: [3, 2, 5]}}
    attributes: {axes: null}
  nan_among_masked:  # the max is -inf if the NaN is passed over
    values: [ordinary]
    inputs: {data: {value: [-.inf, .nan], supply: runtime, dtypes: [float32, float64]}}
    attributes: {axes: null}
  special_values_in_columns:
    values: [offset, masked, infinities]
    inputs: {data: {shape: [2, 37]}}
    attributes: {axes: [0]}
  real_sizes:  # one long row, long columns, and the pixels of a batch
    costly: true
    values: [ordinary]
    combine: zip
    vary:
      data: [[2, 70001], [1031, 67], [9, 67, 11, 13]]
      axes: [[1], [0], [2, 3]]
