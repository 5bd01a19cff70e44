format: 1
op: SequenceErase
versions: [11]
reference: sequence.erase
accuracy: copy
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
      position: [-4, -3, -2, -1, 0, 2, 3, null]
  int32_position:
    types: {S: [seq(float32)], I: [int32]}
    values: [ordinary]
    vary:
      position: [-3, -1, 0, 2]
  to_empty:
    inputs: {input_sequence: {sequence: [[2, 3]]}, position: {value: 0}}
    values: [ordinary]
    vary:
      position: [-1, null]
  mixed_ranks:
    inputs: {input_sequence: {sequence: [[], [2, 0], [4], [2, 1, 2]]}}
    values: [ordinary]
    vary:
      position: [0, null]
  built:
    inputs: {input_sequence: {built: true}, position: {optional: true}}
    values: [ordinary]
    vary:
      position: [-3, -1, 0, 2]
  built_to_one:
    inputs: {input_sequence: {sequence: [[2, 3], [4]], built: true}}
    values: [ordinary]
  built_to_empty:
    inputs: {input_sequence: {sequence: [[2, 3]], built: true}, position: null}
    values: [ordinary]
  real_sizes:
    costly: true
    inputs: {input_sequence: {shape: [9, 67, 131]}}
    values: [ordinary]
  nothing_to_erase:
    breaks: a position lies in the accepted range
    inputs: {input_sequence: {sequence: []}, position: {value: 0, supply: runtime}}
