format: 1
op: Compress
versions: [9, 11, 28]
reference: indexing.compress
accuracy: copy
inputs:
  input: {shape: [5, 19, 3]}
  condition: {shape: [19]}
attributes: {axis: 1}
values: [ordinary, specials, subnormals]
free: |
  axis = maybe(an_axis())
  condition = (between(1, prod(first) if axis is None else first[axis]),)
scenarios:
  axes:
    inputs: {input: {shape: [4, 4, 4]}, condition: {value: [0, 1, 0, 1], supply: runtime}}
    values: [ordinary]
    vary:
      axis: [0, 2]
  negative_axes:
    since: 11
    inputs: {input: {shape: [4, 4, 4]}, condition: {value: [1, 0, 1]}}
    attributes: {axis: -1}
    values: [ordinary]
    vary:
      axis: [-3]
  conditions:  # all, none, only the last, and shorter than the axis
    inputs: {input: {shape: [2, 4]}, condition: {value: [1, 1, 1, 1], supply: runtime}}
    values: [ordinary]
    vary:
      condition: [[0, 0, 0, 0], [0, 0, 0, 1], [1], []]
  flattened:
    attributes: {axis: null}
    values: [ordinary]
    combine: zip
    vary:
      input: [[5, 19, 3], [5, 19, 3], [1031], [2, 0]]
      condition: [[285], [70], [1031], [0]]
  shapes:
    inputs: {condition: {value: [1, 0, 1], supply: runtime}}
    values: [ordinary]
    combine: zip
    vary:
      input: [[2, 3, 1, 2, 1, 2], [0, 3]]
  strings:  # whole rows, single elements, and flattened
    since: 11
    types: {T: [string]}
    values: [specials]
    inputs: {input: {shape: [4, 4]}, condition: {value: [1, 0, 1, 1], supply: runtime}}
    vary:
      axis: [0, null]
  real_sizes:
    costly: true
    inputs: {input: {shape: [9, 1031, 19]}, condition: {shape: [1031]}}
    values: [ordinary]
