format: 1
op: AveragePool
versions: [7, 10, 11, 19, 22]
reference:
  7: pooling.average_pool_7
  11: pooling.average_pool_11
  19: pooling.average_pool_19  # the formulas for auto_pad round up again
  22: pooling.average_pool
accuracy: dot
inputs:
  X: {shape: [2, 3, 7, 6]}
attributes: {kernel_shape: [3, 2]}
values: [ordinary, exact_sums, sparse_nan, sparse_infinities]
combine: zip
vary:
  strides: [null, [2, 3]]
  pads: [null, [1, 0, 2, 1]]
enums: {auto_pad: [NOTSET, VALID, SAME_UPPER, SAME_LOWER], ceil_mode: [0, 1], count_include_pad: [0, 1]}
free: |
  need(3 <= rank <= 5)
  kernel_shape = [between(1, min(length, 3)) for length in first[2:]]
  auto_pad = pick(None, None, None, None, 'NOTSET', 'VALID', 'SAME_UPPER', 'SAME_LOWER')
  pads = maybe([between(0, side - 1) for side in kernel_shape * 2]) if auto_pad in (None, 'NOTSET') else None
  strides = maybe(many(rank - 2, 1, 3))
  dilations = many(rank - 2, 1, 2) if chance(0.25) else None
