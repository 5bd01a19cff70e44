format: 1
op: Unsqueeze
versions: [1, 11, 13, 21, 23, 24, 25]
reference: reshaping.unsqueeze
accuracy: copy
inputs:
  data: {shape: [3, 2, 19]}
attributes: {axes: [0, 4]}
values: [ordinary, specials, subnormals]
free: |
  count = between(1, 2)
  need(rank + count <= 6)
  axes = some_axes(count, rank + count)
  axes = axes if version >= 11 else sorted(axes)  # only then does the text allow any order
must_reject:
  axes holds no duplicate entries: It is an error if it contains duplicates.
scenarios:
  axes:
    values: [ordinary]
    combine: zip
    vary:
      axes: [[1], [3], [1, 2], [2, 4, 5]]
  any_order:
    since: 11
    values: [ordinary]
    combine: zip
    vary:
      axes: [[3, 1], [5, 0, 2]]
  negative_axes:  # they count from the back of the output
    since: 11
    values: [ordinary]
    combine: zip
    vary:
      axes: [[-1], [-4], [-2, -1], [-5, -2], [-4, 3]]
  ranks:
    values: [ordinary]
    combine: zip
    vary:
      data: [[], [], [1], [2, 0], [2, 1, 2, 3, 2]]
      axes: [[0], [0, 1], [1], [1], [3]]
  no_axes:
    since: 13
    attributes: {axes: []}
    values: [ordinary]
  narrow:  # an odd count, with room for each bit pattern
    since: 25
    inputs: {data: {shape: [7, 1, 37], dtypes: [float8e5m2, int4, uint2]}}
    values: [every_value]
  real_sizes:
    costly: true
    inputs: {data: {shape: [9, 67, 131]}}
    values: [ordinary]
