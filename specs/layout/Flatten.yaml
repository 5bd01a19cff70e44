format: 1
op: Flatten
versions: [1, 9, 11, 13, 21, 23, 24, 25]
reference: reshaping.flatten
accuracy: copy
inputs:
  input: {shape: [2, 3, 2, 17]}
values: [ordinary, specials, subnormals]
free: |
  axis = maybe(pick(between(0, rank), an_axis()))
scenarios:
  axes:
    values: [ordinary]
    vary:
      axis: [0, 1, 2, 3, 4]
  negative_axes:
    since: 11
    attributes: {axis: -1}
    values: [ordinary]
    vary:
      axis: [-3, -4]
  ranks:
    values: [ordinary]
    combine: zip
    vary:
      input: [[], [5], [5], [3, 5], [1, 1, 1], [2, 1, 2, 3, 1, 2]]
      axis: [0, 0, null, null, 2, 4]
  empty:  # the other dimension cannot be inferred from the number of elements
    values: [ordinary]
    combine: zip
    vary:
      input: [[0, 3, 4], [2, 0, 3], [2, 0, 3], [2, 0, 3], [2, 0, 3]]
      axis: [null, 0, 1, 2, 3]
  narrow:  # an odd count, with room for each bit pattern
    since: 25
    inputs: {input: {shape: [7, 1, 37], dtypes: [float8e5m2, int4, uint2]}}
    values: [every_value]
  real_sizes:
    costly: true
    inputs: {input: {shape: [9, 67, 11, 13]}}
    values: [ordinary]
