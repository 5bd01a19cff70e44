format: 1
op: LpNormalization
versions: [1, 22]
reference: normalization.lp_normalization
accuracy: dot
inputs:
  input: {shape: [5, 19]}
values: [ordinary, exact_sums, sparse_nan, sparse_infinities]
vary:
  p: [1, 2]
enums: {p: [1, 2]}
free: |
  axis = maybe(pick(-1, between(0, rank - 1)))  # the text explains no other negative axis
scenarios:
  axes:
    inputs: {input: {shape: [4, 4]}}
    values: [ordinary]
    vary:
      axis: [0, 1, -1]
      p: [1]
  ranks:  # the text says "matrix", and ONNX's own vectors have rank 3
    inputs: {input: {shape: [3, 3, 3]}}
    values: [ordinary]
    combine: zip
    vary:
      input: [[3, 3, 3], [3, 3, 3], [3, 3, 3], [7], [2, 3, 4, 5], [2, 1, 3, 2, 2]]
      axis: [0, 1, null, 0, 1, 2]
      p: [1, 2, 1, 2, 2, 1]
  sizes:
    inputs:
      input: {shapes: [[2, 1031], [5, 1], [0, 3], [3, 0]]}
    values: [ordinary, exact_sums]
    vary:
      p: [1]
  zero_norm:  # the first row and the second column; the second row sums to zero, and its norm does not
    types: {T: schema}
    inputs:
      input: {value: [[0, 0, 0], [3, 0, -3], [-4, 0, -1]], supply: runtime}
    combine: zip
    vary:
      p: [1, 2, 1, 2]
      axis: [1, 1, 0, 0]
  small_norm:  # nothing is added to the norm, and it is not clamped
    inputs: {input: {range: [-1.0e-14, 1.0e-14]}}
    values: [ordinary]
    vary:
      p: [1]
  real_sizes:
    costly: true
    values: [ordinary, exact_sums]
    combine: zip
    vary:
      input: [[67, 1031], [9, 67, 11, 13]]
      axis: [null, 1]
