format: 1
op: Gelu
domain: com.microsoft
standard:
  name: onnxruntime's operator text
  link: https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.Gelu
versions: [1]
neighbours: true
signature:
  inputs: {X: T}
  outputs: {Y: T}
  types: {T: [float32, float64, float16, bfloat16]}
  same_shape: {Y: X}
reference: activations.gelu
accuracy: transcendental
inputs:
  X: {shapes: any}
