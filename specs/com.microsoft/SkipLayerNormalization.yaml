format: 1
op: SkipLayerNormalization
domain: com.microsoft
standard:
  name: onnxruntime's operator text
  link: https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SkipLayerNormalization
versions: [1]
neighbours: true
signature:
  inputs: {input: T, skip: T, gamma: T, beta: T, bias: T}
  outputs: {output: T, mean: U, inv_std_var: U, input_skip_bias_sum: T}
  types: {T: [float32, float16, bfloat16], U: [float32]}
  attributes:
    epsilon: {type: float, default: 1.0e-12}
  optional: [beta, bias, mean, inv_std_var, input_skip_bias_sum]
  same_shape: {output: input, input_skip_bias_sum: input}
reference: normalizations.skip_layer_normalization
accuracy: dot
any_shape: [input, skip, gamma, beta, bias]
inputs:
  input: {shape: [2, 3, 19]}
  skip: {shape: [2, 3, 19]}
  gamma: {shape: [19]}
  beta: {shape: [19]}
  bias: {shape: [19]}
values: [ordinary, sparse_nan]
free: |
  need(rank == 3)
  skip = pick(first, first, (1, *first[1:]), first[1:])
  gamma, beta, bias = first[2:], maybe(first[2:]), maybe(first[2:])
  outputs = pick(1, ['output', 'input_skip_bias_sum'])
scenarios:
  sum:  # the next layer's skip
    types: {T: schema}
    inputs: {bias: {optional: true}}
    outputs: [output, input_skip_bias_sum]
    values: [ordinary]
  shared_skip:  # with equal sizes, a skip along the wrong axis fits too
    inputs: {input: {shape: [3, 3, 19]}, skip: {shape: [1, 3, 19]}}
    outputs: [output, input_skip_bias_sum]
    values: [ordinary]
    vary:
      skip: [[3, 19]]
  epsilon:  # it is added under the root
    values: [ordinary]
    vary:
      epsilon: [0.0, 1.0e-5, 2.0]
  small_variance:  # the default epsilon decides the answer
    inputs: {input: {range: [-1.0e-6, 1.0e-6]}, skip: {range: [-1.0e-6, 1.0e-6]}, bias: null}
    values: [ordinary]
  sizes:
    inputs: {beta: null, bias: null}
    values: [ordinary]
    combine: zip
    vary:
      input: [[1, 1, 8], [1, 2, 1031], [0, 2, 5], [2, 0, 5], [4, 7]]
      skip: [[1, 1, 8], [1, 2, 1031], [0, 2, 5], [2, 0, 5], [4, 7]]
      gamma: [[8], [1031], [5], [5], [7]]
  few_roundings:
    types: {T: [bfloat16]}
    checker: few_roundings.within_five_roundings
    attributes: {epsilon: 2.0}
    values: [ordinary]
    inputs:
      input: {shape: [1, 5, 4], range: [0, 1], multiple_of: 1}
      skip: {shape: [1, 5, 4], range: [0, 1], multiple_of: 1}
      gamma: {shape: [4], range: [0.5, 1], multiple_of: 0.5}
      beta: {shape: [4], range: [4, 6], multiple_of: 1}
      bias: null
  real_sizes:
    costly: true
    inputs:
      input: {shape: [9, 15, 768]}
      skip: {shape: [9, 15, 768]}
      gamma: {shape: [768], supply: constant}
      beta: {shape: [768], supply: constant}
      bias: {shape: [768], supply: constant}
    outputs: [output, input_skip_bias_sum]
    values: [ordinary]
