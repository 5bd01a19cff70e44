format: 1
op: LogSoftmax
versions: [1, 11, 13]
reference:
  1: softmax.log_softmax_flattened
  13: softmax.log_softmax
accuracy: transcendental
inputs:
  input: {shapes: any}
values: [ordinary, wide, offset, masked, sparse_nan, sparse_infinities]
vary:
  axis: [0]
free: |
  axis = maybe(an_axis())
scenarios:
  axes:
    inputs: {input: {shape: [2, 3, 4, 5]}}
    vary:
      axis: [0, 1, 2, 3]
  negative_axes:
    since: 11
    inputs: {input: {shape: [2, 3, 4, 5]}}
    vary:
      axis: [-1, -2, -4]
  odd_shapes:
    vary:
      input: [[7], [1031, 3], [3, 1, 4], [3, 0]]
      axis: [0, 1]
  distant_rows:  # each row needs its own maximum, and that may be far below zero
    inputs:
      input: {value: [[-1008, -1004, -1000], [0, 2, 1], [1008, 1004, 1000]], dtypes: schema, supply: runtime}
  long_rows:
    inputs: {input: {shape: [3, 1031]}}
    values: [ordinary]
  real_sizes:  # a vocabulary, the scores of attention, and channels
    costly: true
    values: [ordinary]
    combine: zip
    vary:
      input: [[2, 70001], [1, 4, 67, 259], [9, 67, 11, 13]]
      axis: [null, null, 1]
