format: 1
op: MaxPool
versions: [1, 8, 10, 11, 12, 22]
reference:
  1: pooling.max_pool_1
  12: pooling.max_pool_12
  22: pooling.max_pool
accuracy: selection
inputs:
  X: {shape: [2, 3, 7, 6], range: [-200, 200]}  # wide, so that 8-bit windows seldom hold a tie
attributes: {kernel_shape: [3, 2]}
values: [ordinary, extremes, neighbours, sparse_nan, sparse_infinities]
combine: zip
vary:
  strides: [null, [2, 3]]
  pads: [null, [1, 0, 2, 1]]
enums: {auto_pad: [NOTSET, VALID, SAME_UPPER, SAME_LOWER], ceil_mode: [0, 1], storage_order: [0, 1]}
free: |
  need(3 <= rank <= 5)
  kernel_shape = [between(1, min(length, 3)) for length in first[2:]]
  auto_pad = pick(None, None, None, None, 'NOTSET', 'VALID', 'SAME_UPPER', 'SAME_LOWER')
  pads = maybe([between(0, side - 1) for side in kernel_shape * 2]) if auto_pad in (None, 'NOTSET') else None
  strides = maybe(many(rank - 2, 1, 3))
  dilations = many(rank - 2, 1, 2) if chance(0.25) else None
  outputs = 2 if version >= 8 and chance(0.15) else 1
