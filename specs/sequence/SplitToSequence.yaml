format: 1
op: SplitToSequence
versions: [11, 24]
reference: sequence.split
accuracy: copy
typed: {output_sequence: seq(T)}
inputs:
  input: {shape: [3, 5]}
  split: {value: [2, 3]}
attributes: {axis: 1}
values: [ordinary, specials, subnormals]
enums: {keepdims: [0, 1]}
free: |
  axis = an_axis()
  split = maybe(between(1, first[axis]))
scenarios:
  without_split:
    inputs: {input: {shape: [2, 3, 4]}, split: null}
    attributes: {axis: null}
    values: [ordinary]
    combine: zip
    vary:
      axis: [null, 1, -1, -2]
      keepdims: [null, 1, 0, 0]
  without_split_by_type:
    inputs: {input: {shape: [3, 2], dtypes: [int8, string]}, split: null}
    attributes: {keepdims: 0}
    values: [ordinary]
  # Only the axis that is split goes, whatever other axes of 1 there are.
  dropped_axis:
    inputs: {split: null}
    attributes: {axis: 0, keepdims: 0}
    values: [ordinary]
    combine: zip
    vary:
      input: [[3], [1], [1, 3], [2, 1, 1], [2, 0], [2, 1, 2, 1, 2, 3]]
  chunks:
    inputs: {input: {shape: [2, 6]}, split: {value: 2}}
    values: [ordinary]
    vary:
      split: [1, 4, 6, 7]
  lengths:
    inputs: {input: {shape: [2, 6]}, split: {value: [1, 3, 2]}}
    values: [ordinary]
    vary:
      split: [[6], [3, 3]]
  keepdims_ignored:
    inputs: {input: {shape: [2, 3]}, split: {value: 1, optional: true}}
    attributes: {keepdims: 0}
    values: [ordinary]
    vary:
      split: [2, [1, 1, 1], [2, 1]]
  axes:
    inputs: {input: {shape: [3, 3, 3]}}
    attributes: {axis: null}
    values: [ordinary]
    combine: zip
    vary:
      axis: [null, 2, -2, -3]
      split: [[2, 1], 2, [1, 2], 2]
  int32_split:
    types: {T: [float32], I: [int32]}
    values: [ordinary]
    vary:
      split: [3]
  odd_shapes:
    values: [ordinary]
    combine: zip
    vary:
      input: [[0, 5], [2, 1031]]
      split: [[2, 3], 500]
  empty_parts:
    values: [ordinary]
    combine: zip
    vary:
      input: [[3, 5], [3, 0], [3, 0]]
      split: [[2, 0, 3], 2, null]
  real_sizes:
    costly: true
    inputs: {input: {shape: [9, 131, 67]}, split: {value: [64, 67]}}
    values: [ordinary]
