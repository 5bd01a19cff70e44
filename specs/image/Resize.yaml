format: 1
op: Resize
versions: [10, 11, 13, 18, 19]
reference:
  10: resize.resize_10
  11: resize.resize_11
  13: resize.resize_13
  19: resize.resize
accuracy: copy                # nearest moves data; each scenario that interpolates says `dot`
inputs:
  X: {shape: [2, 3, 4, 5]}
attributes: {scales: [1, 1, 2, 3]}
types: {T2: [float32]}
values: [ordinary, specials]
vary:
  roi: [[]]                   # opset 11 cannot leave it out
enums:
  mode: {10: [nearest, linear], 11: [nearest, linear, cubic]}
  coordinate_transformation_mode:
    11: [half_pixel, pytorch_half_pixel, align_corners, asymmetric, tf_half_pixel_for_nn, tf_crop_and_resize]
    13: [half_pixel, pytorch_half_pixel, align_corners, asymmetric, tf_crop_and_resize]
    19: [half_pixel, half_pixel_symmetric, pytorch_half_pixel, align_corners, asymmetric, tf_crop_and_resize]
  nearest_mode: [round_prefer_floor, round_prefer_ceil, floor, ceil]
  keep_aspect_ratio_policy: [stretch, not_larger, not_smaller]
  exclude_outside: [0, 1]
  antialias: [0, 1]
free: |
  need(rank >= 1 and prod(first) > 0)
  axes = some_axes() if version >= 18 and chance(0.4) else None
  moved = axes or list(range(rank))
  ratios = [pick(1, 2, 2, 3, 0.5, 1.5, 0.75) if at % rank >= rank - 2 else 1 for at in moved]
  ratios = [factor if factor * first[at] >= 1 else 1 for at, factor in zip(moved, ratios)]
  scales = ratios if version < 11 or chance(0.55) else None
  sizes = None if scales else [first[at] if factor == 1 else between(1, 7) for at, factor in zip(moved, ratios)]
  roi = [] if version == 11 else None
  scales = [] if sizes and version == 11 else scales
  keep_aspect_ratio_policy = pick(None, None, 'not_larger', 'not_smaller') if sizes and axes else None
  mode = pick(None, 'nearest', 'linear', 'linear', 'cubic' if version >= 11 else 'linear')
  antialias = 1 if mode in ('linear', 'cubic') and chance(0.15) else None
  exclude_outside = maybe(between(0, 1)) if mode == 'cubic' else None
must_reject:
  scales and sizes are not both given: One of 'scales' and 'sizes' MUST be specified and it is an error if both are specified.
