format: 1
op: Upsample
versions: [7, 9]
reference:
  7: resize.upsample_7
  9: resize.upsample
accuracy: copy
inputs:
  X: {shape: [2, 3, 4, 5]}
attributes: {scales: [1.0, 1.0, 2.0, 3.0]}
values: [ordinary, specials]
enums: {mode: [nearest, linear]}
free: |
  need(rank >= 2)
  scales = [1] * (rank - 2) + [pick(1, 2, 2, 3), pick(1, 2, 2, 3)]
scenarios:
  modes:                      # only whole scales are decided, and with linear only within the span of the conventions
    accuracy: dot
    values: [ordinary]
    combine: all
    vary:
      mode: [nearest, linear]
      scales: [[1.0, 1.0, 2.0, 2.0], [1.0, 1.0, 1.5, 1.75], [1.0, 1.0, 1.0, 1.0]]
  length_rounds_down:         # of one pixel, so that no convention matters
    accuracy: dot
    inputs: {X: {shape: [2, 3, 1, 1]}}
    attributes: {scales: [1.0, 1.0, 2.75, 3.5]}
    values: [ordinary]
    vary:
      mode: [linear]
  ranks:
    values: [ordinary]
    combine: zip
    vary:
      X: [[5], [3, 4], [2, 3, 2, 2], [1, 3, 4, 2], [1, 2, 2, 3, 2], [0, 2, 2, 2], [1, 1, 2, 67]]
      scales: [[3], [2, 3], [2, 3, 1, 2], [1, 2, 2, 1], [1, 1, 2, 3, 4], [1, 1, 2, 2], [1, 1, 7, 2]]
  linear_complex:
    accuracy: dot
    inputs: {X: {dtypes: [complex64]}}
    attributes: {mode: linear}
    values: [ordinary]
  real_sizes:
    costly: true
    inputs: {X: {shape: [9, 67, 5, 6]}}
    attributes: {scales: [1.0, 1.0, 2.0, 2.0]}
    values: [ordinary]
