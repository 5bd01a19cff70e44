format: 1
op: EyeLike
versions: [9, 22]
reference: creation.eye_like
accuracy: copy
dtype_attributes: {dtype: T2}
inputs:
  input: {shape: [5, 19]}
values: [ordinary, specials]  # multiplying the input by zero does not clear it
free: |
  need(rank == 2)
  k = maybe(between(-2, 2))
scenarios:
  converted:
    types: {T1: schema, T2: schema}
    attributes: {dtype: auto, k: 1}
    values: [ordinary]
  same_type_named:
    types: {T1: [int32], T2: [int32]}
    attributes: {dtype: auto}
    values: [ordinary]
  diagonals:  # each corner's diagonal, those past it, and one that is 1 in 32 bits
    inputs: {input: {shape: [3, 5]}}
    values: [ordinary]
    vary:
      k: [0, 1, -1, 4, 5, -2, -3, 4294967297, max, min]
  shapes:
    values: [ordinary]
    combine: zip
    vary:
      input: [[1, 1], [4, 4], [7, 3], [7, 3], [1, 5], [5, 1], [37, 35], [0, 3], [3, 0]]
      k: [null, null, 1, -5, 2, -2, -1, null, 1]
  real_sizes:
    costly: true
    inputs: {input: {shape: [259, 1031]}}
    values: [ordinary]