scenarios:
  one_pad_with_ceil_mode:  # the pad changes the windows, and no size shows whether it was applied
    since: 10
    inputs: {X: {shape: [2, 19, 3]}}
    attributes: {kernel_shape: [3], pads: [1, 0], ceil_mode: 1}
    vary: {}
    values: [ordinary]
  padding:  # all negative, so that a pad of zero would win
    inputs: {X: {shape: [2, 3, 7, 6], range: [-100, -1]}}
    values: [ordinary]
    combine: zip
    vary:
      pads: [[0, 1, 0, 0], [0, 0, 2, 0], [1, 1, 1, 1], [2, 1, 2, 1], [0, 0, 0, 0]]
      strides: [null, null, [1, 1], [2, 2], [4, 3]]
      auto_pad: [null, null, NOTSET, null, null]
  lowest:  # windows that hold only the lowest value of their type, some of them beside padding
    inputs: {X: {value: [[[[min, min, min, 1], [min, min, min, 2]]]], supply: runtime, dtypes: schema}}
    attributes: {kernel_shape: [2, 2], strides: [1, 2], pads: [1, 0, 0, 0]}
  minus_infinity:
    inputs: {X: {value: [[[[-inf, -inf, -inf, 1], [-inf, -inf, -inf, 2]]]], supply: runtime, dtypes: schema}}
    attributes: {kernel_shape: [2, 2], strides: [1, 2], pads: [1, 0, 0, 0]}
  wide_padding:  # some windows hold nothing else
    attributes: {pads: [4, 0, 1, 2]}
    values: [ordinary]
  auto_pad:  # the first stride divides both axes, and the second only one
    inputs: {X: {shape: [2, 2, 8, 6], range: [-100, 20]}}
    attributes: {kernel_shape: [3, 4]}
    values: [ordinary]
    vary:
      auto_pad: [VALID, SAME_UPPER, SAME_LOWER]
      strides: [[2, 3], [3, 2]]
  auto_pad_long_stride:
    attributes: {auto_pad: SAME_UPPER, strides: [1, 6]}
    values: [ordinary]
  ceil:  # the last window hangs over the end, or there is nothing to round
    inputs: {X: {shape: [2, 3, 7, 6], range: [-100, 20]}}
    attributes: {strides: [3, 3], kernel_shape: [3, 4]}
    values: [ordinary]
    combine: zip
    vary:
      ceil_mode: [0, 1, 1, 1, 1]
      pads: [null, null, [1, 0, 0, 1], [1, 1, 1, 1], [0, 1, 1, 1]]
      strides: [[3, 3], [3, 3], [3, 3], [1, 1], [3, 3]]
  ceil_late_window:  # the added window would start in the padding, or past it
    attributes: {ceil_mode: 1, kernel_shape: [2, 2]}
    values: [ordinary]
    combine: zip
    vary:
      strides: [[2, 2], [4, 3]]
      pads: [[1, 0, 1, 1], null]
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
  dilated:  # the last pads by more than the kernel, and by less than its span
    inputs: {X: {shape: [2, 3, 7, 6], range: [-100, 20]}}
    values: [ordinary]
    combine: zip
    vary:
      dilations: [[2, 3], [1, 1], [2, 3], [2, 3], [2, 3]]
      strides: [null, null, [2, 1], [3, 2], null]
      pads: [null, null, [2, 1, 1, 0], [1, 0, 1, 1], [3, 0, 0, 2]]
      ceil_mode: [null, null, null, 1, null]
  dilated_auto_pad:
    attributes: {dilations: [2, 3]}
    values: [ordinary]
    combine: zip
    vary:
      auto_pad: [VALID, SAME_UPPER, SAME_LOWER, SAME_UPPER, SAME_LOWER]
      strides: [[2, 1], null, null, [2, 3], [2, 3]]
      ceil_mode: [null, null, null, null, 1]
  one_dimension:
    inputs: {X: {shape: [2, 3, 12], range: [-100, 20]}}
    attributes: {kernel_shape: [4]}
    values: [ordinary]
    combine: zip
    vary:
      strides: [null, [3], null, [3], [3]]
      pads: [null, [3, 1], [1, 2], null, null]
      auto_pad: [null, null, null, SAME_UPPER, SAME_LOWER]
  three_dimensions:
    inputs: {X: {shape: [2, 2, 6, 4, 6], range: [-100, 20]}}
    attributes: {kernel_shape: [2, 3, 4]}
    values: [ordinary]
    combine: zip
    vary:
      strides: [null, [2, 1, 3], null, [1, 2, 3]]
      pads: [null, [1, 0, 2, 0, 2, 1], [1, 0, 2, 0, 2, 1], null]
      auto_pad: [null, null, null, SAME_LOWER]
  auto_pad_other_ranks:
    values: [ordinary]
    combine: zip
    vary:
      X: [[2, 3, 12], [2, 2, 6, 4, 6]]
      kernel_shape: [[4], [2, 3, 4]]
      auto_pad: [SAME_LOWER, SAME_UPPER]
  dilated_ceil_other_ranks:
    attributes: {ceil_mode: 1}
    values: [ordinary]
    combine: zip
    vary:
      X: [[2, 3, 11], [2, 3, 11], [1, 2, 5, 4, 7], [1, 2, 5, 4, 7]]
      kernel_shape: [[3], [3], [2, 3, 2], [2, 3, 2]]
      dilations: [[1], [3], [1, 1, 1], [2, 1, 3]]
      strides: [[3], [3], [2, 2, 2], [2, 2, 2]]
      pads: [[2, 0], [2, 1], [0, 0, 0, 0, 0, 0], [1, 0, 1, 0, 1, 1]]
  four_dimensions:
    inputs: {X: {shape: [1, 2, 3, 3, 4, 3]}}
    attributes: {kernel_shape: [2, 1, 2, 2]}
    values: [ordinary]
  indices:  # they count through batches and channels, and leave padding out
    outputs: [Y, Indices]
    values: [ordinary]
    combine: zip
    vary:
      X: [[2, 3, 7, 6], [2, 3, 7, 6], [1, 1, 7, 6], [2, 3, 11], [2, 2, 4, 3, 5]]
      kernel_shape: [[3, 2], [3, 2], [3, 2], [3], [2, 2, 3]]
      strides: [[2, 3], [2, 2], null, [2], [2, 1, 2]]
      pads: [[1, 0, 2, 1], null, null, [2, 1], [1, 0, 2, 0, 1, 1]]
      auto_pad: [null, SAME_UPPER, null, null, null]
      storage_order: [0, null, null, null, null]
  indices_dilated:
    outputs: [Y, Indices]
    attributes: {dilations: [2, 3], strides: [3, 2], pads: [1, 0, 1, 1], ceil_mode: 1}
    values: [ordinary]
  indices_by_type:
    inputs: {X: {shape: [2, 2, 4, 5], range: [-200, 200], dtypes: schema}}
    outputs: [Y, Indices]
    attributes: {kernel_shape: [2, 2], strides: [2, 2]}
    values: [ordinary, ties]
  tied_indices:  # most windows hold their largest value twice, and the padding is no candidate
    checker: choices.any_largest_in_window
    inputs: {X: {shape: [2, 3, 7, 6], range: [-2, 0], multiple_of: 1, dtypes: schema}}
    outputs: [Y, Indices]
    attributes: {strides: [2, 1], pads: [1, 0, 2, 1]}
    values: [ordinary]
  tied_indices_column_major:
    checker: choices.any_largest_in_window
    inputs: {X: {shape: [1, 1, 7, 6], range: [-2, 0], multiple_of: 1}}
    outputs: [Y, Indices]
    attributes: {strides: [2, 1], storage_order: 1}
    values: [ordinary]
  indices_of_lowest:  # it is alone in its window, so it is the selected one
    inputs: {X: {value: [[[[3, 2], [min, 1]]]], supply: runtime, dtypes: schema}}
    outputs: [Y, Indices]
    attributes: {kernel_shape: [1, 1], strides: [1, 2]}
  indices_of_minus_infinity:
    inputs: {X: {value: [[[[3, 2], [-inf, 1]]]], supply: runtime}}
    outputs: [Y, Indices]
    attributes: {kernel_shape: [1, 1], strides: [1, 2]}
  minus_infinity_by_rank:
    inputs: {X: {value: [[[-inf, -inf, -inf, 1]]], supply: runtime}}
    combine: zip
    vary:
      X: [[[[-inf, -inf, -inf, 1]]], [[[[-inf, -inf, -inf, 1]]]], [[[[[-inf, -inf, -inf, 1]]]]]]
      kernel_shape: [[2], [1, 2], [1, 1, 2]]
  column_major:  # the last has a batch and channels, whose place in that order the text does not give
    outputs: [Y, Indices]
    attributes: {storage_order: 1}
    values: [ordinary]
    combine: zip
    vary:
      X: [[1, 1, 7, 6], [1, 1, 7, 6], [1, 1, 11], [1, 1, 4, 3, 5], [2, 3, 7, 6]]
      kernel_shape: [[3, 2], [3, 2], [3], [2, 2, 3], [3, 2]]
      strides: [[2, 3], null, [2], [2, 1, 2], [2, 3]]
      pads: [[1, 0, 2, 1], null, null, null, null]
  column_major_values:  # the order does not touch Y
    attributes: {storage_order: 1, strides: [2, 3], pads: [1, 0, 2, 1]}
    values: [ordinary]
  blocked:  # channels that fill the blocks of vectorised layouts, and rows with a ragged tail
    inputs: {X: {shape: [1, 16, 5, 37], range: [-100, 20], dtypes: [float32, int8, uint8]}}
    attributes: {kernel_shape: [3, 3], pads: [1, 1, 1, 1], strides: [2, 2]}
    values: [ordinary]
  long_window:
    inputs: {X: {shape: [1, 2, 18, 35]}}
    attributes: {kernel_shape: [17, 33]}
    values: [ordinary]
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
    inputs: {X: {shape: [1, 2, 8, 7], range: [-100, 20]}}
    values: [ordinary]
    combine: triples
    vary:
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
  real_indices:  # they pass 2^16
    costly: true
    inputs: {X: {shape: [9, 67, 11, 11]}}
    attributes: {kernel_shape: [3, 3], strides: [3, 3]}
    outputs: [Y, Indices]
    values: [ordinary]
