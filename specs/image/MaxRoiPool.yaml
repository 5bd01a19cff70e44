format: 1
op: MaxRoiPool
versions: [1, 22]
reference: regions.max_roi_pool
accuracy: selection
# The text does not say where a bin ends. The required cases are those in which no maximum lies on an edge.
inputs:
  X: {shape: [2, 3, 9, 16], range: [2, 6]}
  rois: {supply: runtime, value: [[1, 1, 0, 12, 7], [0, 4, 1, 15, 8]]}
attributes: {pooled_shape: [2, 3]}
values: [ordinary]
scenarios:
  bins:
    vary:
      pooled_shape: [[1, 1], [1, 4], [9, 16]]
  scaled:
    attributes: {pooled_shape: [1, 2]}
    combine: zip
    vary:
      spatial_scale: [0.25, 0.3, 2]
      rois: [[[1, 8, 4, 44, 24], [0, 20, 12, 60, 28]], [[1, 8, 4, 44, 24], [0, 14, 9, 48, 25]], [[1, 1, 1, 6, 3], [0, 2, 0, 7, 4]]]
  regions:                    # the whole image, more than that, side by side, one pixel, and wholly outside
    attributes: {pooled_shape: [1, 1]}
    combine: zip
    vary:
      rois:
        - [[0, 0, 0, 15, 8], [1, 0, 0, 16, 9]]
        - [[0, -3, -2, 5, 4], [1, 10, 5, 30, 20]]
        - [[1, 0, 0, 3, 3], [1, 6.5, 4.25, 11.75, 7.5]]
        - [[0, 3, 4, 3, 4], [1, 15, 8, 15, 8]]
        - [[0, 20, 20, 24, 24], [1, 1, 1, 5, 5]]
  negative:                   # a maximum that starts from 0, or from the smallest positive number, is wrong here
    inputs:
      X: {supply: runtime, value: [[[[-1.2345678, -7, -9], [-3, -4, -8], [-6, -5, -9]], [[-9, -8, -7], [-6, -2.7182817, -5], [-4, -3, -9]]]]}
      rois: {value: [[0, 0, 0, 2, 2]]}
    attributes: {pooled_shape: [1, 1]}
  no_regions:
    inputs: {rois: {shape: [0, 5]}}
  many_channels:
    inputs: {X: {shape: [2, 17, 9, 16]}}
  real_sizes:
    costly: true
    inputs: {X: {shape: [9, 67, 9, 16]}, rois: {value: [[8, 0, 0, 15, 8], [0, 0, 0, 16, 9]]}}
    attributes: {pooled_shape: [1, 1]}
    values: [ordinary]
