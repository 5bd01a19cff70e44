format: 1
op: Conv
versions: [1, 11, 22]
reference:
  1: nn.conv_1
  11: nn.conv
accuracy: dot
inputs:
  X: {shape: [2, 3, 7, 6]}
  W: {shape: [4, 3, 3, 2]}
  B: {shape: [4]}
values: [ordinary, exact_sums, sparse_nan, sparse_infinities]
vary:
  pads: [[1, 0, 2, 1]]
  strides: [[2, 3]]
  dilations: [[2, 1]]
enums: {auto_pad: [NOTSET, VALID, SAME_UPPER, SAME_LOWER]}
free: |
  need(3 <= rank <= 5)
  group = pick(None, None, first[1], divisor(first[1]))
  kernel = pick([1] * (rank - 2), *[[between(1, min(length, 3)) for length in first[2:]]] * 3)
  W = ((group or 1) * (between(1, 2) if group else size()), first[1] // (group or 1), *kernel)
  kernel_shape = maybe(kernel)
  auto_pad = pick(None, None, None, None, 'NOTSET', 'VALID', 'SAME_UPPER', 'SAME_LOWER')
  pads = maybe(many(2 * rank - 4, 0, 2)) if auto_pad in (None, 'NOTSET') else None
  strides = maybe(many(rank - 2, 1, 3))
  dilations = many(rank - 2, 1, 2) if chance(0.25) else None
  B = maybe(W[:1])
scenarios:
  geometry:
    vary:
      auto_pad: [NOTSET, VALID, SAME_UPPER, SAME_LOWER]
      strides: [[1, 1], [2, 2], [3, 4]]
      dilations: [[1, 1], [2, 3]]
      kernel_shape: [[3, 2]]
  padding:  # the last is wider than the kernel, so some windows hold nothing else
    vary:
      pads: [[0, 0, 0, 0], [1, 1, 1, 1], [0, 1, 0, 0], [0, 0, 2, 0], [4, 3, 3, 5]]
      strides: [[2, 1]]
  grouped:
    inputs: {X: {shape: [1, 4, 7, 6], dtypes: schema}, W: {shape: [6, 2, 3, 2]}, B: {shape: [6], optional: true}}
    attributes: {group: 2}
    values: [ordinary, exact_sums]
    vary:
      dilations: [[2, 1]]
      auto_pad: [SAME_UPPER, SAME_LOWER]
  depthwise:
    inputs: {X: {shape: [2, 5, 9, 19]}, W: {shape: [5, 1, 3, 3]}, B: {shape: [5], optional: true}}
    attributes: {group: 5}
    vary:
      pads: [[1, 1, 1, 1], [0, 1, 1, 0]]
      strides: [[2, 2]]
  depthwise_multiplier:
    inputs: {X: {shape: [1, 3, 5, 5]}, W: {shape: [6, 1, 2, 2]}, B: {shape: [6]}}
    attributes: {group: 3}
  pointwise:
    inputs: {X: {shape: [2, 19, 5, 7]}, W: {shape: [17, 19, 1, 1]}, B: {shape: [17], optional: true}}
    vary:
      strides: [[2, 2]]
      pads: [[1, 0, 0, 1]]
      group: [1]
  blocked:  # as exported: constant weights, and channels that fill the blocks of vectorised layouts
    inputs:
      X: {shape: [1, 16, 9, 11]}
      W: {shape: [32, 16, 3, 3], supply: constant}
      B: {shape: [32], supply: constant}
    values: [ordinary, exact_sums]
    vary:
      pads: [[1, 0, 2, 1]]
      strides: [[2, 2]]
      dilations: [[2, 2]]
  long_sum:
    inputs: {X: {shape: [1, 131, 4, 4], dtypes: schema}, W: {shape: [3, 131, 3, 3]}, B: {shape: [3]}}
    values: [ordinary, exact_sums]
  long_sum_strided:  # no fast method serves a stride, so in 16 bits too these sums are exact
    inputs: {X: {shape: [1, 131, 5, 5], dtypes: [float16, bfloat16]}, W: {shape: [3, 131, 3, 3]}, B: {shape: [3]}}
    attributes: {strides: [2, 2]}
    values: [exact_sums]
  three_by_three:  # whole numbers that never cancel, which keeps each allowance small beside the answer
    inputs:
      X: {shape: [1, 3, 9, 10], range: [2, 3], multiple_of: 1, dtypes: [float16, bfloat16]}
      W: {shape: [2, 3, 3, 3], range: [1, 2], multiple_of: 1}
      B: {shape: [2], multiple_of: 1}
    values: [ordinary, exact_sums]
  one_dimension:
    inputs: {X: {shape: [2, 4, 11]}, W: {shape: [6, 2, 4]}, B: {shape: [6], optional: true}}
    attributes: {group: 2}
    vary:
      auto_pad: [SAME_UPPER, SAME_LOWER]
      pads: [[2, 1]]
      strides: [[2]]
      dilations: [[3]]
  three_dimensions:
    inputs: {X: {shape: [1, 2, 5, 4, 6]}, W: {shape: [3, 2, 2, 3, 2]}, B: {shape: [3], optional: true}}
    vary:
      auto_pad: [SAME_LOWER]
      pads: [[1, 0, 2, 0, 1, 1]]
      strides: [[2, 1, 2]]
      dilations: [[2, 1, 3]]
  four_dimensions:
    inputs: {X: {shape: [1, 2, 3, 3, 4, 3]}, W: {shape: [2, 2, 2, 1, 2, 2]}, B: {shape: [2]}}
    values: [ordinary]
  sizes:
    combine: zip
    vary:
      X: [[0, 3, 7, 6], [1, 3, 3, 2], [1, 3, 1, 1]]
      pads: [null, null, [1, 1, 1, 0]]
    values: [ordinary]
  real_sizes:  # 3x3 ragged and in whole blocks, 3x3/2, 7x7/2, 5x5, 1x1, 1x1/2, depthwise three ways, grouped, dilated, 1-D, 3-D
    costly: true
    inputs: {W: {supply: constant}, B: {supply: constant}}
    values: [exact_sums]
    combine: zip
    vary:
      X:
        - [9, 67, 11, 13]
        - [1, 128, 28, 30]
        - [2, 64, 29, 31]
        - [1, 3, 224, 227]
        - [1, 32, 19, 21]
        - [2, 1031, 7, 7]
        - [1, 256, 17, 19]
        - [9, 144, 14, 15]
        - [1, 67, 35, 67]
        - [1, 96, 14, 15]
        - [2, 256, 14, 15]
        - [1, 72, 17, 19]
        - [1, 80, 1031]
        - [1, 32, 9, 15, 17]
      W:
        - [131, 67, 3, 3]
        - [128, 128, 3, 3]
        - [96, 64, 3, 3]
        - [64, 3, 7, 7]
        - [48, 32, 5, 5]
        - [259, 1031, 1, 1]
        - [1040, 256, 1, 1]
        - [144, 1, 3, 3]
        - [67, 1, 3, 3]
        - [96, 1, 7, 7]
        - [256, 8, 3, 3]
        - [80, 72, 3, 3]
        - [131, 80, 3]
        - [67, 32, 3, 3, 3]
      B: [[131], [128], [96], [64], [48], [259], [1040], [144], [67], [96], [256], [80], [131], [67]]
      pads:
        - [1, 1, 1, 1]
        - [1, 1, 1, 1]
        - [1, 1, 1, 1]
        - [3, 3, 3, 3]
        - [2, 2, 2, 2]
        - null
        - null
        - [1, 1, 1, 1]
        - [1, 1, 1, 1]
        - [3, 3, 3, 3]
        - [1, 1, 1, 1]
        - [2, 2, 2, 2]
        - [1, 1]
        - [1, 1, 1, 1, 1, 1]
      strides: [null, null, [2, 2], [2, 2], null, null, [2, 2], null, [2, 2], null, null, null, null, null]
      group: [null, null, null, null, null, null, null, 144, 67, 96, 32, null, null, null]
      dilations: [null, null, null, null, null, null, null, null, null, null, null, [2, 2], null, null]
  real_sizes_fed:  # weights that cannot be repacked beforehand. With a stride, float16 sums are exact too
    costly: true
    types: {T: [float32, float16]}
    values: [ordinary, exact_sums]
    combine: zip
    vary:
      X: [[9, 67, 11, 13], [2, 520, 9, 11]]
      W: [[72, 67, 3, 3], [131, 520, 1, 1]]
      B: [[72], [131]]
      pads: [[1, 1, 1, 1], null]
      strides: [[2, 2], null]
  in_threes:
    costly: true
    values: [ordinary]
    combine: triples
    vary:
      B: [null, [4]]
      auto_pad: [null, SAME_UPPER, SAME_LOWER]
      pads: [null, [1, 0, 2, 1]]
      strides: [null, [2, 3]]
      dilations: [null, [2, 1]]
  grouped_in_threes:  # the groups meet each pair of the others
    costly: true
    inputs: {X: {shape: [2, 4, 7, 6]}, W: {shape: [6, 2, 3, 2]}, B: {shape: [6]}}
    attributes: {group: 2}
    values: [ordinary]
    vary:
      auto_pad: [SAME_LOWER]
      pads: [[1, 0, 2, 1]]
      strides: [[2, 3]]
      dilations: [[2, 1]]
  depthwise_in_threes:  # the groups meet each pair of the others
    costly: true
    inputs: {X: {shape: [2, 4, 7, 6]}, W: {shape: [4, 1, 3, 3]}, B: {shape: [4]}}
    attributes: {group: 4}
    values: [ordinary]
    vary:
      auto_pad: [SAME_LOWER]
      pads: [[1, 0, 2, 1]]
      strides: [[2, 3]]
      dilations: [[2, 1]]
  padded_twice:
    breaks: pads cannot be used with auto_pad
    attributes: {auto_pad: SAME_UPPER, pads: [1, 0, 2, 1]}
