# Two Casts become one, which forgets that the type between truncates, wraps, overflows or drops the sign.
format: 1
pattern: cast_chain
graph: |
  between = Cast<to = $U>(x)
  y = Cast<to = $V>(between)
inputs:
  x: {shapes: any}
cross_dtypes: true
focus: {T: [float32], U: [int32, bool, float16], V: [float64, int64, bool]}
values: [ordinary, specials]
scenarios:
  narrowed:
    types: {T: [int32], U: [int8, uint16, bool], V: [int64, float32, bool]}
  sign_dropped:
    types: {T: [int8], U: [uint8, uint32, int32], V: [int64, uint64]}
  sign_gained:
    types: {T: [uint32], U: [int32], V: [int64, float64]}
  through_float32:
    types: {T: [float64, int64], U: [float32], V: [float16]}
  fractions:  # the text names no rounding, but every rounding gives a whole number
    inputs: {x: {shape: [29], range: [-100, 100]}}
    types: {T: [float32], U: [int32, int64], V: [float32, float64, float16]}
    checker: cast_whole.either_whole_neighbour
    values: [ordinary]
