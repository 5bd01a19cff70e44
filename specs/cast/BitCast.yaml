format: 1
op: BitCast
versions: [26]
reference: cast.bit_cast
accuracy: copy
dtype_attributes: {to: T2}
cross_dtypes: true
inputs:
  input: {shapes: any}
values: [ordinary, specials, wide, subnormals]
scenarios:
  to_bool:
    types: {T1: [int8, uint8], T2: [bool]}
    inputs: {input: {range: [0, 1]}}
    values: [ordinary]
  every_byte:
    types: {T1: [int8, uint8], T2: [int8, uint8, float8, float8e8m0]}
    values: [every_value]
  every_half:  # a NaN keeps its payload, and a signalling one stays so
    types: {T1: [float16, bfloat16], T2: [uint16]}
    inputs: {input: {shape: [257, 257]}}
    values: [every_value]
  packed_lengths:  # with the baseline, each number of elements that a last byte can hold
    types: {T1: [int4, uint2], T2: [uint4, int2]}
    values: [ordinary]
    combine: zip
    vary:
      input: [[], [3, 2], [2, 4], [2, 0]]
  complex_scalar:
    types: {T1: [complex64, int64], T2: [complex64, int64]}
    inputs: {input: {shape: []}}
    values: [ordinary]
