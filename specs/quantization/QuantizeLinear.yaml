format: 1
op: QuantizeLinear
versions: [10, 13, 19, 21, 23, 24, 25, 28]
reference:
  10: quantization.quantize
  21: quantization.quantize_21
  23: quantization.quantize_23
  24: quantization.quantize_24
accuracy: selection           # Cast's tables keep -0, and adding a zero point of 0 does not
inputs:
  x:
    shape: [3, 4, 9]
    range: [-300, 300]
    # Halved, these are ties, and then the limits of each quantized type less the zero point.
    edges: [0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]
  y_scale: {value: 2}
  y_zero_point: {value: 4, dtypes: [int8, uint8, int16, uint16]}
values: [ordinary, specials, edges]
enums: {saturate: [0, 1]}
free: |
  axis = an_axis() if version >= 13 and rank > 1 and chance(0.3) else None
  y_scale = pick(0.5, 0.0731, 2) if axis is None else ranged((first[axis],), 0.03, 1)
  y_zero_point = maybe(between(0, 7) if axis is None else ranged((first[axis],), 0, 7))
scenarios:
  odd_zero_point:             # the quotient is rounded to even before the zero point is added
    inputs: {x: {dtypes: [float32]}, y_scale: {dtypes: [float32], value: 2}, y_zero_point: {dtypes: [uint8], value: 7}}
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

  # The types of 8 bits or fewer. Element counts, last axes and blocks are odd, so that rows share a packed byte.
  every_tie:                  # those past either end show that it saturates by default
    inputs:
      x: {dtypes: [float32], shape: [1031]}
      y_scale: {dtypes: [float32], value: 1}
      y_zero_point: {dtypes: [int8, uint8, narrow], value: 0}
    values: [midpoints]
  every_tie_in_float16:
    inputs:
      x: {dtypes: [float16], shape: [1031]}
      y_scale: {dtypes: [float16], value: 1}
      y_zero_point: {dtypes: [int8, uint8, narrow], value: 0}
    values: [midpoints]
  every_tie_in_bfloat16:
    inputs:
      x: {dtypes: [bfloat16], shape: [1031]}
      y_scale: {dtypes: [bfloat16], value: 1}
      y_zero_point: {dtypes: [int8, uint8, narrow], value: 0}
    values: [midpoints]
  every_tie_in_int32:
    until: 23
    inputs:
      x: {dtypes: [int32], shape: [1031]}
      y_scale: {dtypes: [int32], value: 1}
      y_zero_point: {dtypes: [float8e4m3fn, int4], value: 0}
    values: [midpoints]
  saturated:
    inputs:
      x: {dtypes: [float32], shape: [1031]}
      y_scale: {dtypes: [float32], value: 2}
      y_zero_point: {dtypes: [narrow], value: 0}
    attributes: {saturate: 1}
    values: [specials, wide]
  unsaturated:                # only float 8 heeds it
    inputs:
      x: {dtypes: [float32], shape: [1031]}
      y_scale: {dtypes: [float32], value: 1}
      y_zero_point: {dtypes: [narrow], value: 0}
    attributes: {saturate: 0}
    values: [specials, midpoints]
  unsaturated_in_float16:
    inputs:
      x: {dtypes: [float16], shape: [1031]}
      y_scale: {dtypes: [float16], value: 1}
      y_zero_point: {dtypes: [float8], value: 0}
    attributes: {saturate: 0}
    values: [specials, midpoints]
  past_the_largest:           # up to the next power of two, where float 8 has codes that are not numbers
    inputs:
      x:
        dtypes: [float32]
        shape: [67]
        edges: [240, 250, 256, 448, 470, 480, 490, 496, 512, 57344, 60000, 63000, 65536, -250, -490, -63000, -65536]
      y_scale: {dtypes: [float32], value: 1}
      y_zero_point: {dtypes: [float8], value: 0}
    values: [edges]
    combine: zip
    vary:
      saturate: [0, 1]
  packed_odd_zero_point:      # it is added after the tie is broken, and before the sum saturates
    inputs:
      x: {dtypes: [float32], shape: [1031]}
      y_scale: {dtypes: [float32], value: 1}
      y_zero_point: {dtypes: [int4, uint4, int2, uint2], value: 1, supply: runtime}
    values: [midpoints]
  float_zero_point:           # "usually not used", "but the quantization formula remains the same"
    inputs:
      x: {dtypes: [float32], shape: [3, 7], range: [-4, 4], multiple_of: 2}
      y_scale: {dtypes: [float32], value: 2}
      y_zero_point: {dtypes: &floats [float8, float4e2m1, float6e2m3, float6e3m2], value: 1.5}
    values: [ordinary]
  every_zero_point:
    since: 13
    inputs:
      x: {dtypes: [float32], shape: [3, 257], range: [-2, 2], multiple_of: 1}
      y_scale: {dtypes: [float32], shape: [257], range: [1, 1]}
      y_zero_point: {dtypes: [int8, uint8, narrow], shape: [257]}
    values: [every_value]
  narrow_output_dtype:        # the numbers of float8e4m3fn to float4e2m1, and of uint2 to float6e3m2
    inputs:
      x: {dtypes: [float32], shape: [3, 7], range: [-7, 7]}
      y_scale: {dtypes: [float32], value: 0.7}
      y_zero_point: {dtypes: [narrow]}
    attributes: {y_zero_point: null}
    values: [ordinary]
    combine: zip
    vary:
      output_dtype: [17, 18, 19, 20, 21, 22, 23, 25, 26, 27, 28]
  packed_per_axis:            # the last has rows too long for one task of a parallel loop
    inputs:
      x: {dtypes: [float32], shape: [3, 3, 3], range: [-5, 5]}
      y_scale: {dtypes: [float32], value: [0.7, 1.3, 3]}
      y_zero_point: {dtypes: [int4, uint4, int2, uint2], shape: [3], range: [-2, 3]}
    values: [ordinary]
    combine: zip
    vary:
      x: [[3, 3, 3], [3, 3, 3], [3, 3, 3], [3, 3, 131]]
      axis: [null, 0, -1, 1]
  float_per_axis:
    inputs:
      x: {dtypes: [float32], shape: [3, 3, 3], range: [-5, 5]}
      y_scale: {dtypes: [float32], value: [0.7, 1.3, 3]}
      y_zero_point: {dtypes: *floats, value: [0, 0, 0]}
    values: [ordinary]
    combine: zip
    vary:
      axis: [null, -1]
  packed_blocked:             # along the last, first and middle axes; the last block is full, ragged or of one element
    inputs:
      x: {dtypes: [float32], shape: [3, 15], range: [-5, 5]}
      y_scale: {dtypes: [float32], shape: [3, 3], range: [0.5, 3]}
      y_zero_point: {dtypes: [int4, uint4, int2, uint2], shape: [3, 3], range: [-2, 3]}
    attributes: {block_size: 5}
    values: [ordinary]
    combine: zip
    vary:
      x: [[3, 15], [3, 67], [7, 3], [3, 5, 3]]
      y_scale: [[3, 3], [3, 3], [3, 3], [3, 2, 3]]
      y_zero_point: [[3, 3], [3, 3], [3, 3], [3, 2, 3]]
      axis: [null, -1, 0, 1]
      block_size: [5, 32, 3, 3]
  float_blocked:
    inputs:
      x: {dtypes: [float32], shape: [3, 7], range: [-5, 5]}
      y_scale: {dtypes: [float32], shape: [3, 3], range: [0.5, 3]}
      y_zero_point: {dtypes: *floats, shape: [3, 3], range: [0, 0], supply: constant}
    attributes: {block_size: 3}
    values: [ordinary]
    combine: zip
    vary:
      x: [[3, 7], [7, 3]]
      axis: [null, 0]
  blocked_unsaturated:
    inputs:
      x: {dtypes: [float32], shape: [3, 7], range: [-900, 900]}
      y_scale: {dtypes: [float32], value: [[1, 0.0078125], [0.0078125, 2], [0.5, 4]]}
      y_zero_point: {dtypes: [float8e4m3fn, float8e5m2], value: [[0, 0], [0, 0], [0, 0]]}
    attributes: {block_size: 5, saturate: 0}
    values: [ordinary]
  packed_shapes:
    inputs:
      x: {dtypes: [float32], range: [-5, 5]}
      y_scale: {dtypes: [float32], value: 0.7}
      y_zero_point: {dtypes: [int4, int2, float6e2m3], value: 0}
    values: [ordinary]
    combine: zip
    vary:
      x: [[], [2, 0], [2, 1, 3]]
  narrow_folded:              # weights that are quantized as the model loads
    inputs:
      x: {dtypes: [float32], shape: [3, 7], range: [-5, 5], supply: constant}
      y_scale: {dtypes: [float32], value: 0.7}
      y_zero_point: {dtypes: [float8e4m3fn, int4, float4e2m1, uint2], value: 0}
    values: [ordinary]
  narrow_precision:           # a neighbour of a tie becomes the tie in float16, and stays apart in float32
    inputs:
      x: {dtypes: [float32], shape: [1031]}
      y_scale: {dtypes: [float32], value: 1}
      y_zero_point: {dtypes: [float8e4m3fn], value: 0}
    values: [midpoints]
    combine: zip
    vary:
      precision: [1, 10]
  every_scale:                # with quotients that are powers of two, which a division in float8e8m0 gives too
    since: 24
    inputs:
      x: {dtypes: [float32], made_by: microscaling.multiples_of_every_scale}
      y_scale: {dtypes: [float8e8m0], made_by: microscaling.every_scale}
      y_zero_point: {dtypes: [float8e4m3fn]}
    attributes: {y_zero_point: null, output_dtype: 17}
    values: [ordinary]
    vary:
      precision: [1]
  microscaling:               # blocks of 32 share a power of two
    since: 24
    inputs:
      x: {dtypes: [float32], shape: [3, 67], range: [-9, 9]}
      y_scale: {dtypes: [float8e8m0], value: [[0.25, 1, 4], [2, 0.5, 0.125], [1, 8, 2]]}
      y_zero_point:
        dtypes: [int8, float8e4m3fn, float8e5m2, float4e2m1, float6e2m3, float6e3m2]
        value: [[0, 0, 0], [0, 0, 0], [0, 0, 0]]
    attributes: {block_size: 32, precision: 1}
    values: [ordinary]
  real_sizes:
    costly: true
    inputs: {x: {shape: [9, 67, 131]}}
    values: [ordinary]
  real_axes_and_blocks:
    costly: true
    since: 21
    inputs:
      y_scale: {shape: [67], range: [2, 4], supply: constant}
      y_zero_point: {shape: [67], range: [0, 7], supply: constant}
    values: [ordinary]
    combine: zip
    vary:
      x: [[9, 67, 11, 13], [1031, 67], [67, 1031]]
      y_scale: [[67], [1031], [67, 9]]
      y_zero_point: [[67], [1031], [67, 9]]
      axis: [1, 0, 1]
      block_size: [null, null, 128]
