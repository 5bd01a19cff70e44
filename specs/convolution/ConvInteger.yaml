format: 1
op: ConvInteger
versions: [10]
reference: integer_convolution.conv_integer
accuracy: exact
cross_dtypes: true
inputs:
  x: {shape: [2, 3, 7, 6], range: [-128, 255]}
  w: {shape: [4, 3, 3, 2], range: [-128, 255]}
  x_zero_point: {shape: [], range: [-128, 255], supply: constant}
  w_zero_point: {shape: [], range: [-128, 255], supply: constant}
values: [ordinary, extremes]
vary:
  pads: [[1, 0, 2, 1]]
enums: {auto_pad: [NOTSET, VALID, SAME_UPPER, SAME_LOWER]}
free: |
  need(3 <= rank <= 5)
  group = pick(None, None, first[1], divisor(first[1]))
  kernel = pick([1] * (rank - 2), *[[between(1, min(length, 3)) for length in first[2:]]] * 3)
  w = ((group or 1) * (between(1, 2) if group else size()), first[1] // (group or 1), *kernel)
  kernel_shape = maybe(kernel)
  auto_pad = pick(None, None, None, None, 'NOTSET', 'VALID', 'SAME_UPPER', 'SAME_LOWER')
  pads = maybe(many(2 * rank - 4, 0, 2)) if auto_pad in (None, 'NOTSET') else None
  strides = maybe(many(rank - 2, 1, 3))
  dilations = many(rank - 2, 1, 2) if chance(0.25) else None
  x_zero_point = maybe(())
  w_zero_point = maybe(pick((), (), w[:1]))
scenarios:
  per_channel:
    inputs: {w_zero_point: {shape: [4], range: [-128, 255], supply: constant}}
    types: {T1: schema, T2: schema}
    values: [ordinary]
    vary:
      pads: [[1, 0, 2, 1]]
  per_channel_square:  # as many maps as the kernel is wide, so a zero point could broadcast along the wrong axis
    inputs:
      w: {shape: [3, 3, 3, 3], range: [-128, 255]}
      w_zero_point: {shape: [3], range: [-128, 255], supply: constant}
    values: [ordinary]
  per_channel_other_ranks:
    inputs: {w_zero_point: {shape: [4], range: [-128, 255], supply: constant}}
    types: {T1: [uint8], T2: [uint8]}
    values: [ordinary]
    combine: zip
    vary:
      x: [[2, 3, 11], [1, 2, 5, 4, 6]]
      w: [[4, 3, 4], [4, 2, 2, 3, 2]]
  per_channel_cube:  # as many maps as channels, so a zero point that is shaped for two spatial axes fits the channels
    inputs:
      x: {shape: [1, 3, 2, 3, 4]}
      w: {shape: [3, 3, 1, 2, 2], range: [100, 200]}
      w_zero_point: {shape: [3], range: [0, 90], supply: constant}
    types: {T1: [uint8], T2: [uint8]}
    values: [ordinary]
  largest_products:  # two of them overflow 16 bits
    inputs:
      x: {shape: [1, 35, 3, 3], range: [120, 255]}
      w: {shape: [3, 35, 2, 2], range: [120, 255]}
      x_zero_point: null
      w_zero_point: null
    types: {T1: schema, T2: schema}
    values: [ordinary]
  long_sum:  # past 2^24, where float32 would lose units
    inputs:
      x: {shape: [1, 131, 4, 4], range: [100, 255]}
      w: {shape: [3, 131, 3, 3], range: [100, 255]}
      x_zero_point: {value: min}
      w_zero_point: {value: min}
    types: {T1: schema, T2: schema}
    values: [ordinary]
  geometry:
    types: {T1: [uint8], T2: [uint8]}
    values: [ordinary]
    vary:
      auto_pad: [NOTSET, VALID, SAME_UPPER, SAME_LOWER]
      strides: [[1, 1], [2, 2], [3, 2]]
      dilations: [[1, 1], [2, 3]]
      kernel_shape: [[3, 2]]
  padding:  # the last is wider than the kernel
    types: {T1: [uint8], T2: [uint8]}
    values: [ordinary]
    vary:
      pads: [[0, 0, 0, 0], [1, 1, 1, 1], [0, 1, 0, 0], [4, 3, 3, 5]]
      strides: [[2, 1]]
      dilations: [[2, 1]]
  groups:  # plain, two groups, depthwise, and depthwise with a multiplier
    inputs: {x: {shape: [2, 4, 5, 6], range: [-128, 255]}}
    attributes: {pads: [1, 0, 0, 1]}
    types: {T1: schema, T2: schema}
    values: [ordinary]
    combine: zip
    vary:
      group: [1, 2, 4, 4, 2]
      w: [[3, 4, 2, 2], [6, 2, 3, 2], [4, 1, 3, 3], [8, 1, 2, 2], [6, 2, 3, 2]]
      w_zero_point: [[], [], [], [], [6]]
  other_ranks:
    types: {T1: [uint8], T2: [uint8]}
    values: [ordinary]
    combine: zip
    vary:
      x: [[2, 3, 11], [2, 3, 11], [1, 2, 5, 4, 6], [1, 2, 5, 4, 6], [1, 2, 3, 3, 4, 3]]
      w: [[4, 3, 4], [4, 3, 4], [3, 2, 2, 3, 2], [3, 2, 2, 3, 2], [2, 2, 2, 1, 2, 2]]
      strides: [[2], null, [2, 1, 2], [2, 1, 2], null]
      dilations: [[3], null, [2, 1, 3], null, null]
      pads: [[2, 1], null, [1, 0, 2, 0, 1, 1], null, null]
      auto_pad: [null, SAME_LOWER, null, SAME_UPPER, null]
  sizes:  # no batch; one window; a kernel of one, with channels past a vector's width
    types: {T1: [uint8], T2: [uint8]}
    values: [ordinary]
    combine: zip
    vary:
      x: [[0, 3, 7, 6], [1, 3, 3, 2], [2, 19, 5, 7]]
      w: [[4, 3, 3, 2], [4, 3, 3, 2], [17, 19, 1, 1]]
  real_sizes:  # 3x3, 7x7/2, 1x1, and depthwise 3x3/2
    costly: true
    types: {T1: [uint8], T2: [uint8]}
    inputs: {w: {supply: constant}}
    values: [ordinary]
    combine: zip
    vary:
      x: [[9, 67, 11, 13], [1, 3, 149, 151], [1, 1031, 7, 9], [1, 144, 21, 23]]
      w: [[72, 67, 3, 3], [16, 3, 7, 7], [131, 1031, 1, 1], [144, 1, 3, 3]]
      pads: [[1, 1, 1, 1], [3, 3, 3, 3], null, [1, 1, 1, 1]]
      strides: [null, [2, 2], null, [2, 2]]
      group: [null, null, null, 144]
  in_threes:
    costly: true
    types: {T1: [uint8], T2: [uint8]}
    values: [ordinary]
    combine: triples
    vary:
      auto_pad: [null, SAME_UPPER, SAME_LOWER]
      pads: [null, [1, 0, 2, 1]]
      strides: [null, [2, 3]]
      dilations: [null, [2, 1]]
  grouped_in_threes:  # the groups meet each pair of the others
    costly: true
    types: {T1: [uint8], T2: [uint8]}
    inputs: {x: {shape: [2, 4, 7, 6]}, w: {shape: [6, 2, 3, 2]}}
    attributes: {group: 2}
    values: [ordinary]
    vary:
      auto_pad: [SAME_LOWER]
      pads: [[1, 0, 2, 1]]
      strides: [[2, 3]]
      dilations: [[2, 1]]
  depthwise_in_threes:  # the groups meet each pair of the others
    costly: true
    types: {T1: [uint8], T2: [uint8]}
    inputs: {x: {shape: [2, 4, 7, 6]}, w: {shape: [4, 1, 3, 3]}}
    attributes: {group: 4}
    values: [ordinary]
    vary:
      auto_pad: [SAME_LOWER]
      pads: [[1, 0, 2, 1]]
      strides: [[2, 3]]
      dilations: [[2, 1]]
