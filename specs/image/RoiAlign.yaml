format: 1
op: RoiAlign
versions: [10, 16, 22]
reference: regions.roi_align
accuracy: dot
inputs:
  X: {shape: [2, 3, 8, 10]}
  rois: {supply: runtime, value: [[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 7]]}
  batch_indices: {supply: runtime, value: [1, 0, 1]}
attributes: {output_height: 2, output_width: 3}
values: [ordinary]
enums:
  mode: [avg, max]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
free: |
  need(rank == 4 and first[0] > 0 and min(first[2:]) >= 3)
  spatial_scale, count = pick(None, None, 1.0, 0.5), between(1, 3)
  starts = [[between(2, 4 * n - 8) for n in first[:1:-1]] for _ in range(count)]  # in quarters of a pixel
  ends = [[between(at + 4, 4 * n - 4) for at, n in zip(start, first[:1:-1])] for start in starts]
  rois = [[at / 4 / (spatial_scale or 1) for at in start + end] for start, end in zip(starts, ends)]
  batch_indices = many(count, 0, first[0] - 1)
  output_height, output_width, sampling_ratio = maybe(between(1, 3)), maybe(between(1, 3)), maybe(between(0, 3))
scenarios:
  sampling:
    combine: zip
    vary:
      sampling_ratio: [0, 1, 2, 3]
      mode: [avg, null, null, null]
  shift:
    combine: zip
    vary:
      coordinate_transformation_mode: [half_pixel, output_half_pixel, output_half_pixel]
      sampling_ratio: [2, 2, 0]
  maximum:                    # the text and the operator's example conflict, and either reading passes
    attributes: {mode: max}
    vary:
      sampling_ratio: [1, 2]
  maximum_of_pixels:          # each sample lies on a pixel, with the shift of the version's default
    inputs: {X: {range: [1, 5]}}
    attributes: {mode: max, output_height: 2, output_width: 2}
    combine: zip
    vary:
      rois: [[[1, 1, 7, 5], [0, 2, 4, 8], [3, 0, 9, 4]], [[0.5, 0.5, 6.5, 4.5], [1.5, 0.5, 5.5, 6.5], [2.5, 0.5, 8.5, 4.5]]]
  whole_pixels:               # no step has to round, so that the 16-bit types have a tight bound
    inputs: {X: {range: [4, 28], multiple_of: 4, dtypes: [float16, bfloat16]}}
    attributes: {rois: [[1, 1.5, 5, 5.5], [4.5, 2, 8.5, 6], [2, 1, 6, 5]], output_width: 2, sampling_ratio: 2}
  first_pixels:               # as in the operator's example, the shift puts samples before the first centre
    since: 16
    attributes: {rois: [[0, 0, 4, 3], [0, 2, 3, 7], [2, 0, 8, 1.5]], sampling_ratio: 2}
  output_sizes:
    attributes: {output_height: null, output_width: null}
    vary:
      output_height: [7]
      output_width: [5]
  scaled:
    attributes: {rois: [[4, 4, 20, 16], [3, 5, 17, 13], [2.5, 3, 11, 15.5]], spatial_scale: 0.25}
    vary:
      spatial_scale: [0.4]
      coordinate_transformation_mode: [output_half_pixel]
  regions:                    # under a pixel wide, a point, reversed, and sticking out of the image
    attributes: {sampling_ratio: 2}
    combine: zip
    vary:
      rois:
        - [[2.25, 3.125, 2.75, 3.375], [1, 1, 7, 1.5], [4.3, 1.1, 4.9, 6.2]]
        - [[3.25, 2.5, 3.25, 2.5], [1, 1, 7, 1], [4, 1, 4, 6]]
        - [[7, 5, 1, 1], [1, 5, 7, 1], [7, 1, 1, 5]]
        - [[-3, -2, 4, 5], [5, 4, 14, 11], [0, 0, 10, 8]]
  no_regions:
    inputs: {rois: {shape: [0, 4]}, batch_indices: {shape: [0]}}
  many_regions:
    inputs:
      X: {shape: [3, 17, 6, 19]}
      rois: {value: [[1, 1, 17.3, 4.6], [1, 1, 17.3, 4.6], [2.2, 0.9, 5.1, 4.4], [9.7, 2, 16, 4.1], [1, 1, 3, 3]]}
      batch_indices: {value: [2, 0, 1, 1, 2]}
  real_sizes:
    costly: true
    inputs: {X: {shape: [9, 131, 8, 10]}, batch_indices: {value: [8, 0, 5]}}
    values: [ordinary]
