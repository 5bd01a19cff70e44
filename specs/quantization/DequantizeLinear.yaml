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
  x_scale: {value: 0.0731}
  x_zero_point: {value: 7}
values: [ordinary, extremes]
free: |
  axis = an_axis() if version >= 13 and rank > 1 and chance(0.3) else None
  x_scale = pick(0.5, 0.0731, 2) if axis is None else ranged((first[axis],), 0.03, 1)
  x_zero_point = maybe(between(0, 7) if axis is None else ranged((first[axis],), 0, 7))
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
    attributes: {x_zero_point: [0, 0, 0], axis: 0}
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

  # The types of 8 bits or fewer. Element counts, last axes and blocks are odd, so that rows share a packed byte.
  every_value:
    inputs: {x: {dtypes: [int8, uint8, narrow], shape: [257]}, x_scale: {dtypes: [float32]}}
    attributes: {x_zero_point: null}
    values: [every_value]
  every_value_in_float16:     # the largest of float8e5m2 overflows
    inputs:
      x: {dtypes: [int8, uint8, narrow], shape: [257]}
      x_scale: {dtypes: [float16], value: 1.5}
      x_zero_point: {value: 0}
    values: [every_value]
  every_value_in_bfloat16:
    inputs: {x: {dtypes: [int8, uint8, narrow], shape: [257]}, x_scale: {dtypes: [bfloat16], value: -1.5}}
    attributes: {x_zero_point: null}
    values: [every_value]
  narrow_zero_point:          # "usually not used", "but the dequantization formula remains the same"
    inputs: {x: {dtypes: [narrow], shape: [257]}, x_scale: {dtypes: [float32]}, x_zero_point: {value: 1}}
    values: [every_value]
  every_zero_point:
    since: 13
    inputs:
      x: {dtypes: [int8, uint8, narrow], shape: [3, 257]}
      x_scale: {dtypes: [float32], shape: [257], range: [0.1, 2]}
      x_zero_point: {shape: [257]}
    values: [every_value]
  narrow_weights:             # an initializer, as exported
    inputs: {x: {dtypes: [narrow], shape: [257], supply: constant}, x_scale: {dtypes: [float32]}}
    attributes: {x_zero_point: null}
    values: [every_value]
  narrow_output_dtype:
    since: 23
    inputs: {x: {dtypes: [float8e4m3fn, int4, float4e2m1], shape: [257]}, x_scale: {dtypes: [float32]}}
    types: {T3: [float16, bfloat16]}
    attributes: {x_zero_point: null, output_dtype: auto}
    values: [every_value]
  packed_per_axis:
    inputs:
      x: {dtypes: [int4, uint4, int2, uint2], shape: [3, 3, 3]}
      x_scale: {dtypes: [float32], value: [0.5, 0.3, 2]}
      x_zero_point: {shape: [3]}
    values: [every_value]
    combine: zip
    vary:
      axis: [null, 0, -1]
  float_per_axis:
    inputs:
      x: {dtypes: &floats [float8, float4e2m1, float6e2m3, float6e3m2], shape: [3, 29, 3]}
      x_scale: {dtypes: [float32], value: [0.5, 0.3, 2]}
      x_zero_point: {value: [0, 0, 0]}
    values: [every_value]
    combine: zip
    vary:
      axis: [0, -1]
  packed_blocked:             # along the last, first and middle axes; the last block is full, ragged or of one element
    inputs:
      x: {dtypes: [int4, uint4, int2, uint2], shape: [3, 15]}
      x_scale: {dtypes: [float32], shape: [3, 3], range: [0.1, 3]}
      x_zero_point: {shape: [3, 3]}
    attributes: {block_size: 5}
    values: [every_value]
    combine: zip
    vary:
      x: [[3, 15], [3, 67], [7, 3], [3, 5, 3]]
      x_scale: [[3, 3], [3, 3], [3, 3], [3, 2, 3]]
      x_zero_point: [[3, 3], [3, 3], [3, 3], [3, 2, 3]]
      axis: [null, -1, 0, 1]
      block_size: [5, 32, 3, 3]
  packed_blocked_weights:     # as a language model's are exported
    inputs:
      x: {dtypes: [int4, uint4, int2, uint2], shape: [67, 3], supply: constant}
      x_scale: {dtypes: [float16], shape: [3, 3], range: [0.1, 3], supply: constant}
      x_zero_point: {shape: [3, 3], supply: constant, optional: true}
    attributes: {axis: 0, block_size: 32}
    values: [every_value]
  float_blocked:
    inputs:
      x: {dtypes: *floats, shape: [3, 87]}
      x_scale: {dtypes: [float32], shape: [3, 3], range: [0.1, 3]}
    attributes: {x_zero_point: null, block_size: 31}
    values: [every_value]
    combine: zip
    vary:
      x: [[3, 87], [87, 3]]
      axis: [null, 0]
  packed_shapes:
    inputs:
      x: {dtypes: [int4, int2, float6e2m3], range: [-7, -1]}
      x_scale: {dtypes: [float32]}
    attributes: {x_zero_point: null}
    values: [ordinary]
    combine: zip
    vary:
      x: [[], [2, 0], [1, 3]]
  every_scale:                # from 2^-127 to 2^127, and NaN
    since: 24
    inputs:
      x: {dtypes: [int8, float8e4m3fn], shape: [3, 256], range: [-7, 7], values: [ordinary]}
      x_scale: {dtypes: [float8e8m0], made_by: microscaling.every_scale}
    types: {T3: [float32, bfloat16]}
    attributes: {x_zero_point: null, output_dtype: auto}
    values: [ordinary]
  microscaling:               # blocks of 32 share a power of two
    since: 24
    inputs:
      x: {dtypes: [int8, float8e4m3fn, float8e5m2, float4e2m1, float6e2m3, float6e3m2], shape: [3, 87]}
      x_scale: {dtypes: [float8e8m0], value: [[0.25, 1, 4], [2, 0.5, 0.125], [1, 8, 2]]}
    types: {T3: schema}
    attributes: {x_zero_point: null, block_size: 32, output_dtype: auto}
    values: [every_value]
  real_sizes:
    costly: true
    inputs: {x: {shape: [9, 67, 131]}}
    values: [ordinary]
  real_axes_and_blocks:
    costly: true
    since: 21
    inputs:
      x_scale: {shape: [67], range: [2, 4], supply: constant}
      x_zero_point: {shape: [67], range: [0, 7], supply: constant}
    values: [ordinary]
    combine: zip
    vary:
      x: [[9, 67, 11, 13], [1031, 67], [67, 1031]]
      x_scale: [[67], [1031], [67, 9]]
      x_zero_point: [[67], [1031], [67, 9]]
      axis: [1, 0, 1]
      block_size: [null, null, 128]
