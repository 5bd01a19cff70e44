# A Cast and the Cast back are removed, which is right only if the type between holds every value.
format: 1
pattern: cast_round_trip
graph: |
  there = Cast<to = $U>(x)
  back = Cast<to = $T>(there)
  y = Transpose(back)
inputs:
  x: {shapes: any}
cross_dtypes: true
focus: {T: [float32, int64], U: [float16, float64, int32, uint8, bool]}
values: [ordinary, specials]
scenarios:
  same_width:
    types: {T: [int32, uint32], U: [int32, uint32, float32]}
  halves:  # neither 16-bit float holds the other's values
    types: {T: [float16, bfloat16], U: [float16, bfloat16, float32]}
  bytes:
    types: {T: [int8, bool], U: [uint8, float16]}
  doubles:
    types: {T: [float64], U: [float32, int64]}
  fractions:  # the text names no rounding, but every rounding gives a whole number
    inputs: {x: {shape: [1, 29], range: [-100, 100]}}  # Transpose keeps the order of one row
    types: {T: [float32, float16, float64], U: [int32, int64, int8]}
    checker: cast_whole.either_whole_neighbour
    values: [ordinary]
  constant_fractions:
    inputs: {x: {shape: [1, 29], range: [-100, 100], supply: constant}}
    types: {T: [float32], U: [int64]}
    checker: cast_whole.either_whole_neighbour
    values: [ordinary]
