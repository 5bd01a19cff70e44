format: 1
op: Expand
versions: [8, 13]
reference: reshaping.expand
accuracy: copy
inputs:
  input: {shape: [3, 1, 19]}
attributes: {shape: [2, 3, 4, 19]}
values: [ordinary, specials, subnormals]
free: |
  shape = list(pick(first, beside(first), (between(1, 3), *[between(1, 3) if n == 1 else n for n in first])))
scenarios:
  stretched:
    values: [ordinary]
    combine: zip
    vary:
      input: [[3, 1], [1, 3], [3], [1, 1], [3, 1], [2, 1, 3, 1, 2, 1]]
      shape: [[3, 67], [5, 3], [3, 3, 3], [3, 4], [3, 1], [2, 2, 3, 3, 2, 2]]
  ones_in_shape:  # they keep the input's dimension
    inputs: {input: {shape: [3, 1]}}
    values: [ordinary]
    combine: zip
    vary:
      shape: [[1, 4], [1, 1], [2, 1, 6], [1, 1, 1, 1]]
  shorter_shape:
    inputs: {input: {shape: [2, 3, 1]}}
    values: [ordinary]
    combine: zip
    vary:
      shape: [[4], [1], [3, 3], []]
  scalar:
    inputs: {input: {shape: []}}
    values: [ordinary]
    combine: zip
    vary:
      shape: [[], [1], [2, 3]]
  empty:  # 1 against 0 gives 0, from either side
    values: [ordinary]
    combine: zip
    vary:
      input: [[1, 3], [0, 1], [0, 1], [3]]
      shape: [[0, 3], [0, 4], [1, 4], [0, 3]]
  strings:  # single elements repeated, a scalar, and nothing to do
    since: 13
    types: {T: [string]}
    values: [specials]
    combine: zip
    vary:
      input: [[13, 1], [], [3, 5]]
      shape: [[2, 13, 5], [2, 3], [1, 5]]
  real_sizes:
    costly: true
    inputs: {input: {shape: [67, 1, 131]}}
    attributes: {shape: [9, 67, 3, 131]}
    values: [ordinary]
