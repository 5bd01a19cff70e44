format: 1
op: AffineGrid
versions: [20]
reference: grids.affine_grid
accuracy: dot
inputs:
  theta: {shape: [2, 2, 3]}
attributes: {size: [2, 3, 4, 5]}
values: [ordinary, simple]
vary:
  align_corners: [1]
enums: {align_corners: [0, 1]}
scenarios:
  volume:
    inputs: {theta: {shape: [2, 3, 4]}}
    attributes: {size: [2, 1, 3, 4, 5]}
    vary:
      align_corners: [0, 1]
  sizes:                      # one image, axes of one pixel, a ragged tail, and an empty batch
    combine: zip
    vary:
      theta: [[1, 2, 3], [3, 2, 3], [3, 2, 3], [1, 3, 4], [1, 3, 4], [2, 2, 3], [0, 2, 3]]
      size: [[1, 1, 2, 2], [3, 2, 1, 4], [3, 2, 1, 4], [1, 2, 1, 3, 1], [1, 2, 1, 3, 2], [2, 1, 7, 67], [0, 1, 2, 3]]
      align_corners: [1, 0, 1, 0, 1, 0, 0]
  awkward_steps:              # lengths at which adding a rounded step again and again overshoots or stops short
    inputs: {theta: {shape: [2, 2, 3]}}
    combine: zip
    vary:
      size: [[2, 1, 49, 3], [2, 1, 3, 50]]
      align_corners: [0, 1]
  real_sizes:
    costly: true
    inputs: {theta: {shape: [9, 2, 3]}}
    attributes: {size: [9, 3, 67, 67]}
    values: [ordinary]
