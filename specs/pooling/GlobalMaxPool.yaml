format: 1
op: GlobalMaxPool
versions: [1, 22]
reference: pooling.global_max_pool
accuracy: selection
inputs:
  X: {shape: [2, 3, 5, 4]}
values: [ordinary, extremes, neighbours, sparse_nan, sparse_infinities]
free: |
  need(3 <= rank <= 5)
scenarios:
  shapes:
    values: [ordinary]
    combine: zip
    vary:
      X: [[2, 3, 7], [2, 2, 3, 4, 5], [1, 2, 2, 3, 1, 2], [2, 3, 1, 1], [0, 3, 2, 2], [2, 0, 2, 2], [2, 3, 37, 29]]
  negative:  # so that a running maximum that starts at zero would show
    inputs: {X: {shape: [1, 16, 7, 7], range: [-100, -1]}}
    values: [ordinary]
  lowest:
    inputs: {X: {value: [[[[min, min]], [[min, 1]]]], supply: runtime, dtypes: schema}}
  minus_infinity:
    inputs: {X: {value: [[[[-inf, -inf]], [[-inf, 1]]]], supply: runtime, dtypes: schema}}
  real_sizes:
    costly: true
    values: [ordinary]
    combine: zip
    vary:
      X: [[9, 1031, 7, 7], [1, 3, 259, 257]]
