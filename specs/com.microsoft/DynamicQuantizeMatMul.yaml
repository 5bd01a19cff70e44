format: 1
op: DynamicQuantizeMatMul
domain: com.microsoft
standard:
  name: onnxruntime's operator text
  link: https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.DynamicQuantizeMatMul
versions: [1]
neighbours: true
signature:
  inputs: {A: T1, B: T2, b_scale: T1, b_zero_point: T2, bias: T1}
  outputs: {Y: T1}
  types: {T1: [float32], T2: [uint8, int8]}
  optional: [b_zero_point, bias]
reference: products.dynamic_quantize_matmul
accuracy: dot
any_shape: [A, B, b_scale, b_zero_point, bias]
inputs:  # a short sum, since the bound allows for a step of quantization in each term
  A: {shape: [2, 5, 4]}
  B: {shape: [4, 19], range: [-60, 60], supply: constant}
  b_scale: {shape: [], range: [0.01, 0.2], supply: constant}
  b_zero_point: {shape: [], range: [-9, 20], supply: constant}
  bias: {shape: [19], supply: constant}
values: [ordinary]
free: |
  need(rank >= 1 and prod(first) > 0)
  columns = size()
  B, each = ranged((first[-1], columns), -60, 60), pick((), (columns,))
  b_scale, b_zero_point, bias = ranged(each, 0.01, 0.2), maybe(each), maybe((columns,))
scenarios:
  two_values:  # A holds only 0 and one other number, so every way to quantize it is exact
    types: {T2: schema}
    inputs:
      A: {shape: [5, 67], range: [0, 1.5], multiple_of: 1.5}
      B: {shape: [67, 19]}
    combine: zip
    vary:
      b_scale: [[], [19], [1], [19]]
      b_zero_point: [[], [19], [1], null]
  per_column:  # with a square B, a scale along the wrong axis fits too
    types: {T2: schema}
    inputs:
      B: {shape: [4, 4]}
      b_scale: {shape: [4]}
      b_zero_point: {shape: [4]}
      bias: {shape: [4]}
  scale_per_column:
    inputs: {b_scale: {shape: [19]}}
  negative:
    inputs: {A: {range: [-4, -1]}}
  zeros:  # there is no range to make a scale of
    inputs: {A: {range: [0, 0]}}
  shapes:
    inputs: {bias: null}
    combine: zip
    vary:
      A: [[4], [1, 1], [2, 1, 3, 4], [0, 4]]
      B: [[4, 3], [1, 9], [3, 4, 5], [4, 5]]
  full_range:  # two products of 8-bit numbers do not fit 16 bits
    types: {T2: schema}
    inputs:
      A: {shape: [5, 67], range: [0, 1.5], multiple_of: 1.5}
      B: {shape: [67, 19], range: [-128, 255]}
      b_zero_point: {range: [-128, 255]}
  real_sizes:
    costly: true
    types: {T2: schema}
    inputs:
      A: {shape: [9, 15, 768], range: [0, 1.5], multiple_of: 1.5}
      B: {shape: [768, 131], range: [0, 60]}
      b_scale: {shape: [131]}
      b_zero_point: {shape: [131], range: [0, 20]}
      bias: {shape: [131]}
