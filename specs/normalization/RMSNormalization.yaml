format: 1
op: RMSNormalization
versions: [23]
reference: normalization.rms_normalization
accuracy: dot
inputs:
  X: {shape: [2, 3, 19]}
  scale: {shape: [19]}
values: [ordinary, offset, sparse_nan, sparse_infinities]
free: |
  axis = maybe(an_axis())
  normalized = first[-1 if axis is None else axis :]
  scale = pick(normalized, normalized, within(normalized))
scenarios:
  axes:  # every axis from `axis` on is normalized
    inputs: {X: {shape: [2, 3, 4, 5]}}
    values: [ordinary]
    combine: zip
    vary:
      axis: [2, 0, 1, 3, -2, -4]
      scale: [[4, 5], [2, 3, 4, 5], [3, 4, 5], [5], [4, 5], [2, 3, 4, 5]]
      epsilon: [null, null, 2.0, 0.5, null, null]
  broadcast:  # the rank of scale says nothing about the axes; the last goes beyond the normalized shape
    inputs: {X: {shape: [3, 3, 3]}}
    values: [ordinary]
    combine: zip
    vary:
      axis: [-1, -1, 1, 1, -1, -1]
      scale: [[], [1], [3], [3, 1], [1, 1, 3], [3, 1, 3]]
  sizes:
    values: [ordinary]
    combine: zip
    vary:
      X: [[7], [2, 1031], [2, 1, 2, 1, 2, 5], [0, 5], [3, 1]]
      scale: [[7], [1031], [5], [5], [1]]
  nothing_to_normalize:
    inputs: {X: {shape: [2, 0]}, scale: {shape: [0]}}
    values: [ordinary]
  small_values:  # the default epsilon decides the answer
    inputs: {X: {range: [-0.004, 0.004]}}
    values: [ordinary]
    vary:
      epsilon: [0.0]
  zero_row:
    inputs: {X: {value: [[0, 0, 0, 0], [1, -2, 3, 6]], supply: runtime}, scale: {shape: [4]}}
    values: [ordinary]
  float16_range:  # the squares overflow float16, and stage one is in float32
    types: {T: [float16], V: [float16]}
    inputs: {X: {range: [-30000, 30000]}}
    attributes: {stash_type: 1}
    values: [ordinary]
  float16_data:  # the result has the type of scale, and its precision
    types: {T: [float16], V: [float32]}
    values: [ordinary]
  float64_stash:
    types: {T: [float64], V: [float64]}
    attributes: {stash_type: 11}
    values: [ordinary]
  float64_stash_range:  # the squares overflow float32
    types: {T: [float32], V: [float32]}
    inputs: {X: {range: [-1.0e+25, 1.0e+25]}}
    attributes: {stash_type: 11}
    values: [ordinary]
  narrow_stash:
    inputs: {X: {shape: [5, 7]}, scale: {shape: [7]}}
    attributes: {stash_type: 10}
    values: [ordinary]
    vary:
      stash_type: [16]
  real_sizes:
    costly: true
    values: [ordinary]
    combine: zip
    vary:
      X: [[9, 15, 768], [67, 1031], [17, 4099], [1031, 80]]
      scale: [[768], [1031], [4099], [80]]
