format: 1
op: SequenceConstruct
versions: [11]
reference: sequence.construct
accuracy: copy
typed: {output_sequence: seq(T)}
inputs:
  inputs_0: {shape: [3, 5]}
  inputs_1: {shape: [3, 5]}
  inputs_2: {shape: [3, 5]}
values: [ordinary, specials, subnormals]
free: |
  inputs_1 = maybe(first)
scenarios:
  one:
    inputs: {inputs_1: null, inputs_2: null}
    values: [ordinary]
    vary:
      inputs_0: [[], [0]]
  unlike:
    values: [ordinary]
    combine: zip
    vary:
      inputs_0: [[2, 3], [], [0, 3]]
      inputs_1: [[1, 3], [4], [2, 3]]
      inputs_2: [[4, 2], [2, 1, 2, 1, 2, 3], [2, 0]]
  many:
    inputs:
      inputs_3: {shape: [1]}
      inputs_4: {shape: [2]}
      inputs_5: {shape: [3]}
      inputs_6: {shape: [2]}
      inputs_7: {shape: [2]}
      inputs_8: {shape: [2]}
      inputs_9: {shape: [2]}
      inputs_10: {shape: [2]}
      inputs_11: {shape: [1031]}
    values: [ordinary]
  real_sizes:
    costly: true
    inputs: {inputs_0: {shape: [9, 67, 131]}, inputs_1: {shape: [9, 67, 131]}, inputs_2: null}
    values: [ordinary]
