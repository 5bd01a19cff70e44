format: 1
op: QuantizeLinear
versions: [10, 13, 19, 21, 23, 24, 25, 28]
reference:
  10: quantization.quantize
  21: quantization.quantize_21
  23: quantization.quantize_23
accuracy: exact
inputs:
  x:
    shape: [3, 4, 9]
    range: [-300, 300]
    # Halved, these are ties, and then the limits of each quantized type less the zero point.
    edges: [0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]
attributes: {y_scale: 2, y_zero_point: 4}
values: [ordinary, specials, edges]
enums: {saturate: [0, 1]}
scenarios:
  odd_zero_point:             # the quotient is rounded to even before the zero point is added
    inputs: {x: {dtypes: [float32]}, y_scale: {dtypes: [float32], value: 2}, y_zero_point: {dtypes: [uint8], value: 7}}
    attributes: {y_zero_point: 7}
    values: [edges]
  no_zero_point:              # uint8
    attributes: {y_zero_point: null}
    values: [edges]
  scales:
    inputs: {x: {range: [-9, 9]}}
    values: [ordinary]
    combine: zip
    vary:
      y_scale: [0.0731, 1, -0.25, 1.0e-12, 0.05]
      y_zero_point: [-5, 0, 0, 2, min]
  sixteen_bits:               # more digits than float16 has, and a zero point that it cannot hold
    since: 21
    inputs:
      x: {dtypes: [float32, float16], range: [-40, 40]}
      y_scale: {dtypes: [float32, float16], value: 0.0009765625}
      y_zero_point: {dtypes: [int16, uint16], value: 30002}
    attributes: {y_scale: 0.0009765625, y_zero_point: 30002}
    values: [ordinary]
  int32:                      # whole quotients, which a division in any precision gives
    since: 23
    inputs:
      x: {dtypes: [int32], edges: [0, 2, -6, 100, 246, 248, -264, -266, 70000, -70000]}
      y_scale: {dtypes: [int32, float32], value: 2}
      y_zero_point: {dtypes: [int8], value: 4}
    values: [edges]
  shapes:
    inputs: {y_scale: {supply: runtime}, y_zero_point: {supply: runtime}}
    values: [ordinary]
    vary:
      x: [[], [67], [2, 0], [2, 1, 2, 1, 3]]
  per_axis:                   # of a cube, so that a wrong axis is a wrong answer
    since: 13
    inputs: {x: {shape: [3, 3, 3], range: [-30, 30]}}
    attributes: {y_scale: [0.5, 0.3, 2], y_zero_point: [10, 0, 100]}
    values: [ordinary]
    vary:
      axis: [0, -1, -2]
  per_axis_without_zero_point:
    since: 13
    inputs: {x: {shape: [2, 3, 19], range: [-5, 60]}}
    attributes: {y_scale: [0.5, 0.3, 2], y_zero_point: null}
    values: [ordinary]
  per_axis_of_a_vector:
    since: 13
    inputs: {x: {shape: [3], range: [-30, 30]}}
    attributes: {y_scale: [0.5, 0.3, 2], y_zero_point: [10, 0, 100], axis: 0}
    values: [ordinary]
  unused_attributes:          # a scalar scale ignores axis, and integers saturate whatever saturate says
    since: 13
    values: [ordinary]
    vary:
      axis: [-1]
      saturate: [0, 1]
  blocked:                    # the last block is full, then ragged, then of one element
    since: 21
    inputs: {x: {shape: [2, 6], range: [-30, 30]}}
    attributes: {y_scale: [[0.5, 0.3, 2], [1, 4, 0.7]], y_zero_point: [[10, 0, 100], [2, 50, 8]], block_size: 2}
    values: [ordinary]
    combine: zip
    vary:
      x: [[2, 6], [2, 11], [7, 3], [2, 3], [2, 67]]
      axis: [null, -1, 0, 1, 1]
      block_size: [2, 4, 6, 1, 32]
  one_block:
    since: 21
    inputs: {x: {shape: [2, 5, 2], range: [0, 30]}}
    attributes: {y_scale: [[[0.5, 0.3]], [[1, 4]]], y_zero_point: null, block_size: 8}
    values: [ordinary]
  output_dtype:               # int8, uint16 and int16
    since: 21
    inputs: {x: {dtypes: [float32]}, y_scale: {dtypes: [float32], value: 2}}
    attributes: {y_zero_point: null}
    values: [edges]
    combine: zip
    vary:
      output_dtype: [3, 4, 5]
  output_dtype_and_zero_point:
    since: 21
    attributes: {output_dtype: 3}
    values: [ordinary]
  precision:                  # float32, float16 and bfloat16, each of which rounds these quotients its own way
    since: 23
    inputs:
      x: {dtypes: [float32], range: [-9000, 9000]}
      y_scale: {dtypes: [float32, float16], value: 2}
      y_zero_point: {dtypes: [int16], value: 4}
    values: [ordinary]
    vary:
      precision: [1, 10, 16]
