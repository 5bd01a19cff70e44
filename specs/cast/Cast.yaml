format: 1
op: Cast
versions: [6, 9, 13, 19, 21, 23, 24, 25, 28]
reference:
  6: cast.cast_in_range
  13: cast.cast
accuracy: conversion
dtype_attributes: {to: T2}
cross_dtypes: true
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
    inputs: {input: {dtypes: [float64]}}
    values: [specials]
    vary:
      saturate: [0, 1]
      round_mode: [up, down, nearest]
