format: 1
op: GroupedMatMul
versions: [29]
reference: linalg.grouped_matmul
accuracy: dot
inputs:
  input: {shape: [5, 7]}
  weights: {shape: [3, 7, 19]}
  group_indices: {shape: [5, 2], range: [0, 2], values: [ordinary]}
  bias: {shape: [3, 19]}
values: [ordinary, exact_sums, sparse_nan, sparse_infinities]
enums: {transB: [0, 1]}
scenarios:
  transposed:
    types: {T: schema}
    inputs: {weights: {shape: [3, 19, 7]}, bias: {optional: true}}
    attributes: {transB: 1}
  cube:  # only the values tell which axes were transposed; any non-zero value transposes
    inputs: {input: {shape: [3, 3]}, weights: {shape: [3, 3, 3]}, group_indices: {shape: [3, 3]}, bias: {shape: [3, 3]}}
    values: [ordinary]
    vary:
      transB: [0, 1, 2, -1]
  selections:  # one, more than there are groups, and none
    values: [ordinary]
    combine: zip
    vary:
      input: [[5, 7], [5, 7], [1, 7], [5, 7], [0, 7]]
      group_indices: [[5, 1], [5, 7], [1, 2], [5, 0], [0, 2]]
  one_group:
    inputs: {weights: {shape: [1, 7, 1]}, group_indices: {range: [0, 0]}, bias: {shape: [1, 1]}}
    values: [ordinary]
  empty_weights:  # with nothing to contract, the result is the bias
    inputs:
      input: {shapes: [[5, 0], [5, 7]]}
      weights: {shapes: [[3, 0, 4], [3, 7, 0]]}
      bias: {shapes: [[3, 4], [3, 0]]}
    values: [ordinary]
  unselected_group:  # its NaN must not reach the result, as it would through a one-hot mask
    inputs:
      input: {shape: [3, 2]}
      weights: {value: [[[1, 2], [3, 4]], [[nan, inf], [nan, -inf]], [[-1, 0.5], [2, -3]]]}
      group_indices: {value: [[2, 0], [0, 0], [2, 2]], supply: runtime}
      bias: {value: [[1, -2], [nan, inf], [3, 5]]}
    values: [ordinary]
  tiles:
    inputs:
      input: {shape: [19, 67]}
      weights: {shape: [5, 67, 35], supply: constant}
      group_indices: {shape: [19, 2], range: [0, 4]}
      bias: {shape: [5, 35], supply: constant}
    values: [ordinary, exact_sums]
  long_sum:
    types: {T: schema}
    inputs: {input: {shape: [5, 1031]}, weights: {shape: [3, 1031, 2]}, bias: null}
    values: [exact_sums]
  real_sizes:
    costly: true
    inputs:
      input: {shape: [131, 515]}
      weights: {shape: [9, 515, 67]}
      group_indices: {shape: [131, 2], range: [0, 8]}
      bias: {shape: [9, 67]}
    values: [exact_sums]
