format: 1
op: ConcatFromSequence
versions: [11]
reference: sequence.concatenate
accuracy: copy
typed: {concat_result: element(S)}
inputs:
  input_sequence: {shape: [2, 5], built: true}
attributes: {axis: 1}
values: [ordinary, specials, subnormals]
enums: {new_axis: [0, 1]}
scenarios:
  # The others build the sequence in the graph, as exporters do. TVM hangs on each model that is fed one.
  fed:
    inputs: {input_sequence: {sequence: [[2, 1], [2, 4], [2, 2]], built: false}}
    attributes: {new_axis: 0}
    values: [ordinary]
  stacked:
    attributes: {new_axis: 1}
    values: [ordinary]
    vary:
      axis: [-3, -1, 0, 2]
  stacked_by_type:
    attributes: {new_axis: 1}
    types: {S: [seq(int8), seq(string)]}
    values: [ordinary]
  ragged_first:
    inputs: {input_sequence: {sequence: [[2, 3], [1, 3], [4, 3]]}}
    attributes: {axis: 0}
    values: [ordinary]
    vary:
      axis: [-2]
  ragged_middle:
    inputs: {input_sequence: {sequence: [[2, 1, 3], [2, 4, 3], [2, 2, 3]]}}
    values: [ordinary]
  ragged_last:
    inputs: {input_sequence: {sequence: [[2, 1031], [2, 1], [2, 17]]}}
    attributes: {axis: -1}
    values: [ordinary]
  empty_among_others:
    inputs: {input_sequence: {sequence: [[2, 0], [2, 3], [2, 0], [2, 1], [2, 0]]}}
    values: [ordinary]
  all_empty:
    inputs: {input_sequence: {shape: [0, 2]}}
    values: [ordinary]
    combine: zip
    vary:
      axis: [0, 1]
      new_axis: [0, 1]
  one:
    inputs: {input_sequence: {sequence: [[2, 3]]}}
    values: [ordinary]
    vary:
      new_axis: [1]
  scalars:
    inputs: {input_sequence: {shape: []}}
    attributes: {axis: 0, new_axis: 1}
    values: [ordinary]
    vary:
      axis: [-1]
  ranks:
    attributes: {axis: -1}
    values: [ordinary]
    combine: zip
    vary:
      input_sequence: [[4], [2, 1, 2, 1, 3]]
      new_axis: [0, 1]
  real_sizes:
    costly: true
    inputs: {input_sequence: {shape: [9, 67, 131]}}
    values: [ordinary]
  no_tensors:
    breaks: there is a tensor to concatenate
    inputs: {input_sequence: {sequence: []}}
  uneven:
    breaks: the other axes match
    inputs: {input_sequence: {sequence: [[2, 5], [3, 5]]}}
