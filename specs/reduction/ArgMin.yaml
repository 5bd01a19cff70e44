format: 1
op: ArgMin
versions: [1, 11, 12, 13]
reference: {1: arg_reduction.arg_min, 11: arg_reduction.arg_min_11, 12: arg_reduction.arg_min}
accuracy: exact
inputs:
  data: {shapes: any, range: [-100, 100]}
values: [ordinary, extremes, neighbours, infinities, sparse_nan]
enums: {keepdims: [0, 1], select_last_index: [0, 1]}
free: |
  axis = maybe(an_axis())
scenarios:
  axes:
    values: [ordinary]
    inputs: {data: {shape: [3, 4, 1, 5]}}
    combine: zip
    vary:
      axis: [0, 1, 2, 3, 3]
      keepdims: [0, 1, 0, 0, null]
  negative_axes:
    since: 11
    values: [ordinary]
    inputs: {data: {shape: [3, 4, 5]}}
    combine: zip
    vary:
      axis: [-1, -2, -3]
      keepdims: [0, null, 1]
  last_index:
    values: [ties, extremes]
    inputs: {data: {shape: [5, 37], dtypes: [float32, float16, int8, uint8, int32, int64]}}
    attributes: {axis: 1, select_last_index: 1}
  ties:  # integers take four values here, so that most rows repeat their extreme
    values: [ties]
    inputs: {data: {shape: [7, 6, 9], dtypes: [int32]}}
    combine: zip
    vary:
      select_last_index: [0, 1, 1, 1]
      axis: [2, null, -2, -1]
      keepdims: [0, 0, 1, 0]
  to_a_scalar:
    values: [ordinary]
    inputs: {data: {shape: [19]}}
    attributes: {keepdims: 0}
    vary:
      select_last_index: [1]
  long:  # the index is beyond what 8 bits, or a float16, can hold
    values: [ordinary, wide]
    inputs: {data: {shape: [5, 4099], dtypes: [float32, float16, int8]}}
    attributes: {axis: 1}
  only_the_identity:  # no element beats the value that a search may start from
    since: 12
    inputs:
      data: {value: [[inf, inf, inf], [inf, max, inf], [2, 2, 2]], supply: runtime}
    attributes: {axis: 1}
    vary:
      select_last_index: [1]
  only_the_integer_identity:
    since: 12
    inputs:
      data: {value: [[max, max, max], [2, 2, 2]], dtypes: [int32, uint8], supply: runtime}
    attributes: {axis: 1}
  any_of_several:  # there is no rule for ties yet, but the index is still that of an extreme
    until: 11
    checker: choices.any_extreme
    values: [ties, extremes]
    inputs: {data: {shape: [5, 37], dtypes: [float32, float16, int8, int32]}}
    attributes: {axis: 1}
  real_sizes:  # some indices pass 2^16
    costly: true
    values: [ordinary]
    combine: zip
    vary:
      data: [[9, 131101], [67, 1031], [9, 67, 11, 13]]
      axis: [1, 1, 1]
