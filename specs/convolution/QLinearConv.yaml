format: 1
op: QLinearConv
versions: [10]
reference: integer_convolution.qlinear_conv
accuracy: exact
cross_dtypes: true
# Where a scenario does not say otherwise, x_scale * w_scale / y_scale is a whole number over an odd one. No result
# then comes near the middle of two steps, where either is right.
inputs:
  x: {shape: [2, 3, 7, 6], range: [-128, 255]}
  x_scale: {value: 0.02}
  x_zero_point: {shape: [], range: [1, 40], supply: constant, values: [ordinary]}
  w: {shape: [4, 3, 3, 2], range: [-128, 255], supply: constant}
  w_scale: {value: 0.003}
  w_zero_point: {shape: [], range: [1, 30], supply: constant, values: [ordinary]}
  y_scale: {value: 0.15006}
  y_zero_point: {shape: [], range: [20, 60], supply: constant, values: [ordinary]}
  B: {shape: [4], range: [-30000, 30000], supply: constant, values: [ordinary]}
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
  B = maybe(w[:1])
  x_zero_point, y_zero_point, w_zero_point = (), (), pick((), w[:1])
  x_scale, y_scale = pick(0.02, 0.25), pick(0.15006, 8, 31.3)
  w_scale = [pick(0.003, 0.0071, 0.125) for _ in range(w[0])] if w_zero_point else pick(0.003, 0.125)
