format: 1
op: DequantizeLinear
versions: [10, 13, 19, 21, 23, 24, 25, 28]
reference:
  10: quantization.dequantize
  19: quantization.dequantize_19
  21: quantization.dequantize
accuracy: arithmetic
dtype_attributes: {output_dtype: T3}
inputs:
  x: {shape: [3, 4, 9], range: [-30000, 30000], dtypes: [int8, uint8, int16, uint16]}
attributes: {x_scale: 0.0731, x_zero_point: 7}
values: [ordinary, extremes]
scenarios:
  int32:                      # it has no zero point
    inputs: {x: {dtypes: [int32], range: [-100000000, 100000000]}, x_scale: {dtypes: [float32], value: 0.0731}}
    attributes: {x_zero_point: null}
    vary:
      x_zero_point: [0]
  widest_difference:          # it does not fit the type of x
    inputs: {x: {dtypes: [int8, uint8, int16, uint16]}, x_scale: {dtypes: [float32], value: 0.0731}}
    attributes: {x_zero_point: max}
    values: [extremes]
  near_the_zero_point:        # float16 cannot hold the operands, but it can their difference
    since: 21
    inputs: {x: {dtypes: [uint16], range: [32700, 32800]}, x_scale: {dtypes: [float16], value: 0.0731}}
    attributes: {x_zero_point: 32767}
    values: [ordinary]
  scales:
    values: [ordinary]
    combine: zip
    vary:
      x_scale: [1, -0.3, 1.0e+30]
      x_zero_point: [0, -5, min]
  shapes:
    inputs: {x_scale: {supply: runtime}, x_zero_point: {supply: runtime}}
    values: [ordinary]
    vary:
      x: [[], [67], [2, 0], [2, 1, 2, 1, 3]]
  per_axis:                   # of a cube, so that a wrong axis is a wrong answer
    since: 13
    inputs: {x: {shape: [3, 3, 3]}}
    attributes: {x_scale: [0.5, 0.3, 2], x_zero_point: [10, 0, 100]}
    values: [ordinary]
    vary:
      axis: [0, -1, -2]
  per_axis_without_zero_point:
    since: 13
    inputs: {x: {shape: [2, 3, 19]}}
    attributes: {x_scale: [0.5, 0.3, 2], x_zero_point: null}
    values: [ordinary]
  per_axis_of_a_vector:       # as a bias is exported
    since: 13
    inputs: {x: {shape: [3], dtypes: [int32]}, x_scale: {dtypes: [float32], value: [0.5, 0.3, 2]}}
    attributes: {x_scale: [0.5, 0.3, 2], x_zero_point: [0, 0, 0], axis: 0}
    values: [ordinary]
  unused_axis:                # a scalar scale ignores it
    since: 13
    attributes: {axis: -1}
    values: [ordinary]
  blocked:                    # the last block is full, then ragged, then of one element
    since: 21
    inputs: {x: {shape: [2, 6]}}
    attributes: {x_scale: [[0.5, 0.3, 2], [1, 4, 0.7]], x_zero_point: [[10, 0, 100], [2, 50, 8]], block_size: 2}
    values: [ordinary]
    combine: zip
    vary:
      x: [[2, 6], [2, 11], [7, 3], [2, 3], [2, 67]]
      axis: [null, -1, 0, 1, 1]
      block_size: [2, 4, 6, 1, 32]
  one_block:
    since: 21
    inputs: {x: {shape: [2, 5, 2]}}
    attributes: {x_scale: [[[0.5, 0.3]], [[1, 4]]], x_zero_point: null, block_size: 8}
    values: [ordinary]
  output_dtype:               # it also sets the precision of the product
    since: 23
    inputs: {x: {dtypes: [int8]}}
    types: {T2: schema, T3: schema}
    attributes: {output_dtype: auto}
    values: [ordinary]
