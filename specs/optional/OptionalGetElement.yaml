format: 1
op: OptionalGetElement
versions: [15, 18, 28]
reference: optional.get_element
accuracy: copy
typed: {output: held(O)}
inputs:
  input: {shape: [3, 5]}
values: [ordinary]
scenarios:
  special_values:
    types: {O: [optional(float32), optional(string), optional(seq(float32))]}
    values: [specials]
  shapes:
    types: {O: [optional(float32)]}
    vary:
      input: [[], [0], [2, 1, 2, 1, 2, 3]]
  empty_sequence:
    inputs: {input: {sequence: []}}
    types: {O: [seq(float32), optional(seq(float32))]}
  one_tensor:
    inputs: {input: {sequence: [[2, 3]]}}
    types: {O: [seq(float32), optional(seq(float32))]}
  unlike_tensors:
    inputs: {input: {sequence: [[2, 3], [], [0], [1, 2, 2]]}}
    types: {O: [seq(float32), optional(seq(float32))]}
  built:
    inputs: {input: {built: true}}
    types: {O: [seq(float32), optional(float32), optional(seq(float32))]}
  real_sizes:
    costly: true
    inputs: {input: {shape: [9, 67, 131]}}
    values: [ordinary]
  nothing_held:  # the text calls this an error, but leaves the behaviour undefined, so it demands no error
    breaks: the optional holds an element
    inputs: {input: {shape: [3], empty: true}}
