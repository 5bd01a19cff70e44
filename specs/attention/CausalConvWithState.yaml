format: 1
op: CausalConvWithState
versions: [27, 29]
reference: causal_conv.causal_conv_with_state
accuracy: dot
inputs:
  input: {shape: [2, 3, 7]}
  weight: {shape: [3, 1, 4]}
  bias: {shape: [3]}
  past_state: {shape: [2, 3, 3]}
values: [ordinary, exact_sums, sparse_nan, sparse_infinities]
enums: {activation: [none, silu, swish]}
scenarios:
  stated_defaults:
    attributes: {activation: none}
    vary:
      dilation: [1]
  activated:  # `wide` reaches sums whose exp overflows
    inputs: {input: {values: [ordinary, wide, sparse_nan]}, bias: {optional: true}}
    accuracy: transcendental
    types: {T: schema}
    values: [ordinary]
    combine: zip
    vary:
      activation: [silu, swish]
  lengths:  # shorter than the state, so that some of it is carried on
    vary:
      input: [[2, 3, 0], [2, 3, 1], [2, 3, 2], [2, 3, 3], [2, 3, 67]]
      past_state: [null]
      activation: [silu]
    accuracy: transcendental
    values: [ordinary]
  kernels:
    combine: zip
    vary:
      weight: [[3, 1, 1], [3, 1, 1], [3, 1, 2], [3, 1, 3], [3, 1, 11], [3, 1, 11]]
      past_state: [[2, 3, 0], null, [2, 3, 1], [2, 3, 2], [2, 3, 10], null]
  dilated:
    inputs: {past_state: {shape: [2, 3, 6]}}
    attributes: {dilation: 2}
    types: {T: schema}
    vary:
      input: [[2, 3, 0], [2, 3, 1], [2, 3, 5], [2, 3, 19]]
      past_state: [null]
    values: [ordinary, exact_sums]
  dilated_single_tap:  # the history is empty however large the dilation is
    inputs: {weight: {shape: [3, 1, 1]}, past_state: {shape: [2, 3, 0], optional: true}}
    attributes: {dilation: 4294967299}
    values: [ordinary]
  many_channels:
    inputs:
      input: {shape: [1, 35, 1]}
      weight: {shape: [35, 1, 4], supply: constant}
      bias: {shape: [35], supply: constant}
      past_state: {shape: [1, 35, 3]}
    vary:
      input: [[1, 35, 9]]
  empty_batch:
    inputs: {input: {shape: [0, 3, 7]}, past_state: {shape: [0, 3, 3], optional: true}}
  real_sizes:
    costly: true
    values: [exact_sums]
    combine: zip
    vary:
      input: [[9, 259, 67], [1, 67, 1031]]
      weight: [[259, 1, 4], [67, 1, 4]]
      bias: [[259], [67]]
      past_state: [[9, 259, 3], [1, 67, 3]]
