format: 1
op: Squeeze
versions: [1, 11, 13, 21, 23, 24, 25]
reference:
  1: reshaping.squeeze_by_attribute
  13: reshaping.squeeze
accuracy: copy
inputs:
  data: {shape: [1, 3, 1, 19, 1]}
attributes: {axes: [0, 2]}
values: [ordinary, specials, subnormals]
free: |
  ones = [at for at in range(rank) if first[at] == 1]
  axes = [spelled(at) for at in shuffled(ones)[: between(1, len(ones))]] if ones and chance(0.85) else None
  axes = sorted(axes) if axes and version < 11 else axes
must_reject:
  a squeezed axis has the size 1: If an axis is selected with shape entry not equal to one, an error is raised.
scenarios:
  axes:
    values: [ordinary]
    combine: zip
    vary:
      axes: [[0], [4], [0, 2, 4], []]
  any_order:  # version 1's shape inference takes the axes to be sorted
    since: 11
    values: [ordinary]
    combine: zip
    vary:
      axes: [[4, 0], [2, 4, 0]]
  negative_axes:
    since: 11
    values: [ordinary]
    combine: zip
    vary:
      axes: [[-1], [-5], [-3, -1], [-1, 0]]
  ranks:
    values: [ordinary]
    combine: zip
    vary:
      data: [[1], [1, 1], [2, 1, 2, 3, 1, 2], [1, 0, 1]]
      axes: [[0], [0, 1], [1, 4], [2]]
  all_axes:
    attributes: {axes: null}
    values: [ordinary]
    vary:
      data: [[], [1, 1, 1], [2, 3], [1, 0, 1, 2]]
  narrow:  # an odd count, with room for each bit pattern
    since: 25
    inputs: {data: {shape: [1, 7, 1, 37], dtypes: [float8e5m2, int4, uint2]}}
    values: [every_value]
  real_sizes:
    costly: true
    inputs: {data: {shape: [1, 67, 1, 1031, 1]}}
    values: [ordinary]