scenarios:
  padding:
    values: [ordinary]
    combine: zip
    vary:
      pads: [[0, 1, 0, 0], [0, 1, 0, 0], [2, 1, 2, 1], [2, 1, 2, 1], [1, 0, 2, 1], [0, 0, 0, 0]]
      count_include_pad: [0, 1, 0, 1, 1, 1]
      strides: [null, null, [1, 1], [2, 2], [2, 3], [4, 3]]
      auto_pad: [null, null, NOTSET, null, null, null]
  wide_padding:  # some windows hold nothing else
    attributes: {pads: [4, 0, 1, 2]}
    values: [ordinary]
    combine: zip
    vary:
      count_include_pad: [0, 1]
  auto_pad:  # the stride divides one axis and not the other
    values: [ordinary]
    combine: all
    vary:
      auto_pad: [VALID, SAME_UPPER, SAME_LOWER]
      strides: [[2, 2]]
      count_include_pad: [null, 1]
  auto_pad_unit_stride:  # every version decides these, and the padding is odd
    attributes: {kernel_shape: [2, 4]}
    values: [ordinary]
    combine: zip
    vary:
      auto_pad: [VALID, SAME_UPPER, SAME_LOWER, SAME_LOWER]
      count_include_pad: [null, null, null, 1]
  auto_pad_even:  # opset 11's formula agrees with the others, and the padding is odd
    inputs: {X: {shape: [1, 2, 8, 6]}}
    attributes: {kernel_shape: [3, 4], strides: [2, 3]}
    values: [ordinary]
    combine: zip
    vary:
      auto_pad: [VALID, SAME_UPPER, SAME_LOWER, SAME_LOWER]
      count_include_pad: [null, null, null, 1]
  auto_pad_long_stride:
    attributes: {auto_pad: SAME_UPPER, strides: [1, 6]}
    values: [ordinary]
  ceil:  # the last window hangs over the end, or there is nothing to round
    attributes: {strides: [3, 3], kernel_shape: [3, 4]}
    values: [ordinary]
    combine: zip
    vary:
      ceil_mode: [0, 1, 1, 1, 1, 1]
      pads: [null, null, [1, 0, 0, 1], [1, 1, 1, 1], [0, 1, 1, 1], [0, 1, 0, 1]]
      strides: [[3, 3], [3, 3], [3, 3], [1, 1], [3, 3], [2, 3]]
  ceil_counting_pads:  # only in the last does no window hang over the pads
    attributes: {ceil_mode: 1, count_include_pad: 1, strides: [3, 3], kernel_shape: [3, 4]}
    values: [ordinary]
    combine: zip
    vary:
      pads: [null, [0, 1, 1, 1], [1, 0, 1, 1]]
  ceil_late_window:  # the added window would start in the padding, or past it
    attributes: {ceil_mode: 1, kernel_shape: [2, 2]}
    values: [ordinary]
    combine: zip
    vary:
      strides: [[2, 2], [2, 2], [4, 3]]
      pads: [[1, 0, 1, 1], [1, 0, 1, 1], null]
      count_include_pad: [0, 1, 0]
  ceil_short_input:
    inputs: {X: {shape: [1, 2, 2, 5]}}
    attributes: {ceil_mode: 1, strides: [2, 2]}
    values: [ordinary]
  ceil_auto_pad:  # the last adds a window in shape inference alone
    attributes: {ceil_mode: 1}
    values: [ordinary]
    combine: zip
    vary:
      auto_pad: [SAME_UPPER, SAME_LOWER, VALID, VALID]
      strides: [[2, 2], [3, 2], [2, 2], [3, 3]]
  dilated:
    attributes: {dilations: [2, 3]}
    values: [ordinary]
    combine: zip
    vary:
      dilations: [[2, 3], [1, 1], [2, 3], [2, 3], [2, 1]]
      strides: [null, null, [2, 1], [2, 1], [3, 2]]
      pads: [null, null, [2, 1, 1, 0], [2, 1, 1, 0], null]
      count_include_pad: [null, null, 0, 1, null]
  dilated_auto_pad:
    attributes: {dilations: [2, 3]}
    values: [ordinary]
    combine: zip
    vary:
      auto_pad: [VALID, SAME_UPPER, SAME_LOWER, SAME_UPPER, SAME_LOWER]
      strides: [[2, 1], null, null, [2, 3], [2, 3]]
      count_include_pad: [null, null, 1, 1, null]
      ceil_mode: [null, null, null, null, 1]
  dilated_ceil:
    attributes: {dilations: [2, 3], strides: [3, 2], pads: [1, 0, 1, 1], ceil_mode: 1}
    values: [ordinary]
  one_dimension:
    inputs: {X: {shape: [2, 3, 12]}}
    attributes: {kernel_shape: [4]}
    values: [ordinary]
    combine: zip
    vary:
      strides: [null, [3], [3], [3], [3]]
      pads: [null, [3, 1], [1, 3], null, null]
      auto_pad: [null, null, null, SAME_UPPER, SAME_LOWER]
      count_include_pad: [null, 0, 1, null, 1]
  three_dimensions:
    inputs: {X: {shape: [2, 2, 6, 4, 6]}}
    attributes: {kernel_shape: [2, 3, 4]}
    values: [ordinary]
    combine: zip
    vary:
      strides: [null, [2, 1, 3], [2, 1, 3], [1, 2, 3]]
      pads: [null, [1, 0, 2, 0, 2, 1], [1, 0, 2, 0, 2, 1], null]
      auto_pad: [null, null, null, SAME_LOWER]
      count_include_pad: [null, 0, 1, null]
  ceil_other_ranks:
    attributes: {ceil_mode: 1}
    values: [ordinary]
    combine: zip
    vary:
      X: [[2, 3, 10], [1, 2, 5, 4, 6]]
      kernel_shape: [[4], [2, 3, 3]]
      strides: [[3], [2, 2, 3]]
      pads: [[1, 1], [0, 1, 1, 0, 1, 1]]
  dilated_other_ranks:
    values: [ordinary]
    combine: zip
    vary:
      X: [[2, 3, 11], [1, 2, 5, 4, 7]]
      kernel_shape: [[3], [2, 3, 2]]
      dilations: [[3], [2, 1, 3]]
      strides: [[2], [1, 2, 2]]
      pads: [[2, 1], [1, 0, 1, 0, 2, 1]]
      count_include_pad: [1, 0]
  four_dimensions:
    inputs: {X: {shape: [1, 2, 3, 3, 4, 3]}}
    attributes: {kernel_shape: [2, 1, 2, 2]}
    values: [ordinary]
  blocked:  # channels that fill the blocks of vectorised layouts, and rows with a ragged tail
    inputs: {X: {shape: [1, 16, 5, 37]}}
    attributes: {kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
    values: [ordinary]
    combine: zip
    vary:
      strides: [null, [2, 2]]
      count_include_pad: [0, 1]
  blocked_ceil:
    inputs: {X: {shape: [1, 16, 6, 38]}}
    attributes: {kernel_shape: [3, 3], pads: [1, 1, 1, 1], strides: [2, 2], ceil_mode: 1}
    values: [ordinary]
  long_window:
    inputs: {X: {shape: [1, 2, 18, 35], dtypes: [float32, float16]}}
    attributes: {kernel_shape: [17, 33]}
    values: [ordinary, exact_sums]
  sizes:  # no batch; the whole image, alone and with padding; a window of one; an image smaller than the window
    values: [ordinary]
    combine: zip
    vary:
      X: [[0, 3, 7, 6], [2, 3, 3, 2], [2, 3, 3, 2], [1, 2, 5, 4], [1, 3, 1, 1]]
      kernel_shape: [[3, 2], [3, 2], [3, 2], [1, 1], [3, 2]]
      strides: [null, null, [3, 3], [2, 1], null]
      pads: [null, null, [1, 1, 0, 0], null, [1, 1, 1, 0]]
  in_threes:
    costly: true
    inputs: {X: {shape: [1, 2, 8, 7]}}
    values: [ordinary]
    combine: triples
    vary:
      count_include_pad: [null, 1]
      auto_pad: [null, SAME_LOWER]
      pads: [null, [1, 0, 2, 1]]
      strides: [null, [2, 3]]
      dilations: [null, [2, 1]]
      ceil_mode: [null, 1]
  real_sizes:  # 3x3/2 over a batch, 2x2/2 over long rows, and 7x7 over many channels
    costly: true
    values: [ordinary]
    combine: zip
    vary:
      X: [[9, 67, 11, 11], [1, 2, 32, 1030], [2, 1031, 7, 7]]
      kernel_shape: [[3, 3], [2, 2], [7, 7]]
      strides: [[2, 2], [2, 2], null]
      pads: [[1, 1, 1, 1], null, null]
  real_outputs:  # more than 2^16 of them
    costly: true
    inputs: {X: {shape: [1, 64, 32, 33]}}
    attributes: {kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
    values: [ordinary]
