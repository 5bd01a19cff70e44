format: 1
op: ConvTranspose
versions: [1, 11, 22]
reference:
  1: transposed.conv_transpose_1
  11: transposed.conv_transpose
accuracy: dot
inputs:
  X: {shape: [2, 3, 4, 5]}
  W: {shape: [3, 2, 3, 2]}
  B: {shape: [2]}
values: [ordinary, exact_sums, sparse_nan, sparse_infinities]
combine: zip
vary:
  strides: [null, [2, 3]]
  pads: [null, [1, 0, 2, 1]]
enums: {auto_pad: [NOTSET, VALID, SAME_UPPER, SAME_LOWER]}
free: |
  need(3 <= rank <= 5)
  group = pick(None, None, divisor(first[1]))
  W = (first[1], between(1, 3), *many(rank - 2, 1, 3))
  B = maybe((W[1] * (group or 1),))
  kernel_shape = maybe(list(W[2:]))
  auto_pad = pick(None, None, None, None, 'NOTSET', 'VALID', 'SAME_UPPER', 'SAME_LOWER')
  pads = maybe(many(2 * rank - 4, 0, 1)) if auto_pad in (None, 'NOTSET') else None
  strides = maybe(many(rank - 2, 1, 3))
  dilations = many(rank - 2, 1, 2) if chance(0.25) else None
  output_padding = maybe([between(0, step - 1) for step in strides]) if strides else None
