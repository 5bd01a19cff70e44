format: 1
op: SequenceInsert
versions: [11]
reference: sequence.insert
accuracy: copy
typed: {tensor: element(S)}
inputs:
  input_sequence: {shape: [3, 5]}
  tensor: {shape: [3, 5]}
  position: {value: 1}
values: [ordinary, specials, subnormals]
must_reject:
  a position lies in the accepted range: It is an error if any of the index values are out of bounds.
scenarios:
  positions:
    inputs: {input_sequence: {sequence: [[2, 3], [1, 3], [4, 3]]}}
    values: [ordinary]
    vary:
      position: [-3, -2, -1, 0, 2, 3, null]
  int32_position:
    types: {S: [seq(float32)], I: [int32]}
    values: [ordinary]
    vary:
      position: [-3, -1, 0, 3]
  into_empty:
    inputs: {input_sequence: {sequence: []}, position: {value: 0, optional: true}}
    values: [ordinary]
  into_one:
    inputs: {input_sequence: {sequence: [[3, 5]]}}
    values: [ordinary]
    vary:
      position: [-1, 0, null]
  other_shapes:
    values: [ordinary]
    vary:
      tensor: [[], [0, 5], [2, 1, 2, 1, 2, 3]]
  mixed_ranks:
    inputs: {input_sequence: {sequence: [[], [2, 0], [4], [2, 1, 2]]}}
    values: [ordinary]
  built:
    inputs: {input_sequence: {sequence: [[3, 5], [3, 5]], built: true}, position: {optional: true}}
    values: [ordinary]
    vary:
      position: [-2, -1, 0, 2]
  built_empty:
    inputs: {input_sequence: {sequence: [], built: true}, position: {value: 0}}
    types: {S: [seq(float32), seq(int64)], I: [int64]}
    values: [ordinary]
    vary:
      position: [null]
  real_sizes:
    costly: true
    inputs: {input_sequence: {shape: [9, 67, 131]}, tensor: {shape: [9, 67, 131]}}
    values: [ordinary]
