format: 1
op: FastGelu
domain: com.microsoft
standard:
  name: onnxruntime's operator text
  link: https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.FastGelu
versions: [1]
neighbours: true
signature:
  inputs: {X: T, bias: T}
  outputs: {Y: T}
  types: {T: [float32, float64, float16, bfloat16]}
  optional: [bias]
  same_shape: {Y: X}
reference: activations.fast_gelu
accuracy: transcendental
inputs:
  X: {shapes: any}
free: |
  bias = maybe(first[-1:]) if rank else None
scenarios:
  bias:
    types: {T: schema}
    inputs: {X: {shape: [2, 3, 19]}, bias: {shape: [19]}}
    values: [ordinary, simple, sparse_nan]
  bias_sizes:  # with equal sizes, a bias along the wrong axis fits too
    inputs: {X: {shape: [5, 5, 5]}, bias: {shape: [5], supply: constant}}
    values: [ordinary]
    combine: zip
    vary:
      X: [[5, 5, 5], [7], [4, 1], [0, 3], [2, 1031]]
      bias: [[5], [7], [1], [3], [1031]]
  real_sizes:
    costly: true
    inputs: {X: {shape: [9, 3, 3072]}, bias: {shape: [3072], supply: constant}}
    values: [ordinary]
