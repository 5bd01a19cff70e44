format: 1
op: MatMulInteger
versions: [10]
reference: quantized_matmul.matmul_integer
accuracy: exact
cross_dtypes: true
inputs:
  A: {shape: [5, 19], range: [-128, 255]}
  B: {shape: [19, 7], range: [-128, 255]}
attributes: {a_zero_point: 12, b_zero_point: 5}
values: [ordinary, extremes]
free: |
  need(rank >= 2)
  B = (*(within(first[:-2]) if chance(0.3) else ()), first[-1], size())
  a_zero_point = maybe(ranged((), 0, 100))
  b_zero_point = maybe(ranged(B[1:] if len(B) == 2 and chance(0.4) else (), 0, 100))
scenarios:
  widest_difference:          # it does not fit the operands' type
    types: {T1: schema, T2: schema}
    attributes: {a_zero_point: max, b_zero_point: max}
    values: [extremes]
  per_row_and_column:         # square, so that a wrong axis is a wrong answer
    inputs: {A: {shape: [3, 3]}, B: {shape: [3, 3]}, a_zero_point: {supply: runtime}, b_zero_point: {supply: runtime}}
    values: [ordinary]
    combine: zip
    vary:
      a_zero_point: [[1, 90, 17], 12, [1, 90, 17], [[1], [90], [17]], 12, [12]]
      b_zero_point: [5, [3, 0, 120], [3, 0, 120], 5, [[3, 0, 120]], [5]]
  per_row_of_a_wide_matrix:
    inputs: {A: {shape: [3, 5]}, B: {shape: [5, 2]}}
    attributes: {a_zero_point: [1, 90, 17], b_zero_point: null}
    values: [ordinary]
  per_batch:
    inputs: {A: {shape: [2, 1, 2, 5]}, B: {shape: [2, 1, 5, 3]}}
    values: [ordinary]
    combine: zip
    vary:
      a_zero_point: [[[[[1], [90]]], [[[17], [4]]]], 12]
      b_zero_point: [5, [[[[3, 0, 120]]], [[[9, 64, 2]]]]]
  shapes:                     # numpy.matmul's: vectors, batches that broadcast, and empty axes
    inputs: {a_zero_point: {supply: runtime}, b_zero_point: {supply: runtime}}
    values: [ordinary]
    combine: zip
    vary:
      A: [[5], [5], [3, 5], [5], [2, 3, 5], [3, 5], [2, 1, 3, 5], [0, 5], [3, 0], [17, 67]]
      B: [[5], [5, 3], [5], [2, 5, 3], [5, 4], [2, 5, 4], [3, 5, 2], [5, 3], [0, 2], [67, 35]]
  long_sum:                   # past the 2^24 that float32 holds, with constant weights as exported
    inputs:
      A: {shape: [2, 2053], range: [100, 255]}
      B: {shape: [2053, 3], range: [100, 255], supply: constant}
    types: {T1: schema, T2: schema}
    values: [ordinary]
  real_sizes:  # K, M and N in turn past 1,024, and a batch. No two products overflow 16 bits
    costly: true
    types: {T1: [uint8], T2: [int8]}
    inputs: {B: {range: [-63, 63], supply: constant}}
    values: [ordinary]
    combine: zip
    vary:
      A: [[131, 1031], [1031, 67], [67, 259], [9, 67, 131]]
      B: [[1031, 67], [67, 131], [259, 1031], [131, 72]]
