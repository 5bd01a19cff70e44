format: 1
op: CastLike
versions: [15, 19, 21, 23, 24, 25]
reference: cast.cast_like
accuracy: conversion
types: {T1: schema, T2: [float16]}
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
    types: {T1: [float32], T2: schema}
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
