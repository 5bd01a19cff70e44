format: 1
op: Trilu
versions: [14]
reference: layout.trilu
accuracy: selection  # the text gives no sign to the zeros that it writes
inputs:
  input: {shape: [2, 7, 19]}
attributes: {k: 1}
values: [ordinary, specials]  # multiplying by a mask of zeros leaves NaN behind
enums: {upper: [0, 1]}
free: |
  need(rank >= 2)
  k = maybe(between(-3, 3))
scenarios:
  all_retained:  # a copy, so no subnormal number is flushed
    accuracy: copy
    types: {T: [float16, bfloat16, float32, float64]}
    attributes: {k: -6}
    values: [subnormals]
  diagonals:  # each corner's diagonal, and those past it
    inputs: {input: {shape: [3, 5]}}
    values: [ordinary]
    combine: all
    vary:
      k: [0, -1, 4, 5, -2, -3]
      upper: [0, 1]
  far_diagonals:  # 2^32 + 1 is 1 in 32 bits, and adding a row's number to the extremes overflows
    inputs: {input: {shape: [3, 5]}}
    values: [ordinary]
    combine: zip
    vary:
      k: [4294967297, -4294967297, max, max, min, min]
      upper: [1, 0, 1, 0, 1, 0]
  lower:
    inputs: {input: {dtypes: [float32, int64, bool]}, k: {value: -2, optional: true}}
    attributes: {upper: 0, k: -2}
    values: [ordinary, specials]
  shapes:
    values: [ordinary]
    combine: zip
    vary:
      input: [[1, 1], [1, 5], [5, 1], [37, 35], [7, 3], [2, 3, 4, 4], [2, 1, 2, 1, 3, 2], [0, 5], [3, 0], [0, 3, 3]]
      k: [0, 2, -2, -1, -2, 1, 0, 1, 1, 1]
      upper: [1, 0, 1, 1, 0, 0, 1, 1, 0, 1]
  retained_strings:  # no element is set to zero, which the text does not name for strings
    types: {T: [string]}
    attributes: {k: -6}
  real_sizes:
    costly: true
    inputs: {input: {shape: [9, 131, 67]}}
    values: [ordinary]
