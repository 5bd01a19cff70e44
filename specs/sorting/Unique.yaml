format: 1
op: Unique
versions: [11, 28]
reference: sorting.unique
accuracy: selection
inputs:
  X: {shape: [131]}
outputs: [Y, indices, inverse_indices, counts]
values: [specials, ordinary, ties, neighbours, extremes]
enums: {sorted: [0, 1]}
free: |
  axis = maybe(an_axis())
  outputs = between(1, 4)
scenarios:
  first_occurrence:
    attributes: {sorted: 0}
    types: {T: [float32, int64, int8, bool]}
  flattened:  # every output has one axis, whatever the input's rank
    inputs: {X: {shape: [7, 19]}}
    values: [ties]
    vary:
      sorted: [0]
  first_occurrence_alone:
    inputs: {X: {shape: [7, 19]}}
    attributes: {sorted: 0}
    outputs: [Y]
  subtensors:  # few values, so that subtensors repeat and share their first elements
    inputs: {X: {range: [-1, 0], dtypes: [int64]}}
    values: [ordinary]
    combine: zip
    vary:
      X: [[19, 2, 2], [2, 19, 2], [2, 2, 19], [19, 3], [2, 19, 2], [3, 19], [19]]
      axis: [0, 1, -1, -2, 1, 1, 0]
      sorted: [null, 1, null, 0, 0, 0, 0]
  float_subtensors:  # by value and not by bits: negative numbers ascend, and the two zeros are equal
    inputs: {X: {value: [[0.0, 1], [-1, 2], [-0.0, 1], [-2, inf], [-1, -3], [-1, 2]], supply: runtime}}
    attributes: {axis: 0}
  shapes:
    values: [ties]
    combine: zip
    vary:
      X: [[], [4099], [2, 1, 2, 3, 1, 2], [2, 0], [0, 3], [1, 3]]
      axis: [null, null, null, null, 0, 0]
  empty_subtensors:  # they are all equal
    inputs: {X: {shape: [2, 1, 0]}}
    attributes: {axis: 0}
    values: [ties]
  unordered_types:  # by first occurrence, they need no order
    attributes: {sorted: 0}
    types: {T: [string, complex]}
    values: [ordinary, specials, simple]
  string_subtensors:  # element by element, and not as their strings joined
    inputs: {X: {value: [[ab, c], [a, bc], [ab, c], ["", abc], [a, b], [a, bc]], supply: runtime, dtypes: [string]}}
    attributes: {axis: 0}
    vary:
      sorted: [0]
  real_sizes:
    costly: true
    inputs: {X: {shape: [70001], range: [-2000, 2000], multiple_of: 1}}
    values: [ordinary]
