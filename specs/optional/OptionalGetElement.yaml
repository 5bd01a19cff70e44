format: 1
op: OptionalGetElement
versions: [15, 18, 28]
reference: optional.get_element
accuracy: copy
typed: {output: held(O)}
inputs:
  input: {shape: [3, 5]}
values: [ordinary, specials]
scenarios:
  shapes:
    types: {O: [optional(float32)]}
    values: [ordinary]
    vary:
      input: [[], [0], [2, 1, 2, 1, 2, 3]]
  empty_sequence:
    inputs: {input: {sequence: []}}
    types: {O: [seq(float32), optional(seq(float32))]}
    values: [ordinary]
  one_tensor:
    inputs: {input: {sequence: [[2, 3]]}}
    types: {O: [seq(float32), optional(seq(float32))]}
    values: [ordinary]
  unlike_tensors:
    inputs: {input: {sequence: [[2, 3], [], [0], [1, 2, 2]]}}
    types: {O: [seq(float32), optional(seq(float32))]}
    values: [ordinary]
