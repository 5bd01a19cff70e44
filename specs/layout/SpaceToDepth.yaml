format: 1
op: SpaceToDepth
versions: [1, 13, 28]
reference:
  1: reshaping.space_to_depth_1
  13: reshaping.space_to_depth
accuracy: copy
inputs:
  input: {shape: [2, 3, 6, 10]}
attributes: {blocksize: 2}
values: [ordinary, specials, subnormals]
enums: {mode: [DCR, CRD]}
free: |
  need(rank == 4)
  blocksize = pick(*[side for side in (1, 2, 2, 2, 3) if first[2] % side == first[3] % side == 0])
scenarios:
  one_channel:  # both orders agree here, so version 1 has an answer
    until: 1
    types: {T: schema}
    inputs: {input: {shape: [2, 1, 6, 10]}}
  modes:
    since: 28
    inputs: {input: {dtypes: [float32, float64, uint8]}}
    values: [ordinary]
    combine: zip
    vary:
      mode: [DCR, CRD]
  blocks:
    values: [ordinary]
    combine: zip
    vary:
      input: [[2, 3, 2, 3], [2, 2, 6, 9], [1, 2, 4, 4], [1, 1, 4, 74], [0, 2, 4, 6], [2, 2, 0, 6]]
      blocksize: [1, 3, 4, 2, 2, 2]
  blocks_by_column:
    attributes: {mode: CRD}
    values: [ordinary]
    combine: zip
    vary:
      input: [[2, 3, 2, 3], [2, 2, 6, 9], [1, 2, 4, 4], [2, 2, 0, 6]]
      blocksize: [1, 3, 4, 2]
  strings:  # in the other order
    since: 28
    types: {T: [string]}
    values: [specials]
    attributes: {mode: CRD}
  real_sizes:
    costly: true
    inputs: {input: {shape: [9, 67, 10, 14]}}
    values: [ordinary]
