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
