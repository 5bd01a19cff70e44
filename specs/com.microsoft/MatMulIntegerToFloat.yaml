format: 1
op: MatMulIntegerToFloat
domain: com.microsoft
standard:
  name: onnxruntime's operator text
  link: https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulIntegerToFloat
versions: [1]
neighbours: true
signature:
  inputs: {A: T1, B: T2, a_scale: T3, b_scale: T3, a_zero_point: T1, b_zero_point: T2, bias: T3}
  outputs: {Y: T3}
  types: {T1: [uint8, int8], T2: [uint8, int8], T3: [float32, float16]}
  optional: [a_zero_point, b_zero_point, bias]
reference: products.matmul_integer_to_float
accuracy: dot
any_shape: [A, B, a_scale, b_scale, a_zero_point, b_zero_point, bias]
cross_dtypes: true
inputs:
  A: {shape: [2, 5, 7], range: [-100, 100]}
  B: {shape: [7, 19], range: [-60, 60], supply: constant}
  a_scale: {shape: [], range: [0.02, 0.2]}
  b_scale: {shape: [], range: [0.02, 0.2], supply: constant}
  a_zero_point: {shape: [], range: [-9, 20]}
  b_zero_point: {shape: [], range: [-9, 20], supply: constant}
  bias: {shape: [19], supply: constant}
values: [ordinary]
free: |
  need(rank >= 1 and prod(first) > 0)
  columns = size()
  B, each = ranged((first[-1], columns), -60, 60), pick((), (columns,))
  a_scale, a_zero_point = ranged((), 0.02, 0.2), maybe(())
  b_scale, b_zero_point, bias = ranged(each, 0.02, 0.2), maybe(each), maybe((columns,))
scenarios:
  per_column:  # with a square B, a scale along the wrong axis fits too
    inputs:
      B: {shape: [7, 7]}
      b_scale: {shape: [7]}
      b_zero_point: {shape: [7], optional: true}
      bias: {shape: [7]}
  per_column_of_a:
    inputs: {a_scale: {shape: [7]}, a_zero_point: {shape: [7], optional: true}}
  per_column_of_square:  # a scale along the columns of the result fits too
    inputs: {B: {shape: [7, 7]}, a_scale: {shape: [7]}, bias: null}
  shapes:
    inputs: {bias: null}
    combine: zip
    vary:
      A: [[4], [1, 1], [2, 1, 3, 4], [0, 4]]
      B: [[4, 3], [1, 9], [3, 4, 5], [4, 5]]
  full_range:  # two products of 8-bit numbers do not fit 16 bits
    types: {T1: schema, T2: schema, T3: [float32]}
    inputs:
      A: {shape: [5, 67], range: [-128, 255]}
      B: {shape: [67, 19], range: [-128, 255]}
      a_zero_point: {range: [-128, 255]}
      b_zero_point: {range: [-128, 255]}
  real_sizes:
    costly: true
    inputs:
      A: {shape: [9, 15, 768], range: [20, 100]}
      B: {shape: [768, 131], range: [20, 60]}
      b_scale: {shape: [131]}
      b_zero_point: {shape: [131]}
      bias: {shape: [131]}
