format: 1
op: SequenceAt
versions: [11]
reference: sequence.at
accuracy: copy
typed: {tensor: element(S)}
inputs:
  input_sequence: {shape: [3, 5]}
  position: {value: 1}
values: [ordinary, specials, subnormals]
must_reject:
  a position lies in the accepted range: It is an error if any of the index values are out of bounds.
scenarios:
  positions:
    inputs: {input_sequence: {sequence: [[2, 3], [1, 3], [4, 3], [3, 3]]}}
    values: [ordinary]
    vary:
      position: [-4, -3, -2, -1, 0, 2, 3]
  int32_position:
    types: {S: [seq(float32)], I: [int32]}
    values: [ordinary]
    vary:
      position: [-3, -1, 0, 2]
  one:
    inputs: {input_sequence: {sequence: [[2, 3]]}, position: {value: 0}}
    values: [ordinary]
    vary:
      position: [-1]
  mixed_ranks:
    inputs: {input_sequence: {sequence: [[], [2, 0], [4], [2, 1, 2, 1, 2, 3]]}}
    values: [ordinary]
    vary:
      position: [0, 2, 3]
  built:
    inputs: {input_sequence: {sequence: [[2, 3], [], [2, 3]], built: true}}
    values: [ordinary]
    vary:
      position: [-3, -1, 2]
  real_sizes:
    costly: true
    inputs: {input_sequence: {shape: [9, 67, 131]}}
    values: [ordinary]
