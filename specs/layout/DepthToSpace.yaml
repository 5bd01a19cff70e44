format: 1
op: DepthToSpace
versions: [1, 11, 13, 28]
reference:
  1: reshaping.depth_to_space_1
  11: reshaping.depth_to_space
accuracy: copy
inputs:
  input: {shape: [2, 12, 3, 5]}
attributes: {blocksize: 2}
values: [ordinary, specials, subnormals]
enums: {mode: [DCR, CRD]}
free: |
  need(rank == 4)
  blocksize = pick(*[side for side in (1, 2, 2, 2, 3, 4) if first[1] % (side * side) == 0])
scenarios:
  one_channel:  # both orders agree here, so version 1 has an answer
    until: 1
    types: {T: schema}
    inputs: {input: {shape: [2, 4, 3, 5]}}
  modes:
    since: 11
    inputs: {input: {dtypes: [float32, float64, uint8]}}
    values: [ordinary]
    combine: zip
    vary:
      mode: [DCR, CRD]
  blocks:
    values: [ordinary]
    combine: zip
    vary:
      input: [[2, 3, 2, 3], [2, 18, 2, 3], [1, 32, 1, 1], [1, 4, 2, 37], [0, 8, 2, 3], [2, 8, 0, 3]]
      blocksize: [1, 3, 4, 2, 2, 2]
  blocks_by_column:
    attributes: {mode: CRD}
    values: [ordinary]
    combine: zip
    vary:
      input: [[2, 3, 2, 3], [2, 18, 2, 3], [1, 32, 1, 1], [1, 8, 2, 37], [2, 8, 3, 0]]
      blocksize: [1, 3, 4, 2, 2]
  strings:  # in the other order
    since: 11
    types: {T: [string]}
    values: [specials]
    attributes: {mode: CRD}
  real_sizes:
    costly: true
    inputs: {input: {shape: [9, 268, 5, 7]}}
    values: [ordinary]