scenarios:
  unstated_coordinates:
    until: 10
    accuracy: dot
    values: [ordinary]
    combine: all
    vary:
      mode: [nearest, linear]
      scales: [[1, 1, 2, 2], [1, 1, 0.5, 0.75], [1, 1, 1, 1]]
  length_rounds_down:         # of one pixel, so that no convention matters
    accuracy: dot
    inputs: {X: {shape: [2, 3, 1, 1]}}
    attributes: {scales: [1, 1, 2.75, 3.5]}
    values: [ordinary]
    vary:
      mode: [linear]
  nearest:                    # one axis up and one down, with coordinates that are whole, halfway, and neither
    since: 11
    inputs: {X: {shape: [1, 2, 3, 8]}}
    attributes: {mode: nearest, scales: [1, 1, 4, 0.5]}
    values: [ordinary]
    combine: all
    vary:
      coordinate_transformation_mode: [half_pixel, asymmetric]
      nearest_mode: [round_prefer_floor, round_prefer_ceil, floor, ceil]
  nearest_corners:
    since: 11
    inputs: {X: {shape: [1, 2, 4, 7]}}
    attributes: {coordinate_transformation_mode: align_corners, scales: [1, 1, 3.25, 1]}
    values: [ordinary]
    vary:
      nearest_mode: [round_prefer_ceil, floor, ceil]
  nearest_as_exported:        # by PyTorch, to sizes that are no multiple of the input's
    since: 13
    inputs: {X: {shape: [1, 2, 5, 7]}}
    attributes: {scales: null, sizes: [1, 2, 8, 3], coordinate_transformation_mode: asymmetric, nearest_mode: floor}
    values: [ordinary]
    vary:
      sizes: [[1, 2, 15, 67], [1, 2, 1, 1]]
  nearest_for_tensorflow:
    since: 11
    until: 11
    inputs: {X: {shape: [3, 8]}}
    attributes: {coordinate_transformation_mode: tf_half_pixel_for_nn, scales: [2, 0.5]}
    values: [ordinary]
    vary:
      nearest_mode: [round_prefer_ceil, floor, ceil]
  nearest_for_tensorflow_images:
    since: 11
    until: 11
    inputs: {X: {shape: [2, 2, 3, 8]}}
    attributes: {coordinate_transformation_mode: tf_half_pixel_for_nn, nearest_mode: floor, scales: [1, 1, 2, 0.5]}
    values: [ordinary]
  half_pixel_on_kept_axes:  # this mode alone moves an axis whose scale is 1
    since: 11
    until: 11
    inputs: {X: {shape: [1, 3, 2, 2]}}
    attributes: {coordinate_transformation_mode: tf_half_pixel_for_nn, nearest_mode: ceil, scales: [1, 1, 2, 2]}
    values: [ordinary]
  linear_types:
    since: 11
    accuracy: dot
    inputs: {X: {shape: [2, 2, 3, 8], dtypes: [float32, float16, bfloat16, float64]}}
    attributes: {mode: linear, scales: [1, 1, 2, 0.5]}
    values: [ordinary]
  linear_integers:            # multiples of 16, whose averages in sixteenths are whole
    since: 11
    inputs:
      X: {shape: [1, 2, 3, 4], dtypes: [int8, uint8, int32], edges: [0, 16, 48, 96, 112, -32, -128, 176, 240]}
    attributes: {mode: linear, scales: [1, 1, 2, 2]}
    values: [ordinary, edges]
  linear_thirds:              # between whole numbers no result is a half, so it can be quantized with its input's scale
    since: 11
    accuracy: dot
    inputs: {X: {shape: [1, 2, 3, 4]}}
    attributes: {mode: linear, scales: [1, 1, 3, 3]}
    values: [ordinary]
  cubic_integers:             # multiples of 32, whose cubic averages halfway between two pixels are whole
    since: 11
    inputs: {X: {value: [[0, 32, 96, 64], [128, 32, 0, 96]], dtypes: [int32], supply: runtime}}
    attributes: {mode: cubic, scales: [1, 0.5]}
    values: [ordinary]
  linear:
    since: 11
    accuracy: dot
    inputs: {X: {shape: [1, 2, 4, 8]}}
    attributes: {mode: linear, scales: [1, 1, 1.75, 0.375]}
    values: [ordinary]
    vary:
      coordinate_transformation_mode: [half_pixel_symmetric, pytorch_half_pixel, align_corners, asymmetric]
  cubic_types:
    since: 11
    accuracy: dot
    inputs: {X: {shape: [2, 2, 4, 8], dtypes: [float32, float16, bfloat16, float64]}}
    attributes: {mode: cubic, scales: [1, 1, 2, 0.5]}
    values: [ordinary]
  cubic:
    since: 11
    accuracy: dot
    inputs: {X: {shape: [1, 2, 4, 8]}}
    attributes: {mode: cubic, scales: [1, 1, 1.75, 0.75]}
    values: [ordinary]
    combine: zip
    vary:
      coordinate_transformation_mode: [null, null, null, align_corners, asymmetric, asymmetric, pytorch_half_pixel]
      cubic_coeff_a: [null, -0.5, null, null, null, -0.5, -1]
      exclude_outside: [null, 0, 1, 1, 0, 1, null]
  attributes_of_other_modes:  # they must change nothing
    since: 11
    accuracy: dot
    inputs: {X: {shape: [1, 2, 4, 8]}}
    attributes: {mode: linear, scales: [1, 1, 1.75, 0.375]}
    values: [ordinary]
    combine: zip
    vary:
      nearest_mode: [ceil, null]
      cubic_coeff_a: [-0.25, null]
      extrapolation_value: [9, null]
      exclude_outside: [null, 1]
  to_one_pixel:               # where pytorch_half_pixel departs from half_pixel
    since: 13
    accuracy: dot
    inputs: {X: {shape: [1, 2, 5, 6]}}
    attributes: {scales: null, sizes: [1, 2, 1, 4]}
    values: [ordinary]
    combine: zip
    vary:
      mode: [linear, linear, cubic, nearest, linear]
      coordinate_transformation_mode: [half_pixel, pytorch_half_pixel, pytorch_half_pixel, pytorch_half_pixel, align_corners]
  sizes:
    since: 13
    accuracy: dot
    inputs: {X: {shape: [2, 3, 5, 7]}}
    attributes: {scales: null, mode: linear, sizes: [2, 3, 9, 4]}
    values: [ordinary]
    vary:
      sizes: [[2, 3, 5, 7]]
  sizes_beside_empty_scales:
    since: 11
    until: 11
    accuracy: dot
    inputs: {X: {shape: [2, 3, 5, 7]}}
    attributes: {scales: [], sizes: [2, 3, 8, 3]}
    values: [ordinary]
    vary:
      mode: [linear, cubic]
  fractional_width:
    since: 19
    accuracy: dot
    inputs: {X: {shape: [1, 1, 3, 5]}}
    attributes: {mode: linear, scales: [1, 1, 1.5, 0.75]}
    values: [ordinary]
    vary:
      coordinate_transformation_mode: [half_pixel_symmetric]
  symmetric_offset:           # it moves a sample on each axis to another pixel, the same under both readings of scale
    since: 19
    inputs: {X: {shape: [1, 2, 4, 8]}}
    attributes: {coordinate_transformation_mode: half_pixel_symmetric, nearest_mode: floor, scales: [1, 1, 1.625, 0.5625]}
    values: [ordinary]
  symmetric_nearly_whole:     # the first coordinate is 1, which float64 computes as just over 1
    since: 19
    accuracy: dot
    inputs: {X: {shape: [1, 2, 3, 7]}}
    attributes: {coordinate_transformation_mode: half_pixel_symmetric, mode: linear, scales: [1, 1, 1, 0.5]}
    values: [ordinary]
  crop:                       # the region sticks out at the top and on the right
    since: 13
    accuracy: dot
    inputs: {X: {shape: [1, 2, 5, 7]}}
    attributes:
      coordinate_transformation_mode: tf_crop_and_resize
      roi: [0, 0, -0.25, 0.125, 1, 1, 0.875, 1.125]
      scales: null
      sizes: [1, 2, 9, 5]
    values: [ordinary]
    combine: zip
    vary:
      mode: [linear, linear, nearest, cubic]
      extrapolation_value: [null, 10.5, -7, 10.5]
  crop_beside_empty_scales:
    since: 11
    until: 11
    accuracy: dot
    inputs: {X: {shape: [1, 2, 5, 7]}}
    types: {T2: schema, T1: [float32]}
    attributes:
      coordinate_transformation_mode: tf_crop_and_resize
      roi: [0, 0, -0.25, 0.125, 1, 1, 0.875, 1.125]
      scales: []
      sizes: [1, 2, 9, 5]
      mode: linear
      extrapolation_value: 10.5
    values: [ordinary]
  crop_regions:               # inside, flipped, to one pixel, and to the input's own size
    since: 13
    accuracy: dot
    inputs: {X: {shape: [1, 2, 5, 9]}}
    attributes: {coordinate_transformation_mode: tf_crop_and_resize, mode: linear, scales: null}
    values: [ordinary]
    combine: zip
    vary:
      roi:
        - [0, 0, 0.2, 0.3, 1, 1, 0.7, 0.9]
        - [0, 0, 1, 0.75, 1, 1, 0, 0.125]
        - [0, 0, 0.25, 0.125, 1, 1, 0.875, 0.5]
        - [0, 0, 0.25, 0.125, 1, 1, 0.875, 0.5]
      sizes: [[1, 2, 4, 6], [1, 2, 3, 5], [1, 2, 1, 1], [1, 2, 5, 9]]
  crop_types:
    since: 13
    accuracy: dot
    inputs: {X: {shape: [1, 2, 5, 9]}}
    types: {T2: schema, T1: [float32]}
    attributes:
      coordinate_transformation_mode: tf_crop_and_resize
      mode: linear
      roi: [0, 0, 0.25, 0.125, 1, 1, 0.875, 0.5]
      scales: null
      sizes: [1, 2, 3, 5]
    values: [ordinary]
  crop_volume:
    since: 19
    accuracy: dot
    inputs: {X: {shape: [1, 2, 3, 4, 5]}}
    attributes:
      coordinate_transformation_mode: tf_crop_and_resize
      mode: linear
      roi: [0, 0, 0.25, 0.125, 0.5, 1, 1, 0.75, 0.875, 1.25]
      scales: null
      sizes: [1, 2, 2, 3, 3]
      extrapolation_value: 10.5
    values: [ordinary]
  crop_by_scales:
    since: 19
    accuracy: dot
    inputs: {X: {shape: [1, 1, 4, 8]}}
    attributes: {coordinate_transformation_mode: tf_crop_and_resize, mode: linear, scales: [1, 1, 2, 2]}
    values: [ordinary]
    combine: zip
    vary:
      roi: [[0, 0, 0.25, 0.25, 1, 1, 0.75, 0.75]]
  roi_without_crop:           # it takes effect only with tf_crop_and_resize
    since: 13
    attributes: {roi: [0, 0, 0.25, 0.25, 1, 1, 0.5, 0.75], scales: null, sizes: [2, 3, 8, 15]}
    values: [ordinary]
  antialias:                  # down on both axes, on one, and on neither
    since: 18
    accuracy: dot
    inputs: {X: {shape: [1, 2, 8, 12]}}
    attributes: {antialias: 1}
    values: [ordinary]
    combine: zip
    vary:
      mode: [linear, linear, linear, linear, linear, linear, cubic, cubic, cubic, cubic]
      scales:
        - [1, 1, 0.375, 0.25]
        - [1, 1, 0.375, 0.25]
        - [1, 1, 0.375, 0.25]
        - [1, 1, 0.375, 0.25]
        - [1, 1, 2, 0.75]
        - [1, 1, 2, 1.5]
        - [1, 1, 0.375, 0.25]
        - [1, 1, 0.375, 0.25]
        - [1, 1, 2, 0.75]
        - [1, 1, 2, 1.5]
      antialias: [1, 0, 1, 1, 1, 1, 1, 1, 1, 1]
      exclude_outside: [null, null, 1, null, null, null, null, 1, null, null]
      coordinate_transformation_mode: [null, null, null, align_corners, null, null, null, null, asymmetric, null]
  antialias_of_nearest:       # only linear and cubic have a filter
    since: 18
    inputs: {X: {shape: [1, 2, 8, 12]}}
    attributes: {antialias: 1, scales: [1, 1, 0.5, 0.25]}
    values: [ordinary]
  axes_by_scales:
    since: 18
    inputs: {X: {shape: [2, 3, 4, 5]}}
    values: [ordinary]
    combine: zip
    vary:
      axes: [[2, 3], [3, 2], [-1], [1, -4], [3, 2, 1, 0]]
      scales: [[2, 3], [2, 3], [2], [2, 3], [2, 3, 1, 1]]
  axes_by_sizes:
    since: 18
    accuracy: dot
    attributes: {mode: linear, scales: null}
    values: [ordinary]
    combine: zip
    vary:
      axes: [[2, 3], [-1, -2], [3, 2]]
      sizes: [[7, 3], [7, 3], [7, 3]]
      coordinate_transformation_mode: [null, null, tf_crop_and_resize]
      roi: [null, null, [0.25, 0.125, 0.75, 0.875]]
  aspect_ratio:
    since: 18
    accuracy: dot
    inputs: {X: {shape: [1, 2, 4, 8]}}
    attributes: {mode: linear, scales: null}
    values: [ordinary]
    combine: zip
    vary:
      keep_aspect_ratio_policy: [stretch, not_larger, not_smaller, not_larger, not_smaller]
      axes: [null, [2, 3], [2, 3], [-1, -2], [3]]
      sizes: [[1, 2, 3, 10], [3, 10], [3, 10], [4, 7], [12]]
  aspect_ratio_of_all_axes:
    since: 18
    inputs: {X: {shape: [1, 2, 4]}}
    attributes: {scales: null, sizes: [3, 4, 9]}
    values: [ordinary]
    combine: zip
    vary:
      keep_aspect_ratio_policy: [not_larger, not_smaller]
  aspect_ratio_rounds_half_up:  # 1 * 2.5 becomes 3
    since: 18
    inputs: {X: {shape: [1, 2, 1, 4]}}
    attributes: {scales: null, axes: [2, 3], sizes: [7, 10], keep_aspect_ratio_policy: not_larger}
    values: [ordinary]
  nearest_ranks:              # any axis may be resized
    values: [ordinary]
    combine: zip
    vary:
      X: [[5], [3, 4], [2, 2, 5], [2, 3, 2, 2], [1, 3, 4, 2], [1, 2, 2, 3, 2], [1, 2, 1, 2, 2, 2], [0, 2, 2, 2]]
      scales: [[3], [2, 3], [1, 1, 2], [2, 3, 1, 2], [1, 2, 2, 1], [1, 1, 2, 3, 4], [2, 1, 3, 1, 2, 2], [1, 1, 2, 2]]
  filtered_ranks:
    since: 18
    accuracy: dot
    values: [ordinary]
    combine: zip
    vary:
      X: [[6], [4, 6], [2, 2, 6], [1, 4, 6, 3], [2, 2, 2, 4], [1, 2, 2, 4, 6], [4, 6], [2, 2, 6], [1, 4, 6, 3], [1, 1, 4, 4, 6]]
      scales:
        - [1.5]
        - [0.75, 1.5]
        - [1, 1, 1.5]
        - [1, 0.75, 1.5, 1]
        - [1.5, 2, 2, 0.75]
        - [1, 1, 2, 0.75, 1.5]
        - [0.75, 1.5]
        - [1, 1, 1.5]
        - [1, 0.75, 1.5, 1]
        - [1, 1, 1.5, 0.75, 1.5]
      mode: [linear, linear, linear, linear, linear, linear, cubic, cubic, cubic, cubic]
  linear_complex:             # the weights are real, so each part is interpolated by itself
    accuracy: dot
    inputs: {X: {shape: [1, 2, 3, 4], dtypes: [complex]}}
    attributes: {mode: linear}
    values: [ordinary]
  cubic_complex:
    since: 19
    accuracy: dot
    inputs: {X: {shape: [1, 2, 4, 8], dtypes: [complex64]}}
    attributes: {mode: cubic, scales: [1, 1, 2, 0.5]}
    values: [ordinary]
  nearest_strings:            # one axis up and one down
    since: 19
    inputs: {X: {shape: [1, 2, 3, 8], dtypes: [string]}}
    attributes: {nearest_mode: floor, scales: [1, 1, 4, 0.5]}
    values: [specials]
  crop_of_other_types:        # extrapolation_value is a complex number too, and no string
    since: 19
    inputs: {X: {shape: [1, 2, 5, 7], dtypes: [complex64, string]}}
    attributes:
      coordinate_transformation_mode: tf_crop_and_resize
      roi: [0, 0, -0.25, 0.125, 1, 1, 0.875, 1.125]
      scales: null
      sizes: [1, 2, 9, 5]
      extrapolation_value: -7
    values: [ordinary]
  real_sizes:  # up and down, over a batch and over long rows
    costly: true
    since: 11
    accuracy: dot
    values: [ordinary]
    combine: zip
    vary:
      X: [[9, 67, 5, 6], [9, 67, 5, 6], [1, 2, 32, 1032], [1, 1, 260, 264]]
      scales: [[1, 1, 2, 2], [1, 1, 2, 2], [1, 1, 0.5, 0.5], [1, 1, 0.5, 0.25]]
      mode: [nearest, linear, linear, cubic]
  filters_in_threes:
    costly: true
    since: 18
    accuracy: dot
    inputs: {X: {shape: [1, 2, 4, 8]}}
    attributes: {mode: linear, scales: [1, 1, 1.75, 0.375]}
    values: [ordinary]
    combine: triples
    vary:
      mode: [linear, cubic]
      coordinate_transformation_mode: [null, pytorch_half_pixel, align_corners, asymmetric]
      antialias: [null, 1]
      exclude_outside: [null, 1]
      cubic_coeff_a: [null, -0.5]
  nearest_in_threes:
    costly: true
    since: 11
    inputs: {X: {shape: [1, 2, 4, 8]}}
    values: [ordinary]
    combine: triples
    vary:
      coordinate_transformation_mode: [pytorch_half_pixel, align_corners, asymmetric]
      nearest_mode: [null, round_prefer_ceil, floor, ceil]
      scales: [[1, 1, 4, 2], [1, 1, 0.5, 0.25]]
  nothing_to_sample:
    breaks: an empty tensor has nothing to sample
    since: 13
    inputs: {X: {shape: [2, 3, 0, 5]}}
    attributes: {scales: null, sizes: [2, 3, 4, 5]}
  retired_mode:
    breaks: only opset 11 has that mode
    since: 13
    attributes: {coordinate_transformation_mode: tf_half_pixel_for_nn}
