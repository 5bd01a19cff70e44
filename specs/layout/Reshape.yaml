format: 1
op: Reshape
versions: [5, 13, 14, 19, 21, 23, 24, 25]
reference: reshaping.reshape
accuracy: copy
inputs:
  data: {shape: [2, 3, 34]}
attributes: {shape: [0, -1, 6]}
values: [ordinary, specials, subnormals]
enums: {allowzero: [0, 1]}
free: |
  need(prod(first) > 0)
  kept = between(0, rank) if chance(0.5) else 0
  sizes = [*first[:kept], *factors(prod(first[kept:]), between(1, 3))]
  shape = [0 if at < kept and chance(0.3) else length for at, length in enumerate(sizes)]
  unknown = between(0, 2 * len(sizes))
  shape = [-1 if at == unknown else length for at, length in enumerate(shape)]
  allowzero = None if 0 in shape else maybe(between(0, 1))
scenarios:
  regrouped:
    inputs: {data: {shape: [2, 3, 4]}}
    values: [ordinary]
    combine: zip
    vary:
      shape: [[4, 2, 3], [2, 3, 4], [-1], [2, 1, 2, 3, 1, 2], [-1, 2], [6, 4, -1], [4, 0, 2], [0, 0, 0, 1], [-1, 1, 0, 2]]
  one_element:
    values: [ordinary]
    combine: zip
    vary:
      data: [[1, 1], [], [], []]
      shape: [[], [], [1, 1], [-1]]
  empty:  # a 0 copies the input's dimension here too, and -1 may stand for 0
    values: [ordinary]
    combine: zip
    vary:
      data: [[0, 3, 4], [2, 0, 3], [2, 0], [2, 0]]
      shape: [[0, 12], [0, 0], [0, -1], [-1, 5]]
  allowzero:
    values: [ordinary]
    combine: zip
    vary:
      data: [[0, 3, 4], [2, 0], [2, 0], [2, 3, 4], [2, 3, 4], [2, 0]]
      shape: [[3, 4, 0], [0, 0], [0, 0], [4, -1], [0, -1], [0, 5, 0]]
      allowzero: [1, 1, 0, 1, 0, 1]
  allowzero_folded:
    inputs: {data: {shape: [2, 0], supply: constant}}
    attributes: {shape: [0, 0], allowzero: 1}
    values: [ordinary]
  narrow:  # an odd count, with room for each bit pattern
    since: 25
    inputs: {data: {shape: [7, 37], dtypes: [float8e5m2, int4, uint2]}}
    attributes: {shape: [37, -1]}
    values: [every_value]
  real_sizes:
    costly: true
    inputs: {data: {shape: [9, 67, 131]}}
    attributes: {shape: [0, -1, 67]}
    values: [ordinary]
