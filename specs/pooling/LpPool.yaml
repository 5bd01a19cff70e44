format: 1
op: LpPool
versions: [2, 11, 18, 22]
reference:
  2: pooling.lp_pool_2
  11: pooling.lp_pool
accuracy: dot
inputs:
  X: {shape: [2, 3, 7, 6]}
attributes: {kernel_shape: [3, 2]}
values: [ordinary, sparse_nan, sparse_infinities]
combine: zip
vary:
  p: [null, 3]
  strides: [null, [2, 3]]
  pads: [null, [1, 0, 2, 1]]
enums: {auto_pad: [NOTSET, VALID, SAME_UPPER, SAME_LOWER], ceil_mode: [0, 1]}
free: |
  need(3 <= rank <= 5)
  kernel_shape = [between(1, min(length, 3)) for length in first[2:]]
  auto_pad = pick(None, None, None, None, 'NOTSET', 'VALID', 'SAME_UPPER', 'SAME_LOWER')
  pads = maybe([between(0, side - 1) for side in kernel_shape * 2]) if auto_pad in (None, 'NOTSET') else None
  strides = maybe(many(rank - 2, 1, 3))
  dilations = many(rank - 2, 1, 2) if chance(0.25) else None
  p = maybe(between(1, 3))
scenarios:
  orders:  # with an odd one, the magnitude must be taken first
    values: [ordinary]
    combine: zip
    vary:
      p: [1, 2, 4, 7]
  zeros:
    inputs: {X: {value: [[[[0, 0, -3], [0, 0, 4]]]], supply: runtime}}
    attributes: {kernel_shape: [2, 2]}
  padding:  # the last has windows that hold nothing else
    values: [ordinary]
    combine: zip
    vary:
      pads: [[0, 1, 0, 0], [2, 1, 2, 1], [4, 0, 1, 2]]
      strides: [null, [2, 2], null]
      auto_pad: [null, NOTSET, null]
  auto_pad:
    inputs: {X: {shape: [2, 2, 8, 6]}}
    attributes: {kernel_shape: [3, 4]}
    values: [ordinary]
    combine: zip
    vary:
      auto_pad: [VALID, SAME_UPPER, SAME_LOWER, SAME_UPPER, SAME_LOWER]
      strides: [[3, 2], null, null, [3, 3], [3, 3]]
  ceil:  # the last window hangs over the end
    attributes: {strides: [3, 3], kernel_shape: [3, 4]}
    values: [ordinary]
    combine: zip
    vary:
      ceil_mode: [0, 1, 1]
      pads: [null, null, [0, 1, 1, 1]]
  ceil_late_window:
    attributes: {ceil_mode: 1, kernel_shape: [2, 2], strides: [2, 2], pads: [1, 0, 1, 1]}
    values: [ordinary]
  ceil_auto_pad:
    attributes: {ceil_mode: 1, strides: [2, 2]}
    values: [ordinary]
    combine: zip
    vary:
      auto_pad: [SAME_UPPER, VALID]
  dilated:
    attributes: {dilations: [2, 3]}
    values: [ordinary]
    combine: zip
    vary:
      strides: [null, [2, 1]]
      pads: [null, [2, 1, 1, 0]]
  dilated_auto_pad:
    attributes: {dilations: [2, 3]}
    values: [ordinary]
    combine: zip
    vary:
      auto_pad: [VALID, SAME_UPPER, SAME_LOWER]
      strides: [[2, 1], null, [2, 3]]
  dilated_ceil:
    attributes: {dilations: [2, 3], strides: [3, 2], pads: [1, 0, 1, 1], ceil_mode: 1}
    values: [ordinary]
  other_ranks:
    values: [ordinary]
    combine: zip
    vary:
      X: [[2, 3, 12], [2, 3, 12], [2, 2, 6, 4, 6], [2, 2, 6, 4, 6], [1, 2, 3, 3, 4, 3]]
      kernel_shape: [[4], [4], [2, 3, 4], [2, 3, 4], [2, 1, 2, 2]]
      strides: [[3], null, [2, 1, 3], null, null]
      pads: [[3, 1], null, [1, 0, 2, 0, 2, 1], null, null]
      auto_pad: [null, SAME_LOWER, null, SAME_UPPER, null]
      p: [3, null, 1, null, null]
  dilated_other_ranks:
    values: [ordinary]
    combine: zip
    vary:
      X: [[2, 3, 11], [1, 2, 5, 4, 7]]
      kernel_shape: [[3], [2, 3, 2]]
      dilations: [[3], [2, 1, 3]]
      strides: [[2], [1, 2, 2]]
      pads: [[2, 1], [1, 0, 1, 0, 2, 1]]
  sizes:  # no batch; the whole image; a window of one; rows with a ragged tail
    values: [ordinary]
    combine: zip
    vary:
      X: [[0, 3, 7, 6], [2, 3, 3, 2], [1, 2, 5, 4], [1, 16, 4, 37]]
      kernel_shape: [[3, 2], [3, 2], [1, 1], [3, 3]]
  in_threes:
    costly: true
    inputs: {X: {shape: [1, 2, 8, 7]}}
    values: [ordinary]
    combine: triples
    vary:
      p: [null, 3]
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