scenarios:
  per_channel:  # x lies around its zero point in either type, so that few results saturate
    inputs:
      x: {shape: [2, 3, 7, 6], range: [0, 127]}
      x_zero_point: {value: 64}
      w_scale: {value: [0.003, 0.006, 0.012, 0.009]}
      w_zero_point: {shape: [4], range: [-60, 127], supply: constant}
      B: {shape: [4], range: [-30000, 30000], supply: constant, optional: true}
    types: {T1: schema, T2: schema, T3: schema}
    values: [ordinary]
  per_channel_symmetric:  # as most quantizers write it
    inputs: {w_scale: {value: [0.003, 0.006, 0.012, 0.009]}, w_zero_point: {value: [0, 0, 0, 0]}}
    attributes: {pads: [1, 1, 1, 1]}
    types: {T1: schema, T2: [int8], T3: schema}
    values: [ordinary]
  saturation:  # the second scale takes results past 2^31 steps
    inputs: {x: {shape: [2, 3, 7, 6], range: [0, 127]}, x_zero_point: {value: 64}}
    types: {T1: schema, T2: schema, T3: schema}
    values: [ordinary]
    combine: zip
    vary:
      y_scale: [0.00906, 1.0e-12]
  zero_points_at_the_limits:
    inputs:
      x_zero_point: {value: min}
      w: {shape: [4, 3, 3, 2], range: [0, 127], supply: constant}
      w_zero_point: {value: 64}
      y_zero_point: {value: max}
    attributes: {pads: [1, 0, 2, 1]}
    types: {T1: schema, T2: schema, T3: schema}
    values: [ordinary]
    combine: zip
    vary:
      x_zero_point: [min, max]
      y_zero_point: [max, min]
  small_sums:  # the scales multiply by 5 / 3, so every unit of the sum shows
    inputs:
      x: {shape: [2, 3, 7, 6], range: [8, 12]}
      x_zero_point: {value: 10}
      w: {shape: [4, 3, 3, 2], range: [3, 7], supply: constant}
      w_zero_point: {value: 5}
      y_scale: {value: 0.000036}
      B: {shape: [4], range: [-9, 9], supply: constant}
    types: {T1: schema, T2: schema, T3: schema}
    values: [ordinary]
  ties:  # the scales multiply by 1 / 2
    inputs:
      x: {shape: [2, 3, 7, 6], range: [8, 12]}
      x_scale: {value: 0.5}
      x_zero_point: {value: 10}
      w: {shape: [4, 3, 3, 2], range: [3, 7], supply: constant}
      w_scale: {value: 0.25}
      w_zero_point: {value: 5}
      y_scale: {value: 0.25}
      B: null
    values: [ordinary]
  geometry:
    types: {T1: [uint8], T2: [uint8], T3: [uint8]}
    values: [ordinary]
    vary:
      auto_pad: [NOTSET, VALID, SAME_UPPER, SAME_LOWER]
      strides: [[1, 1], [2, 2], [3, 2]]
      dilations: [[1, 1], [2, 3]]
      kernel_shape: [[3, 2]]
  padding:  # the last is wider than the kernel
    values: [ordinary]
    vary:
      pads: [[0, 0, 0, 0], [1, 1, 1, 1], [0, 1, 0, 0], [4, 3, 3, 5]]
      strides: [[2, 1]]
      dilations: [[2, 1]]
  groups:  # plain, two groups, depthwise, and depthwise with a multiplier
    inputs: {x: {shape: [2, 4, 5, 6], range: [-128, 255]}}
    attributes: {pads: [1, 0, 0, 1]}
    values: [ordinary]
    combine: zip
    vary:
      group: [1, 2, 4, 4]
      w: [[3, 4, 2, 2], [6, 2, 3, 2], [4, 1, 3, 3], [8, 1, 2, 2]]
      B: [[3], [6], [4], [8]]
  grouped_per_channel:
    inputs:
      x: {shape: [2, 4, 5, 6], range: [-128, 255]}
      w: {shape: [4, 2, 3, 2], range: [-128, 255], supply: constant}
      w_scale: {value: [0.003, 0.006, 0.012, 0.009]}
      w_zero_point: {value: [0, 0, 0, 0]}
    attributes: {group: 2}
    values: [ordinary]
  blocked:  # symmetric weights and channels that fill vectorised layouts: dense, depthwise and pointwise
    inputs:
      x: {shape: [1, 16, 5, 9], range: [-128, 255]}
      w_zero_point: {value: 0}
      B: {shape: [16], range: [-30000, 30000], supply: constant}
    types: {T1: schema, T2: [int8], T3: schema}
    values: [ordinary]
    combine: zip
    vary:
      w: [[16, 16, 3, 3], [16, 1, 3, 3], [16, 16, 1, 1]]
      group: [null, 16, null]
      pads: [[1, 1, 1, 1], [1, 1, 1, 1], null]
  other_ranks:
    values: [ordinary]
    combine: zip
    vary:
      x: [[2, 3, 11], [2, 3, 11], [1, 2, 5, 4, 6], [1, 2, 5, 4, 6], [1, 2, 3, 3, 4, 3]]
      w: [[4, 3, 4], [4, 3, 4], [4, 2, 2, 3, 2], [4, 2, 2, 3, 2], [4, 2, 2, 1, 2, 2]]
      strides: [[2], null, [2, 1, 2], [2, 1, 2], null]
      dilations: [[3], null, [2, 1, 3], null, null]
      pads: [[2, 1], null, [1, 0, 2, 0, 1, 1], null, null]
      auto_pad: [null, SAME_LOWER, null, SAME_UPPER, null]
  per_channel_other_ranks:
    inputs: {w_scale: {value: [0.003, 0.006, 0.012, 0.009]}, w_zero_point: {value: [0, 0, 0, 0]}}
    values: [ordinary]
    combine: zip
    vary:
      x: [[2, 3, 11], [1, 2, 5, 4, 6]]
      w: [[4, 3, 4], [4, 2, 2, 3, 2]]
  sizes:  # no batch; one window; a kernel of one, with channels past a vector's width
    values: [ordinary]
    combine: zip
    vary:
      x: [[0, 3, 7, 6], [1, 3, 3, 2], [2, 19, 5, 7]]
      w: [[4, 3, 3, 2], [4, 3, 3, 2], [4, 19, 1, 1]]
  real_sizes:  # 3x3, 7x7/2, 1x1, and depthwise 3x3/2. The operands are small, so that few results saturate
    costly: true
    types: {T1: [uint8], T2: [int8], T3: [uint8]}
    inputs:
      x: {range: [0, 127]}
      x_zero_point: {value: 64}
      w: {range: [-63, 63]}
      w_zero_point: {value: 0}
      y_zero_point: {value: 128}
    values: [ordinary]
    combine: zip
    vary:
      x: [[9, 67, 11, 13], [1, 3, 149, 151], [1, 1031, 7, 9], [1, 144, 21, 23]]
      w: [[72, 67, 3, 3], [16, 3, 7, 7], [131, 1031, 1, 1], [144, 1, 3, 3]]
      B: [[72], [16], [131], [144]]
      pads: [[1, 1, 1, 1], [3, 3, 3, 3], null, [1, 1, 1, 1]]
      strides: [null, [2, 2], null, [2, 2]]
      group: [null, null, null, 144]
  in_threes:
    costly: true
    values: [ordinary]
    combine: triples
    vary:
      auto_pad: [null, SAME_UPPER, SAME_LOWER]
      pads: [null, [1, 0, 2, 1]]
      strides: [null, [2, 3]]
      dilations: [null, [2, 1]]
  grouped_in_threes:  # the groups meet each pair of the others
    costly: true
    inputs: {x: {shape: [2, 4, 7, 6]}, w: {shape: [6, 2, 3, 2]}, B: {shape: [6]}}
    attributes: {group: 2}
    values: [ordinary]
    vary:
      auto_pad: [SAME_LOWER]
      pads: [[1, 0, 2, 1]]
      strides: [[2, 3]]
      dilations: [[2, 1]]
  depthwise_in_threes:  # the groups meet each pair of the others
    costly: true
    inputs: {x: {shape: [2, 4, 7, 6]}, w: {shape: [4, 1, 3, 3]}, B: {shape: [4]}}
    attributes: {group: 4}
    values: [ordinary]
    vary:
      auto_pad: [SAME_LOWER]
      pads: [[1, 0, 2, 1]]
      strides: [[2, 3]]
      dilations: [[2, 1]]