scenarios:
  geometry:  # the last pads by more than the kernel, and so cuts into the image
    values: [ordinary, exact_sums, sparse_nan]
    combine: zip
    vary:
      strides: [[2, 1], null, [2, 2], [3, 2], null, [1, 1], [3, 3]]
      dilations: [null, [2, 3], [2, 3], [1, 2], null, [1, 1], null]
      pads: [null, null, null, [2, 1, 0, 2], [0, 1, 0, 0], [1, 1, 1, 1], [4, 3, 3, 5]]
      kernel_shape: [null, [3, 2], null, null, null, [3, 2], null]
      auto_pad: [null, null, null, null, null, NOTSET, null]
  output_padding:  # the added elements hold the bias, and results too where they undo a pad
    attributes: {strides: [3, 2], output_padding: [2, 1]}
    values: [ordinary]
    combine: zip
    vary:
      pads: [null, [1, 0, 2, 1], [1, 1, 1, 0], null]
      dilations: [null, null, [2, 3], null]
      auto_pad: [null, null, null, VALID]
  output_padding_zeros:  # with no bias and no pad at the end, they are zeros in every version's wording
    inputs: {B: null}
    attributes: {strides: [3, 2], pads: [1, 1, 0, 0]}
    values: [ordinary]
    combine: zip
    vary:
      output_padding: [[2, 1], [0, 1], [0, 0]]
  output_padding_within_dilation:
    attributes: {dilations: [2, 3], output_padding: [1, 2]}
    values: [ordinary]
  auto_pad:
    inputs: {W: {shape: [3, 2, 3, 4]}}
    values: [ordinary]
    combine: all
    vary:
      auto_pad: [VALID, SAME_UPPER, SAME_LOWER]
      strides: [[2, 2]]
      dilations: [null, [2, 3]]
  auto_pad_even:  # the padding splits evenly, which opset 1 decides too
    inputs: {W: {shape: [3, 2, 3, 5]}}
    values: [ordinary]
    combine: zip
    vary:
      auto_pad: [SAME_UPPER, SAME_LOWER]
  auto_pad_conflicts:  # a stride longer than the kernel, and output_padding
    attributes: {auto_pad: SAME_UPPER}
    values: [ordinary]
    combine: zip
    vary:
      strides: [[2, 4], [2, 2]]
      output_padding: [null, [1, 1]]
  output_shape:  # of [9, 10]: all, then less an even and an odd padding; given pads are ignored
    attributes: {strides: [2, 2]}
    values: [ordinary]
    combine: zip
    vary:
      output_shape: [[9, 10], [7, 6], [8, 7], [7, 8], [9, 10], [8, 9], [9, 8], [9, 8]]
      pads: [null, null, null, [0, 2, 1, 1], [1, 1, 1, 1], null, null, null]
      output_padding: [null, null, null, null, null, [1, 1], [1, 0], null]
      dilations: [null, null, null, null, null, null, null, [2, 3]]
  output_shape_auto_pad:  # only at [8, 10] do the two ask for one size, and auto_pad then places an odd pad
    attributes: {strides: [2, 2]}
    values: [ordinary]
    combine: zip
    vary:
      output_shape: [[8, 7], [8, 7], [8, 10], [7, 8], [8, 10]]
      auto_pad: [SAME_UPPER, SAME_LOWER, SAME_UPPER, SAME_LOWER, SAME_LOWER]
  output_shape_larger:  # by one element, as in the operator's example. ONNX does not place two
    attributes: {strides: [2, 2], output_shape: [10, 11]}
    values: [ordinary]
    vary:
      output_shape: [[11, 10]]
  grouped:  # each group has several channels and several maps
    inputs: {X: {shape: [2, 4, 4, 5]}, W: {shape: [4, 3, 3, 2]}, B: {shape: [6], optional: true}}
    attributes: {group: 2}
    values: [ordinary]
    combine: zip
    vary:
      strides: [null, [2, 2], [2, 2]]
      dilations: [null, [2, 1], null]
      pads: [null, [1, 0, 2, 1], null]
      auto_pad: [null, null, SAME_LOWER]
  depthwise:
    inputs: {X: {shape: [2, 5, 3, 19]}, W: {shape: [5, 1, 4, 4]}, B: {shape: [5], optional: true}}
    attributes: {group: 5, strides: [2, 2], pads: [1, 1, 1, 1]}
    values: [ordinary]
  depthwise_multiplier:
    inputs: {X: {shape: [1, 3, 3, 4]}, W: {shape: [3, 2, 2, 2]}, B: {shape: [6]}}
    attributes: {group: 3}
    values: [ordinary]
  pointwise:
    inputs: {X: {shape: [2, 19, 3, 5]}, W: {shape: [19, 17, 1, 1]}, B: {shape: [17]}}
    attributes: {group: 1}
    values: [ordinary]
    vary:
      strides: [[2, 3]]
  blocked:  # as exported for upsampling: constant weights, and channels that fill vectorised layouts
    inputs:
      X: {shape: [1, 16, 5, 7]}
      W: {shape: [16, 16, 2, 2], supply: constant}
      B: {shape: [16], supply: constant}
    attributes: {strides: [2, 2]}
    values: [ordinary]
  long_sum:
    inputs: {X: {shape: [1, 131, 3, 3], dtypes: [float32, float16]}, W: {shape: [131, 2, 3, 3]}}
    values: [ordinary, exact_sums]
  one_dimension:
    inputs: {X: {shape: [2, 3, 7]}, W: {shape: [3, 2, 4]}}
    values: [ordinary]
    combine: zip
    vary:
      strides: [null, [3], [2], [3], [3], [2]]
      pads: [null, [2, 1], [0, 3], null, null, null]
      dilations: [null, null, [3], null, null, null]
      output_padding: [null, [2], null, null, null, null]
      auto_pad: [null, null, null, SAME_UPPER, SAME_LOWER, null]
      output_shape: [null, null, null, null, null, [13]]
  three_dimensions:
    inputs: {X: {shape: [1, 3, 3, 2, 4]}, W: {shape: [3, 2, 2, 3, 2]}}
    values: [ordinary]
    combine: zip
    vary:
      strides: [null, [2, 1, 3], [1, 2, 2], [1, 2, 2], [2, 2, 2]]
      pads: [null, [1, 0, 2, 0, 1, 1], null, null, null]
      dilations: [null, null, [2, 1, 3], null, null]
      output_padding: [null, [1, 0, 2], null, null, null]
      auto_pad: [null, null, null, SAME_LOWER, null]
      output_shape: [null, null, null, null, [5, 5, 6]]
  grouped_other_ranks:
    inputs: {B: {shape: [4]}}
    attributes: {group: 2}
    values: [ordinary]
    combine: zip
    vary:
      X: [[2, 4, 5], [1, 4, 2, 3, 2]]
      W: [[4, 2, 3], [4, 2, 2, 1, 3]]
  four_dimensions:
    inputs: {X: {shape: [1, 3, 2, 2, 3, 2]}, W: {shape: [3, 2, 2, 1, 2, 2]}}
    values: [ordinary]
  sizes:
    attributes: {strides: [2, 2]}
    values: [ordinary]
    combine: zip
    vary:
      X: [[0, 3, 4, 5], [1, 3, 1, 1]]
  real_sizes:  # 4x4/2 from many channels, 2x2/2 to a large image, 3x3/2 to many channels, and 1-D
    costly: true
    inputs: {W: {supply: constant}, B: {supply: constant}}
    values: [exact_sums]
    combine: zip
    vary:
      X: [[9, 67, 11, 11], [1, 16, 65, 67], [1, 259, 4, 5], [1, 72, 1031]]
      W: [[67, 2, 4, 4], [16, 4, 2, 2], [259, 131, 3, 3], [72, 2, 8]]
      B: [[2], [4], [131], [2]]
      strides: [[2, 2], [2, 2], [2, 2], [4]]
      pads: [[1, 1, 1, 1], null, [1, 1, 1, 1], [2, 2]]
      output_padding: [null, null, [1, 1], null]
  in_threes:
    costly: true
    values: [ordinary]
    combine: triples
    vary:
      output_padding: [null, [1, 0]]
      auto_pad: [null, SAME_UPPER, SAME_LOWER]
      pads: [null, [1, 0, 2, 1]]
      strides: [null, [2, 3]]
      dilations: [null, [2, 1]]
  grouped_in_threes:  # the groups meet each pair of the others
    costly: true
    inputs: {X: {shape: [2, 4, 4, 5]}, W: {shape: [4, 3, 3, 2]}, B: {shape: [6]}}
    attributes: {group: 2, strides: [2, 3]}
    values: [ordinary]
    vary:
      output_padding: [[1, 0]]
      pads: [[1, 0, 2, 1]]
      dilations: [[2, 1]]
