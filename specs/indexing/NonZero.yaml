format: 1
op: NonZero
versions: [9, 13]
reference: indexing.non_zero
accuracy: exact
inputs:
  X: {shapes: any, range: [-1, 1]}
values: [specials, ordinary, simple, extremes]
scenarios:
  counts:  # none, only the last, and all
    inputs: {X: {value: [[0, -0.0, 0], [0, 0, 0]], supply: runtime}}
    vary:
      X: [[[0, 0, 0], [0, 0, nan]], [[1, -1, 0.25], [inf, 2, 3]]]
  scalars:  # the shape is (0, N), unlike numpy's
    inputs: {X: {value: 0, supply: runtime}}
    vary:
      X: [3]
  high_bits:  # zero once narrowed
    inputs: {X: {value: [256, 0, 65536, 4294967296, 0], supply: runtime, dtypes: [int64]}}
  strings:  # those that might count as zero
    inputs: {X: {value: [a, "", "0", " ", "00a"], supply: runtime, dtypes: [string]}}
