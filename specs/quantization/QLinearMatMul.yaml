format: 1
op: QLinearMatMul
versions: [10, 21]
reference: quantized_matmul.qlinear_matmul
accuracy: exact
cross_dtypes: true
types: {T1: [int8, uint8], T2: [int8, uint8], T3: [int8, uint8]}
inputs:
  a: {shape: [5, 19], range: [-128, 255]}
  b: {shape: [19, 7], range: [-128, 255]}
# Scales that are powers of two leave no doubt about any rounding, in any of their types.
attributes: {a_scale: 0.03125, a_zero_point: 100, b_scale: 0.0625, b_zero_point: 90, y_scale: 4, y_zero_point: 20}
values: [ordinary, extremes]
free: |
  need(rank >= 2)
  b = (*(within(first[:-2]) if chance(0.3) else ()), first[-1], size())
  a_scale, b_scale, y_scale = pick(0.03125, 0.021), pick(0.0625, 0.047), pick(4, 0.77)
  a_zero_point, b_zero_point, y_zero_point = many(3, 0, 120)
scenarios:
  ties:                       # half of the quotients; they go to even before an odd zero point is added
    inputs: {a: {shape: [5, 3], range: [0, 6]}, b: {shape: [3, 7], range: [0, 6]}}
    attributes: {a_scale: 0.5, a_zero_point: 3, b_scale: 2, b_zero_point: 2, y_scale: 2}
    values: [ordinary]
    vary:
      y_zero_point: [21]
  saturation:
    types: {T1: [uint8], T2: [uint8], T3: [int8, uint8], TS: [float32]}
    attributes: {a_zero_point: 128, b_zero_point: 128, y_scale: 0.25}
    values: [ordinary]
  far_saturation:             # the quotient does not fit int32
    attributes: {y_scale: 1.0e-12}
    values: [ordinary]
  inexact_scales:
    attributes: {a_scale: 0.0213, a_zero_point: -3, b_scale: 0.0731, b_zero_point: 0, y_scale: 0.77, y_zero_point: -9}
    values: [ordinary]
  per_row_and_column:         # square, so that a wrong axis is a wrong answer
    inputs: {a: {shape: [3, 3]}, b: {shape: [3, 3]}}
    attributes: {y_scale: 2}
    values: [ordinary]
    combine: zip
    vary:
      a_scale: [[0.03125, 0.125, 0.0625], 0.03125, [[0.03125], [0.125], [0.0625]], 0.03125, [0.03125]]
      a_zero_point: [[1, 90, 17], 100, [[1], [90], [17]], 100, [100]]
      b_scale: [0.0625, [0.0625, 0.25, 0.125], 0.0625, [[0.0625, 0.25, 0.125]], [0.0625]]
      b_zero_point: [90, [3, 0, 120], 90, [[3, 0, 120]], [90]]
  per_batch:
    inputs: {a: {shape: [2, 1, 2, 5]}, b: {shape: [2, 1, 5, 3]}}
    values: [ordinary]
    combine: zip
    vary:
      a_scale: [[[[[0.03125], [0.125]]], [[[0.0625], [0.25]]]], 0.03125]
      a_zero_point: [[[[[1], [90]]], [[[17], [4]]]], 100]
      b_scale: [0.0625, [[[[0.0625, 0.25, 0.125]]], [[[0.5, 0.03125, 0.25]]]]]
      b_zero_point: [90, [[[[3, 0, 120]]], [[[9, 64, 2]]]]]
  shapes:                     # numpy.matmul's: vectors, batches that broadcast, and empty axes
    values: [ordinary]
    combine: zip
    vary:
      a: [[5], [5], [3, 5], [5], [2, 3, 5], [3, 5], [2, 1, 3, 5], [0, 5], [3, 0], [17, 67]]
      b: [[5], [5, 3], [5], [2, 5, 3], [5, 4], [2, 5, 4], [3, 5, 2], [5, 3], [0, 2], [67, 35]]
  long_sum:                   # with constant weights, as exported
    inputs: {a: {shape: [2, 1031]}, b: {shape: [1031, 3], supply: constant}}
    attributes: {a_zero_point: 3, b_zero_point: 0}
    values: [ordinary]

  # Float 8. Whole operands keep each sum exact in any order, and each quotient whole.
  float8_operands:
    types: {T1: [int8, float8], T2: [uint8, float8], T3: [int8], TS: [float32]}
    inputs: &whole
      a: {shape: [5, 7], range: [-4, 4], multiple_of: 1}
      b: {shape: [7, 3], range: [-4, 4], multiple_of: 1}
    attributes: {a_scale: 0.5, a_zero_point: 0, b_scale: 2, b_zero_point: 0, y_scale: 2, y_zero_point: 3}
    values: [ordinary]
  float8_result:
    types: {T1: [int8], T2: [int8], T3: [float8], TS: schema}
    inputs: *whole
    attributes: {a_scale: 0.5, a_zero_point: 1, b_scale: 2, b_zero_point: -2, y_scale: 0.5, y_zero_point: 0}
    values: [ordinary]
  float8_throughout:          # at the smaller scale of y, the larger results saturate
    types: {T1: [float8e4m3fn, float8e5m2], T2: [float8e4m3fn], T3: [float8], TS: [float32]}
    inputs: *whole
    attributes: {a_scale: 0.5, a_zero_point: 0, b_scale: 2, b_zero_point: 0, y_scale: 0.5, y_zero_point: 0}
    values: [ordinary]
    vary:
      y_scale: [0.000244140625]
  float8_zero_points:
    types: {T1: [float8e4m3fn], T2: [float8e4m3fn], T3: [int8, float8e4m3fn], TS: [float32]}
    inputs: {a: {shape: [5, 2], range: [0, 2], multiple_of: 1}, b: {shape: [2, 3], range: [-4, 1], multiple_of: 1}}
    attributes: {a_scale: 0.5, a_zero_point: 1, b_scale: 2, b_zero_point: -2, y_scale: 1, y_zero_point: 3}
    values: [ordinary]
  float8_per_row_and_column:
    types: {T1: [float8e4m3fn], T2: [float8e4m3fn], T3: [float8e4m3fn], TS: [float32]}
    inputs: {a: {shape: [3, 3], range: [-4, 4], multiple_of: 1}, b: {shape: [3, 3], range: [-4, 4], multiple_of: 1}}
    attributes:
      a_scale: [[1], [4], [2]]
      a_zero_point: [[0], [0], [0]]
      b_scale: [2, 1, 0.5]
      b_zero_point: [0, 0, 0]
      y_scale: 0.5
      y_zero_point: 0
    values: [ordinary]
  float8_fractions:           # the operands' fractions count, though the result is whole
    types: {T1: [float8], T2: [float8e4m3fn], T3: [int8], TS: [float32]}
    inputs:
      a: {shape: [5, 3], range: [-2, 2], multiple_of: 0.25}
      b: {shape: [3, 7], range: [-2, 2], multiple_of: 0.25}
    attributes: {a_scale: 4, a_zero_point: 0, b_scale: 4, b_zero_point: 0, y_scale: 1, y_zero_point: 0}
    values: [ordinary]
  float8_fractional_result:
    types: {T1: [int8], T2: [int8], T3: [float8e4m3fn], TS: [float32]}
    inputs: *whole
    attributes: {a_scale: 0.5, a_zero_point: 0, b_scale: 2, b_zero_point: 0, y_scale: 8, y_zero_point: 0}
    values: [ordinary]
  real_sizes:  # K, M and N in turn past 1,024, and a batch. Few results saturate
    costly: true
    types: {T1: [uint8], T2: [int8], T3: [uint8], TS: [float32]}
    inputs: {a: {range: [0, 200]}, b: {range: [-63, 63], supply: constant}}
    attributes: {b_zero_point: 0, y_zero_point: 128}
    values: [ordinary]
    combine: zip
    vary:
      a: [[131, 1031], [1031, 67], [67, 259], [9, 67, 131]]
      b: [[1031, 67], [67, 131], [259, 1031], [131, 72]]
