format: 1
op: Cast
versions: [6, 9, 13, 19, 21, 23, 24, 25, 28]
reference:
  6: cast.cast_in_range
  13: cast.cast_13
  19: cast.cast_19
  24: cast.cast_24
accuracy: conversion
dtype_attributes: {to: T2}
cross_dtypes: true
types: {T1: [ordinary], T2: [ordinary]}  # the scenarios have the other types, in fewer pairs
inputs:
  input:
    shapes: any
    # Where each narrower type runs out of range or of digits, then halfway cases of bfloat16, float16 and float32.
    edges: [0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535,
            65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807,
            0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6.0e-8, 1.0e-40, 3.4e+38, 1.0e+39]
values: [ordinary, specials, edges]
enums: {saturate: [0, 1], round_mode: [up, down, nearest]}
scenarios:
  narrow_float_attributes:  # they must change nothing for other types
    since: 19
    types: {T1: [float64]}
    values: [specials]
    vary:
      saturate: [0, 1]
      round_mode: [up, down, nearest]

  # From 8 bits or fewer. The baseline's 667 elements hold every bit pattern, and leave a packed type's last byte part full.
  every_byte:
    since: 25
    types: {T1: [int8, uint8]}
    values: [every_value]
  from_narrow:
    types: {T1: [narrow], T2: [float32]}
    values: [every_value]
  from_narrow_to_others:
    since: 25
    types: {T1: [narrow], T2: [float64, float16, bfloat16, int32, uint64, bool]}
    values: [every_value]
  between_narrow:
    since: 25
    types: {T1: [narrow], T2: [float8e4m3fnuz, float8e5m2, float8e8m0, int4]}
    values: [every_value]
  constant_narrow:
    since: 25
    types: {T1: [narrow], T2: [float32]}
    inputs: {input: {supply: constant}}
    values: [every_value]

  # To float8, float4 and float6. That an infinity saturates in the FNUZ types is decided only from version 24 on.
  to_narrow_float:
    types: {T1: [float32], T2: &rounded_to_even [float8, float4e2m1, float6e2m3, float6e3m2]}
    inputs: {input: {shape: [1031]}}
    values: [specials, midpoints, wide]
    vary:
      saturate: [0, 1]
  other_floats_to_narrow_float:  # a neighbour of a tie in float64 becomes the tie itself in float32
    since: 23
    types: {T1: [float64, float16, bfloat16], T2: *rounded_to_even}
    inputs: {input: {shape: [1031]}}
    values: [specials, midpoints]
    vary:
      saturate: [0]
  integers_to_narrow_float:
    since: 25
    types: {T1: [int32, uint64, int8, uint8, bool], T2: [float8, float4e2m1]}
    inputs: {input: {shape: [1031]}}
    values: [specials, midpoints, every_value]
  unsaturated:
    since: 25
    types: {T1: [int32, float8e5m2], T2: [float8]}
    inputs: {input: {shape: [1031]}}
    attributes: {saturate: 0}
    values: [specials]
  round_mode_ignored:
    since: 24
    types: {T1: [float32], T2: [float8e4m3fn, float4e2m1]}
    inputs: {input: {shape: [1031]}}
    attributes: {round_mode: down}
    values: [midpoints]
  folded_to_narrow:
    since: 23
    types: {T1: [float32], T2: [float8e4m3fn, float8e5m2fnuz, float8e8m0, int4, float4e2m1]}
    inputs: {input: {shape: [19], supply: constant}}
    values: [specials]

  # To float8e8m0. `up` and `down` turn at the powers of two, and `nearest` halfway between them.
  to_e8m0:
    types: {T1: [float32, float64, float16, bfloat16], T2: [float8e8m0]}
    inputs:
      input:
        shape: [1031]
        range: [0.01, 100]
        edges: [0.0001220703125, 0.00018310546875, 0.25, 0.375, 0.5, 0.75, 1, 1.5, 2, 3, 4, 6, 1024, 1536, 32768, 49152]
    values: [ordinary, edges]
    vary:
      round_mode: [up, down, nearest]
  integers_to_e8m0:  # one past 2^24 or 2^53 is lost on the way through a float
    types: {T1: [int32, int64, uint8], T2: [float8e8m0]}
    inputs:
      input:
        range: [1, 100]
        edges: [1, 2, 3, 5, 6, 7, 128, 191, 192, 255, 16777217, 50331647, 2147483647, 9007199254740993,
                27021597764222975, 9223372036854775807]
    values: [ordinary, edges]
    vary:
      round_mode: [down, nearest]
  limits_of_e8m0:  # 0, 2^-128, 2^-127, 2^-126, 2^127 and past it
    types: {T1: [float32, float64, bfloat16], T2: [float8e8m0]}
    inputs:
      input:
        shape: [1031]
        range: [0.01, 100]
        edges: [0, 2.938735877055719e-39, 5.877471754111438e-39, 1.1754943508222875e-38, 1.7014118346046923e+38, 3.0e+38]
    values: [specials, edges, midpoints]
    combine: zip
    vary:
      saturate: [null, 1, 0]
      round_mode: [null, up, nearest]
  untabled_e8m0:  # the table leaves these four open at the limits, but not between them
    types: {T1: [float32], T2: [float8e8m0]}
    inputs: {input: {shape: [1031], range: [0.01, 100]}}
    values: [midpoints]
    combine: zip
    vary:
      saturate: [1, 1, 0, 0]
      round_mode: [down, nearest, up, down]

  # To integers of 2 and 4 bits.
  to_packed_integer:
    types: {T1: [float32, int32], T2: &packed_integers [int4, uint4, int2, uint2]}
    inputs: {input: {range: [-9, 16], multiple_of: 1}}
    values: [ordinary, specials]
  others_to_packed_integer:
    since: 25
    types: {T1: [float64, float16, bfloat16, int64, uint64, int8, uint8, bool], T2: [int4, uint2]}
    inputs: {input: {range: [-9, 16], multiple_of: 1}}
    values: [ordinary, midpoints, every_value]
  fractions_to_packed_integer:
    types: {T1: [float32], T2: *packed_integers}
    inputs: {input: {range: [0, 1]}}
    values: [midpoints]
  packed_lengths:  # with the baseline, each number of elements that a last byte can hold
    since: 25
    types: {T1: [float32, uint4], T2: [float32, int2, float6e2m3]}
    inputs: {input: {range: [0, 1], multiple_of: 1}}
    values: [ordinary]
    combine: zip
    vary:
      input: [[], [3, 2], [2, 4], [2, 0]]

  # From strings.
  plain_strings:
    types: {T1: [string], T2: &floats [float32, float64, float16, bfloat16]}
    inputs:
      input:
        value: [["3.14", "1000", "0", "-0.0", "-2.5"], ["100.5", "0.1", "0.000123", "-7", "314.15926"],
                ["0.47892547", "3.141592653589793", "65504", "1.00", "0.333333333333333333333333333333"]]
        supply: runtime
  scientific_strings:
    types: {T1: [string], T2: *floats}
    inputs: {input: {value: ["1e-3", "1E4", "2.5e2", "-1.25E-1", "6.02e+3", "1e0", "125e-3", "1e-04"], supply: runtime}}
  far_strings:  # the last two have more digits than an integer type
    types: {T1: [string], T2: [float32, float64, bfloat16]}
    inputs:
      input:
        value: ["1e-5", "1E8", "3e38", "-1.2e-38", "16777217", "100000000000000000000000", "-36893488147419103232"]
        supply: runtime
  double_strings:
    types: {T1: [string], T2: [float64]}
    inputs: {input: {value: ["1e300", "-1.7976931348623157e308", "3e-308", "9007199254740991"], supply: runtime}}
  reserved_strings:
    types: {T1: [string], T2: *floats}
    inputs:
      input: {value: ["INF", "+INF", "-INF", "NaN", "inf", "+inf", "iNf", "+Inf", "nan", "NAN", "nAn", "2"], supply: runtime}
  whole_strings:
    types: {T1: [string], T2: [int32, int64, uint32, uint64, int8, uint8, int16, uint16]}
    inputs: {input: {value: ["0", "1", "7", "10", "42", "100", "127"], supply: runtime}}
  negative_strings:
    types: {T1: [string], T2: [int32, int64, int8, int16]}
    inputs: {input: {value: ["-1", "-128", "-10", "5"], supply: runtime}}
  long_strings:  # float64 cannot hold them
    types: {T1: [string], T2: [int64, uint64]}
    inputs: {input: {value: ["9007199254740993", "9223372036854775807", "4294967296"], supply: runtime}}
  unsigned_strings:
    types: {T1: [string], T2: [uint64]}
    inputs: {input: {value: ["9223372036854775808", "18446744073709551615"], supply: runtime}}
  strings_to_narrow_float:
    types: {T1: [string], T2: [float8, float8e8m0, float4e2m1, float6e2m3, float6e3m2]}
    inputs: {input: {value: ["0.5", "1", "2.0", "4e0", "5E-1"], supply: runtime}}
  strings_to_bits:
    types: {T1: [string], T2: [int4, uint4, int2, uint2, bool]}
    inputs: {input: {value: ["1", "0", "0", "1", "1"], supply: runtime}}
  constant_string:
    types: {T1: [string], T2: [float32]}
    inputs: {input: {value: "-1.5e1"}}
  no_strings:
    types: {T1: [string], T2: [float32]}
    inputs: {input: {shape: [2, 0]}}
    values: [ordinary]
  open_strings:  # the text decides none of these
    since: 28
    types: {T1: [string], T2: [float32, int32]}
    inputs: {input: {value: ["100.5"], supply: runtime}}
    vary:
      input: [["-inf"], ["Infinity"], ["+1"], [".5"], [" 1"], ["0x10"], ["1e39"], ["Hello World!"], [""]]

  # To strings.
  string_to_string:
    types: {T1: [string], T2: [string]}
    inputs: {input: {shape: [3, 5]}}
    values: [specials]
  to_strings:
    types: {T1: [ordinary], T2: [string]}
    inputs: {input: {shape: [3, 7], range: [-100, 100], multiple_of: 0.125}}
    checker: cast_text.any_plain_spelling
    values: [ordinary]
  extremes_to_strings:
    since: 25
    types: {T1: [int32, int64, uint32, uint64, int8, uint8, int16, uint16], T2: [string]}
    inputs: {input: {shape: [3, 7]}}
    checker: cast_text.any_plain_spelling
    values: [extremes]
  reserved_to_strings:
    types: {T1: *floats, T2: [string]}
    inputs: {input: {value: [inf, -inf, nan, -0.0, 1000], supply: runtime}}
    checker: cast_text.any_plain_spelling
  large_to_strings:  # the text asks for plain representation, which it sets against scientific
    types: {T1: [float32, float64], T2: [string]}
    inputs: {input: {value: [1.0e+8, -1.0e+10, 2.5e+9], supply: runtime}}
    checker: cast_text.any_plain_spelling
  narrow_to_strings:
    since: 25
    types: {T1: [narrow], T2: [string]}
    inputs: {input: {shape: [257], range: [1, 4], multiple_of: 1}}
    checker: cast_text.any_plain_spelling
    values: [every_value]
