format: 1
op: Optional
versions: [15, 28]
reference: optional.construct
accuracy: copy
typed: {output: optional(V)}
dtype_attributes: {type: V}
inputs:
  input: {shape: [3, 5]}
values: [ordinary]
scenarios:
  special_values:
    types: {V: [float32, string, seq(float32)]}
    values: [specials]
  empty:
    inputs: {input: null}
    attributes: {type: auto}
    types: {V: schema}
  input_and_type:
    attributes: {type: auto}
    types: {V: [float32, seq(int64)]}
  shapes:
    vary:
      input: [[], [0], [2, 1, 2, 1, 2, 3]]
  of_empty_sequence:
    inputs: {input: {sequence: []}}
  of_one_tensor:
    inputs: {input: {sequence: [[2, 3]]}}
  of_unlike_tensors:
    inputs: {input: {sequence: [[2, 3], [], [0], [1, 2, 2]]}}
  of_built_sequence:
    inputs: {input: {built: true}}
    types: {V: [seq(float32)]}
  real_sizes:
    costly: true
    inputs: {input: {shape: [9, 67, 131]}}
    values: [ordinary]
