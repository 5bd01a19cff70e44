format: 1
op: QuickGelu
domain: com.microsoft
standard:
  name: onnxruntime's operator text
  link: https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QuickGelu
versions: [1]
neighbours: true
signature:
  inputs: {X: T}
  outputs: {Y: T}
  types: {T: [float32, float64, float16, bfloat16]}
  attributes:
    alpha: {type: float, default: 1.702}
  same_shape: {Y: X}
reference: activations.quick_gelu
accuracy: transcendental
inputs:
  X: {shapes: any}
scenarios:
  alpha:  # with 1 it is SiLU, for which kernels skip the product
    vary:
      alpha: [1.0, 0.0, -0.75, 20.0]
