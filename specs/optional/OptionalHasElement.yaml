format: 1
op: OptionalHasElement
versions: [15, 18, 28]
reference: optional.has_element
accuracy: exact
inputs:
  input: {shape: [3]}
values: [ordinary]
scenarios:
  empty:
    inputs: {input: {shape: [3], empty: true}}
    types: {O: [optionals]}
  # A tensor without elements, or a sequence without tensors, is still an element.
  empty_tensor:
    inputs: {input: {shape: [0]}}
    types: {O: [float32, optional(float32), optional(seq(float32))]}
  empty_sequence:
    inputs: {input: {sequence: []}}
    types: {O: [seq(float32), optional(seq(float32))]}
  # It is not the element's truth that is asked for.
  zero:
    inputs: {input: {shape: [], range: [0, 0]}}
    types: {O: [int64, optional(int64)]}
  built:
    inputs: {input: {built: true}}
    types: {O: [optional(float32), optional(seq(float32))]}
  built_empty:
    inputs: {input: {built: true, empty: true}}
    types: {O: [optional(float32), optional(seq(int64))]}
  built_of_empty_sequence:
    inputs: {input: {built: true, sequence: []}}
    types: {O: [optional(seq(float32))]}
  real_sizes:
    costly: true
    inputs: {input: {shape: [9, 67, 131]}}
    values: [ordinary]
