format: 1
op: ConstantOfShape
versions: [9, 20, 21, 23, 24, 25]
reference: creation.constant_of_shape
accuracy: copy
dtype_attributes: {value: T2}
attributes: {input: [2, 3, 19], value: [1]}
free: |
  input, value = list(first), [pick(0, 1, 2)]
scenarios:
  default_value:
    attributes: {value: null}
    vary:
      input: [[5], []]
  shapes:
    attributes: {value: [1.2345678]}
    combine: zip
    vary:
      input: [[], [1], [1031], [1, 1], [2, 1, 2, 3, 1, 2], [0], [2, 0, 3]]
  largest:
    types: {T2: [float64, float16, bfloat16, int32, int64, uint8, uint32, uint64]}
    attributes: {input: [2, 3], value: [max]}
  negative:
    types: {T2: [int8, int16, int64]}
    attributes: {input: [2, 3], value: [min]}
  past_float64:
    types: {T2: [int64]}
    attributes: {input: [2, 3], value: [9007199254740993]}
  special_floats:  # -0 equals 0, yet zeroed memory does not hold it
    attributes: {input: [2, 3]}
    combine: zip
    vary:
      value: [[0], [-0.0], [-inf], [nan], [1.0e-40]]
  all_false:
    types: {T2: [bool]}
    attributes: {input: [2, 3], value: [0]}
  packed:  # every bit is set in each element of a byte, and the last byte is partly empty
    since: 21
    types: {T2: [uint4, uint2]}
    attributes: {input: [3, 5], value: [max]}
  narrow_negative:  # a sign must not spread into the next element
    since: 21
    types: {T2: [float8e4m3fn, int4, int2, float4e2m1]}
    attributes: {input: [3, 5], value: [min]}
  narrow_nan:  # in the types without a negative zero, it has that bit pattern
    since: 25
    types: {T2: [float8e4m3fnuz, float8e5m2, float8e8m0]}
    attributes: {input: [3, 5], value: [nan]}
  real_sizes:
    costly: true
    attributes: {input: [9, 67, 131]}
