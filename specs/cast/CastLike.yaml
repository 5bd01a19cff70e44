format: 1
op: CastLike
versions: [15, 19, 21, 23, 24, 25]
reference:
  15: cast.cast_like_15
  19: cast.cast_like_19
  24: cast.cast_like_24
accuracy: conversion
types: {T1: [ordinary, narrow], T2: [float16]}
inputs:
  input:
    shapes: any
    # Where each narrower type runs out of range or of digits.
    edges: [0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295,
            9007199254740993, 0.5, -2.5, 6.0e-8, 1.0e-40, 1.0e+39]
  target_type: {shape: [2], values: [ordinary]}
values: [ordinary, specials]
enums: {saturate: [0, 1], round_mode: [up, down, nearest]}
scenarios:
  targets:
    types: {T1: [float32], T2: [ordinary]}
    values: [edges]
  integers:
    types: {T1: [int64], T2: [bool, int8, uint16, int32, uint64, float64]}
    values: [edges]
  narrowed:
    types: {T1: [float64], T2: [float32, float64]}
    values: [edges]
  target_shapes:  # the second input is not broadcast against the first, and need hold nothing
    inputs: {input: {shape: [3]}, target_type: {shape: []}}
    values: [ordinary]
    vary:
      target_type: [[0], [2, 3]]
  narrow_float_attributes:  # they must change nothing for other types
    since: 19
    values: [specials]
    vary:
      saturate: [0, 1]
      round_mode: [up, down, nearest]
  every_byte:
    types: {T1: [int8, uint8]}
    values: [every_value]
  to_narrow_float:  # that an infinity saturates in the FNUZ types is decided only from version 24 on
    types: {T1: [float32], T2: [float8, float4e2m1]}
    inputs: {input: {shape: [1031]}}
    values: [specials, midpoints]
    vary:
      saturate: [0, 1]
  other_floats_to_narrow_float:  # a neighbour of a tie in float64 becomes the tie itself in float32
    since: 25
    types: {T1: [float64, float16, bfloat16], T2: [float8, float4e2m1]}
    inputs: {input: {shape: [1031]}}
    values: [midpoints]
  to_e8m0:  # `up` and `down` turn at the powers of two, and `nearest` halfway between them
    types: {T1: [float32], T2: [float8e8m0]}
    inputs: {input: {range: [0.01, 100], edges: [0.25, 0.375, 0.5, 0.75, 1, 1.5, 2, 3, 1024, 1536]}}
    values: [edges]
    vary:
      round_mode: [up, down, nearest]
  limits_of_e8m0:
    types: {T1: [float32], T2: [float8e8m0]}
    inputs: {input: {shape: [1031], range: [0.01, 100]}}
    values: [specials, midpoints]
    combine: zip
    vary:
      saturate: [null, 0]
      round_mode: [null, nearest]
  to_packed_integer:
    types: {T1: [float32], T2: &packed_integers [int4, uint4, int2, uint2]}
    inputs: {input: {range: [-9, 16], multiple_of: 1}}
    values: [ordinary]
  wrapped_to_packed_integer:
    types: {T1: [int8], T2: *packed_integers}
    values: [every_value]
  from_strings:
    types: {T1: [string], T2: [float32, float64]}
    inputs: {input: {value: ["3.14", "1000", "1e-5", "1E8", "-2.5", "+INF", "inf", "-INF", "NaN"], supply: runtime}}
  whole_strings:
    types: {T1: [string], T2: [int64]}
    inputs: {input: {value: ["0", "-42", "9007199254740993"], supply: runtime}}
  string_to_string:
    types: {T1: [string], T2: [string]}
    inputs: {input: {shape: [3, 5]}}
    values: [specials]
  to_strings:
    types: {T1: [float32, int64], T2: [string]}
    inputs: {input: {shape: [3, 7], range: [-100, 100], multiple_of: 0.125}}
    checker: cast_text.any_plain_spelling
    values: [ordinary]
