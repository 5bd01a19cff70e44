format: 1
op: Div
versions: [7, 13, 14]
reference: arithmetic.div
accuracy: division
inputs:
  A: {shapes: broadcast}
  B: {shapes: broadcast}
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
