format: 1
op: Mod
versions: [10, 13, 28]
reference:
  10: arithmetic.mod_10
  13: arithmetic.mod_13
  28: arithmetic.mod
accuracy: arithmetic
inputs:
  A: {shapes: broadcast}
  B: {shapes: broadcast}
vary:
  fmod: [0, 1]
enums: {fmod: [0, 1]}
scenarios:
  integer_scalars:  # a scalar on either side takes a kernel of its own
    types: {T: [int64]}
    values: [ordinary, simple]
    combine: zip
    vary:
      A: [[], [23, 29]]
      B: [[23, 29], []]
  constant_divisors:  # a compiler turns these into a shift or a mask, and a multiplication
    inputs: {B: {value: 8}}
    types: {T: [int64]}
    values: [ordinary, wide, extremes]
    vary:
      B: [-7]
