format: 1
op: BiasGelu
domain: com.microsoft
standard:
  name: onnxruntime's operator text
  link: https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.BiasGelu
versions: [1]
neighbours: true
signature:
  inputs: {A: T, B: T}
  outputs: {C: T}
  types: {T: [float32, float64, float16, bfloat16]}
  same_shape: {C: A}
reference: activations.gelu
accuracy: transcendental
any_shape: [A, B]
inputs:
  A: {shape: [2, 7, 53]}
  B: {shape: [53]}
free: |
  need(rank >= 1)
  B = first[-1:]
scenarios:
  sizes:  # with equal sizes, a bias along the wrong axis fits too
    values: [ordinary]
    combine: zip
    vary:
      A: [[5, 5, 5], [7], [4, 1], [0, 3], [2, 1031], [2, 1, 2, 3, 4]]
      B: [[5], [7], [1], [3], [1031], [4]]
  real_sizes:
    costly: true
    inputs: {A: {shape: [9, 3, 3072]}, B: {shape: [3072], supply: constant}}
    values: [ordinary]
