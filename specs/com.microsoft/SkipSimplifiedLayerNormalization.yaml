format: 1
op: SkipSimplifiedLayerNormalization
domain: com.microsoft
standard:
  name: onnxruntime's operator text
  link: https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SkipSimplifiedLayerNormalization
versions: [1]
neighbours: true
signature:
  inputs: {input: T, skip: T, gamma: T, bias: T}
  outputs: {output: T, mean: U, inv_std_var: U, input_skip_bias_sum: T}
  types: {T: [float32, float16, bfloat16], U: [float32]}
  attributes:
    epsilon: {type: float, default: 1.0e-12}
  optional: [bias, mean, inv_std_var, input_skip_bias_sum]
  same_shape: {output: input, input_skip_bias_sum: input}
reference: normalizations.skip_simplified_layer_normalization
accuracy: dot
any_shape: [input, skip, gamma, bias]
inputs:  # the sum has a mean, which must not be taken off
  input: {shape: [2, 3, 19], range: [-2, 4]}
  skip: {shape: [2, 3, 19]}
  gamma: {shape: [19]}
  bias: {shape: [19]}
values: [ordinary, sparse_nan]
free: |
  need(rank in (2, 3))
  skip, gamma, bias = first, first[-1:], maybe(first[-1:])
  outputs = pick(1, ['output', 'input_skip_bias_sum'])
scenarios:
  sum:  # the next layer's skip
    types: {T: schema}
    inputs: {bias: {optional: true}}
    outputs: [output, input_skip_bias_sum]
    values: [ordinary]
  epsilon:  # it is added under the root
    values: [ordinary]
    vary:
      epsilon: [0.0, 1.0e-5, 2.0]
  small_values:  # the default epsilon decides the answer
    inputs: {input: {range: [-1.0e-6, 1.0e-6]}, skip: {range: [-1.0e-6, 1.0e-6]}, bias: null}
    values: [ordinary]
  sizes:
    inputs: {bias: null}
    values: [ordinary]
    combine: zip
    vary:
      input: [[4, 7], [1, 1, 1], [1, 2, 1031], [0, 2, 5], [0, 5], [3, 3, 8]]
      skip: [[4, 7], [1, 1, 1], [1, 2, 1031], [0, 2, 5], [0, 5], [1, 3, 8]]
      gamma: [[7], [1], [1031], [5], [5], [8]]
  few_roundings:
    types: {T: [bfloat16]}
    checker: few_roundings.within_five_roundings
    attributes: {epsilon: 2.0}
    values: [ordinary]
    inputs:
      input: {shape: [1, 5, 4], range: [1, 2], multiple_of: 1}
      skip: {shape: [1, 5, 4], range: [0, 1], multiple_of: 1}
      gamma: {shape: [4], range: [0.5, 1], multiple_of: 0.5}
      bias: null
  real_sizes:
    costly: true
    inputs:
      input: {shape: [9, 3, 4096]}
      skip: {shape: [9, 3, 4096]}
      gamma: {shape: [4096], supply: constant}
      bias: null
    attributes: {epsilon: 1.0e-5}
    outputs: [output, input_skip_bias_sum]
    values: [ordinary]
