format: 1
op: LayerNormalization
versions: [17]
reference: normalization.layer_normalization
accuracy: dot
dtype_attributes: {stash_type: U}
inputs:
  X: {shape: [2, 3, 19]}
  Scale: {shape: [19]}
  B: {shape: [19]}
values: [ordinary, offset, sparse_nan]
free: |
  axis = maybe(an_axis())
  normalized = first[-1 if axis is None else axis :]
  Scale, B = pick(normalized, normalized, within(normalized)), maybe(pick(normalized, normalized, within(normalized)))
  outputs = pick(1, 1, 1, 1, 2, 3)
scenarios:
  statistics:
    types: {T: schema, U: [float32]}
    attributes: {stash_type: auto, epsilon: 2.0}
    outputs: [Y, Mean, InvStdDev]
    values: [ordinary, offset]
  bfloat16_stash:
    types: {T: [float32, bfloat16], U: [bfloat16]}
    inputs: {X: {shape: [5, 7]}, Scale: {shape: [7]}, B: {shape: [7]}}
    attributes: {stash_type: auto}
    outputs: [Y, Mean, InvStdDev]
    values: [ordinary]
  axes:  # every axis from `axis` on is normalized
    inputs: {X: {shape: [2, 3, 4, 5]}, B: {optional: true}}
    values: [ordinary]
    combine: zip
    vary:
      axis: [2, 0, 1, 3, -2, -4]
      Scale: [[4, 5], [2, 3, 4, 5], [3, 4, 5], [5], [4, 5], [2, 3, 4, 5]]
      B: [[4, 5], [2, 3, 4, 5], [3, 4, 5], [5], [4, 5], [2, 3, 4, 5]]
  statistics_of_axes:
    inputs: {X: {shape: [2, 3, 4]}, B: null}
    outputs: [Y, Mean, InvStdDev]
    values: [ordinary]
    combine: zip
    vary:
      axis: [1, -3]
      Scale: [[3, 4], [2, 3, 4]]
  broadcast:  # the rank of Scale says nothing about the axes; the function body cannot compute the last two
    inputs: {X: {shape: [3, 3, 3]}}
    values: [ordinary]
    combine: zip
    vary:
      axis: [-1, 1, -1, -1, 1, -1]
      Scale: [[], [1], [1, 1, 3], [3], [3], [3, 1, 3]]
      B: [[], [1], [1, 1, 3], [1], [3], [3, 1, 3]]
  sizes:
    values: [ordinary]
    combine: zip
    vary:
      X: [[7], [2, 1031], [2, 1, 2, 1, 2, 5], [0, 5], [3, 1]]
      Scale: [[7], [1031], [5], [5], [1]]
      B: [[7], [1031], [5], [5], [1]]
      epsilon: [null, null, null, null, 0.5]
  small_variance:  # the default epsilon decides the answer
    inputs: {X: {range: [-0.004, 0.004]}}
    values: [ordinary]
    vary:
      epsilon: [0.0]
  constant_rows:  # they become the bias
    inputs:
      X: {value: [[0, 0, 0, 0], [0.5, 0.5, 0.5, 0.5], [1, 2, 3, 6]], supply: runtime}
      Scale: {shape: [4]}
      B: {shape: [4]}
    values: [ordinary]
  float16_range:  # the squares overflow float16, and stage one is in float32
    types: {T: [float16]}
    inputs: {X: {range: [-30000, 30000]}}
    values: [ordinary]
  few_roundings:
    types: {T: [bfloat16], U: [bfloat16]}
    checker: few_roundings.within_five_roundings
    attributes: {stash_type: auto, epsilon: 2.0}
    outputs: [Y, Mean, InvStdDev]
    values: [ordinary]
    inputs:
      X: {shape: [5, 4], range: [0, 2], multiple_of: 1}
      Scale: {shape: [4], range: [0.5, 1], multiple_of: 0.5}
      B: {shape: [4], range: [4, 6], multiple_of: 1}
  real_sizes:
    costly: true
    values: [ordinary]
    combine: zip
    vary:
      X: [[9, 15, 768], [67, 1031], [17, 4099], [1031, 80]]
      Scale: [[768], [1031], [4099], [80]]
      B: [[768], [1031], [4099], [80]]
