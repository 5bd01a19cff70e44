format: 1
op: SequenceLength
versions: [11]
reference: sequence.length
accuracy: exact
inputs:
  input_sequence: {shape: [2, 5]}
values: [ordinary]
scenarios:
  empty:
    inputs: {input_sequence: {sequence: []}}
    types: {S: [seq(float32), seq(int64), seq(string)]}
  one:
    inputs: {input_sequence: {sequence: [[2, 5]]}}
  unlike:
    inputs: {input_sequence: {sequence: [[2, 3], [], [7], [1, 2, 2]]}}
  of_empty_tensors:
    inputs: {input_sequence: {sequence: [[0], [0]]}}
  long:
    inputs:
      input_sequence: {sequence: [[], [], [], [], [], [], [], [], [], [], [], [], [], [], [], [], []]}
  built:
    inputs: {input_sequence: {sequence: [[2, 3], [], [0]], built: true}}
  built_empty:
    inputs: {input_sequence: {sequence: [], built: true}}
  real_sizes:
    costly: true
    inputs: {input_sequence: {shape: [9, 67, 131]}}
    values: [ordinary]
