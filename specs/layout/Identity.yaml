format: 1
op: Identity
versions: [1, 13, 14, 16, 19, 21, 23, 24, 25]
reference: reshaping.identity
accuracy: copy
inputs:
  input: {shapes: any}
values: [ordinary, specials, subnormals]
scenarios:
  ragged_sequence:  # its tensors share a dtype, and neither a shape nor a rank
    since: 14
    inputs: {input: {sequence: [[2, 3], [5], [], [0, 2]]}}
    types: {V: [seq(float32), seq(string), optional(seq(int64))]}
    values: [ordinary]
  sequence_of_one:  # it stays a sequence
    since: 14
    inputs: {input: {sequence: [[2, 3]]}}
    types: {V: [seq(float32)]}
    values: [ordinary]
  empty_sequence:  # an optional that holds one is not empty
    since: 14
    inputs: {input: {sequence: []}}
    types: {V: [seq(float32), optional(seq(float32))]}
    values: [ordinary]
  empty_optional:
    since: 16
    inputs: {input: {shape: [2, 3], empty: true}}
    types: {V: [optional(float32), optional(string), optional(seq(float32))]}
    values: [ordinary]
  odd_shapes:  # a packed scalar fills part of one byte, and an optional that holds an empty tensor is not empty
    since: 25
    inputs: {input: {shape: []}}
    types: {V: [int4, string, optional(float32)]}
    values: [ordinary]
    vary:
      input: [[2, 0]]
  every_value:  # an odd count, with room for each bit pattern
    since: 25
    inputs: {input: {shape: [7, 37]}}
    types: {V: [narrow]}
    values: [every_value]
