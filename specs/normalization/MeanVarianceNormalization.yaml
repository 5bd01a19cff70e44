format: 1
op: MeanVarianceNormalization
versions: [9, 13, 29]
reference:
  9: normalization.mean_variance_normalization_9
  13: normalization.mean_variance_normalization_13
  29: normalization.mean_variance_normalization
accuracy: dot
inputs:
  X: {shape: [2, 3, 2, 3]}
attributes: {axes: [0, 2, 3]}
values: [ordinary, offset, sparse_nan]
no_case:
  "-9 cell T=*": the function body's constants are float32, so onnx.checker rejects every other type
  "-13 cell T=*": the function body's constants are float32, so onnx.checker rejects every other type
free: |
  axes = sorted(shuffled(range(rank))[: between(1, rank)])
scenarios:
  # They stay [0, 2, 3] at rank 5. At opset 13 onnx.checker rejects a node without the attribute.
  default_axes_9:
    until: 9
    attributes: {axes: null}
    values: [ordinary]
    vary:
      X: [[2, 3, 2, 2, 3]]
  default_axes:
    since: 29
    attributes: {axes: null}
    values: [ordinary]
    vary:
      X: [[2, 3, 2, 2, 3]]
  axes:
    inputs: {X: {shape: [4, 4, 4, 4]}}
    attributes: {axes: [2, 3]}
    values: [ordinary]
    vary:
      axes: [[0], [1], [1, 2, 3], [3, 0], [0, 1, 2, 3]]
  negative_axes:  # from opset 13 the function body's ReduceMean takes them
    since: 13
    attributes: {axes: [-1, -3]}
    values: [ordinary]
    vary:
      axes: [[-4, 2, -1]]
  ranks:
    values: [ordinary]
    combine: zip
    vary:
      X: [[9], [5, 7], [2, 3, 2, 2, 3], [2, 3, 19, 7], [2, 0, 2, 3]]
      axes: [[0], [1], [0, 2, 3, 4], [0, 2, 3], [0, 2, 3]]
  tiny_deviation:  # the 1e-9 in the divisor decides the answer
    inputs: {X: {range: [-4.0e-9, 4.0e-9]}}
    values: [ordinary]
  zero_channel:
    types: {T: [float16, float32]}
    inputs:
      X: {value: [[0, 0, 0, 0], [1, 2, 3, 6]], supply: runtime}
    attributes: {axes: [1]}
  epsilon:  # it is added after the root
    types: {T: [float32, float64]}
    attributes: {epsilon: 2.0}
    values: [ordinary]
  empty_tensor:
    inputs: {X: {shape: [0]}}
    attributes: {axes: [0]}
    values: [ordinary]
  empty_axes:
    since: 29
    attributes: {axes: []}
    values: [ordinary]
  far_from_zero:  # E[x^2] - E[x]^2 would lose the variance
    since: 29
    inputs: {X: {range: [8188, 8196]}}
    values: [ordinary]
  float16_range:  # the squares overflow float16, and the computation is in float32
    since: 29
    types: {T: [float16]}
    inputs: {X: {range: [-30000, 30000]}}
    values: [ordinary]
  real_sizes:
    costly: true
    inputs: {X: {shape: [9, 67, 11, 13]}}
    values: [ordinary]
