format: 1
op: ReduceSum
versions: [1, 11, 13]
reference: reduction.reduce_sum
accuracy: dot
inputs:
  data: {shapes: any}
attributes: {axes: [1]}
values: [ordinary, exact_sums, sparse_large, sparse_nan, sparse_infinities, masked, extremes]
vary:
  keepdims: [0]
enums: {keepdims: [0, 1], noop_with_empty_axes: [0, 1]}
scenarios:
  axes:
    inputs: {data: {shape: [2, 3, 4, 5]}}
    vary:
      axes: [[0], [3], [1, 2], [3, 0], [0, 2], [0, 1, 2, 3]]
      keepdims: [0, 1]
  negative_axes:
    since: 11
    inputs: {data: {shape: [2, 3, 4, 5]}}
    attributes: {axes: [-1]}
    vary:
      axes: [[-4], [-2, 0]]
      keepdims: [0]
  all_axes:
    inputs: {data: {shape: [3, 4, 5]}}
    attributes: {axes: null}
    vary:
      data: [[], [7], [2, 0, 3]]
      keepdims: [0]
      noop_with_empty_axes: [0, 1]
  empty_axes:
    since: 13
    inputs: {data: {shape: [3, 4, 5]}}
    attributes: {axes: []}
    vary:
      keepdims: [0]
      noop_with_empty_axes: [0, 1]
  long:
    inputs: {data: {shape: [2, 4099], dtypes: schema}}
    values: [ordinary, exact_sums]
  empty_tensors:
    inputs: {data: {shape: [2, 0]}}
    vary:
      axes: [[0]]
      keepdims: [0]
