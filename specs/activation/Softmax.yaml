format: 1
op: Softmax
versions: [1, 11, 13]
reference:
  1: softmax.softmax_flattened
  13: softmax.softmax
accuracy: transcendental
inputs:
  input: {shapes: any}
values: [ordinary, wide, offset, masked, sparse_nan, sparse_infinities, extremes]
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
  pairs:  # short sums, on which an answer 5% off fails in bfloat16 too
    since: 13
    types: {T: [bfloat16]}
    values: [ordinary]
    inputs: {input: {shape: [29, 2]}}
  real_sizes:  # a vocabulary, the scores of attention, and channels
    costly: true
    values: [ordinary]
    combine: zip
    vary:
      input: [[2, 70001], [1, 4, 67, 259], [9, 67, 11, 13]]
      axis: [null, null, 1]
