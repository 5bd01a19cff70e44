format: 1
op: TopK
versions: [1, 10, 11, 24]
reference: sorting.top_k
accuracy: selection
inputs:
  X: {shapes: any}
  K: {value: [3]}
values: [ordinary, ties, specials, neighbours, extremes]
vary:
  largest: [0]
enums: {largest: [0, 1], sorted: [0, 1]}
free: |
  axis = maybe(an_axis())
  K = [between(1, first[-1 if axis is None else axis])]
scenarios:
  axes:
    inputs: {X: {shape: [4, 5, 6]}}
    values: [ordinary, ties]
    vary:
      axis: [0, 1, 2]
      largest: [0, 1]
  negative_axes:
    since: 11
    inputs: {X: {shape: [4, 5, 6]}}
    values: [ordinary, ties]
    vary:
      axis: [-1, -3]
  counts:
    checker: {11: choices.top_k_in_any_order}
    values: [ordinary, ties]
    vary:
      K: [[1], [2], [17], [29]]
      sorted: [0, 1]
  long:
    inputs: {X: {shape: [2, 1031]}}
    values: [ordinary, ties]
    vary:
      K: [[1], [70], [1000]]
      largest: [0]
  odd_shapes:
    inputs: {K: {value: [1]}}
    values: [ordinary]
    vary:
      X: [[1], [3, 1], [0, 3], [2, 1, 3, 2, 2], [2, 1, 2, 3, 1, 2]]
  unsorted:
    since: 11
    checker: choices.top_k_in_any_order
    inputs: {X: {dtypes: schema}}
    attributes: {sorted: 0}
    values: [ordinary, ties, extremes]
  unsorted_axes:  # a partial sort takes over from a heap as k grows
    since: 11
    checker: choices.top_k_in_any_order
    attributes: {sorted: 0}
    values: [ordinary, ties]
    combine: zip
    vary:
      X: [[4, 5, 6], [4, 5, 6], [2, 1031], [2, 1031], [2, 1031]]
      axis: [0, -2, null, null, null]
      K: [[3], [5], [4], [70], [1000]]
      largest: [0, 1, 0, 1, 0]
  real_sizes:  # a vocabulary, and many of many
    costly: true
    values: [ordinary]
    combine: zip
    vary:
      X: [[9, 131101], [67, 1031]]
      K: [[5], [259]]
