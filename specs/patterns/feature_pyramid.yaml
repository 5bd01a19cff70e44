# A detector's neck keeps a vectorised layout through Resize, a sum, a normalisation and a pool, and leaves it by a
# Transpose.
format: 1
pattern: feature_pyramid
variations: false
graph: |
  coarse = Conv(x, w)
  enlarged = Resize<mode = $mode, coordinate_transformation_mode = $grid, nearest_mode = "floor">(coarse, , scales)
  lateral = Conv(fine, w)
  total = Add(enlarged, lateral)
  normal = BatchNormalization(total, scale, shift, mean, variance)
  pooled = AveragePool<kernel_shape = [2, 2], pads = [1, 0, 0, 1]>(normal)
  y = Transpose<perm = [0, 2, 3, 1]>(pooled)
inputs:
  x: {shape: [1, 16, 2, 2]}
  fine: {shape: [1, 16, 4, 4]}
  w: {shape: [16, 16, 1, 1], supply: constant}
  scales: {value: [1, 1, 2, 2]}
  scale: {shape: [16], supply: constant}
  shift: {shape: [16], supply: constant}
  mean: {shape: [16], supply: constant}
  variance: {shape: [16], range: [0.5, 2], supply: constant}
types: {T: [float32]}
values: [ordinary]
attributes: {mode: nearest, grid: asymmetric}
scenarios:
  bilinear:
    attributes: {mode: linear}
    vary:
      grid: [half_pixel, align_corners]
