format: 1
op: Split
versions: [2, 11, 13, 18]
reference:
  2: layout.split
  18: layout.split_18
accuracy: copy
inputs:
  input: {shape: [6, 3, 21]}
attributes: {axis: 2, split: [3, 17, 1]}
outputs: [outputs_0, outputs_1, outputs_2]
values: [ordinary, specials, subnormals]
free: |
  axis = an_axis()
  outputs = between(1, 3)
  cuts = [0, *sorted(many(outputs - 1, 0, first[axis])), first[axis]]
  is_even = first[axis] % outputs == 0 or version >= 18
  split = None if is_even and chance(0.5) else [end - start for start, end in zip(cuts, cuts[1:])]
  need(version >= 11 or 0 not in (split or [first[axis]]))  # only then does the text allow an empty part
  num_outputs = None if split else outputs
scenarios:
  axes:
    inputs: {input: {shape: [6, 6, 6]}}
    attributes: {split: [1, 3, 2], axis: null}
    values: [ordinary]
    vary:
      axis: [0, 1]
  negative_axes:
    since: 11
    inputs: {input: {shape: [6, 6, 6]}}
    attributes: {split: [1, 3, 2], axis: -1}
    values: [ordinary]
    vary:
      axis: [-2, -3]
  empty_parts:
    since: 11
    values: [ordinary]
    combine: zip
    vary:
      split: [[0, 20, 1], [4, 0, 17], [4, 17, 0], [0, 0, 21]]
  ranks:
    attributes: {axis: 0, split: [2, 3]}
    outputs: [outputs_0, outputs_1]
    values: [ordinary]
    vary:
      input: [[5], [5, 1], [5, 0], [5, 1, 2, 3, 1, 2]]
  empty_axis:
    since: 11
    inputs: {input: {shape: [2, 0]}}
    attributes: {axis: 1, split: [0, 0, 0]}
    values: [ordinary]
  one_output:
    attributes: {split: [21]}
    outputs: [outputs_0]
    values: [ordinary]
  many:
    attributes: {split: [1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2]}
    outputs: [outputs_0, outputs_1, outputs_2, outputs_3, outputs_4, outputs_5, outputs_6, outputs_7, outputs_8,
              outputs_9, outputs_10]
    values: [ordinary]
  equal_parts:
    until: 13
    attributes: {split: null}
    values: [ordinary]
    vary:
      axis: [null, 1]
  one_equal_part:
    until: 13
    attributes: {split: null}
    outputs: [outputs_0]
    values: [ordinary]
  num_outputs:  # 7 gives 3, 3, 1 where numpy's array_split gives 3, 2, 2. Of 4 and of 2, nothing is left for the last
    attributes: {split: null, num_outputs: 3, axis: 1}
    inputs: {input: {shape: [2, 6]}}
    values: [ordinary]
    vary:
      input: [[2, 3], [2, 7], [2, 8], [2, 4], [2, 2], [2, 0], [0, 7], [2, 100, 3]]
  num_outputs_on_other_axes:
    attributes: {split: null, num_outputs: 4, axis: null}
    inputs: {input: {shape: [10, 2, 7]}}
    outputs: [outputs_0, outputs_1, outputs_2, outputs_3]
    values: [ordinary]
    vary:
      axis: [-1]
  num_outputs_of_one:
    attributes: {split: null, num_outputs: 1}
    outputs: [outputs_0]
    values: [ordinary]
  strings:  # whole rows, with an empty part
    since: 18
    types: {T: [string]}
    values: [specials]
    inputs: {input: {shape: [5, 3]}}
    attributes: {axis: 0, split: [2, 0, 3]}
  real_sizes:
    costly: true
    values: [ordinary]
    combine: zip
    vary:
      input: [[9, 7, 1103], [9, 131, 67]]
      axis: [2, 1]
      split: [[1031, 5, 67], [64, 1, 66]]
