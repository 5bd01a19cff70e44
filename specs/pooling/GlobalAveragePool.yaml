format: 1
op: GlobalAveragePool
versions: [1, 22]
reference: pooling.global_average_pool
accuracy: dot
inputs:
  X: {shape: [2, 3, 5, 4]}
values: [ordinary, exact_sums, offset, sparse_nan, sparse_infinities]
free: |
  need(3 <= rank <= 5)
scenarios:
  shapes:
    values: [ordinary]
    combine: zip
    vary:
      X: [[2, 3, 7], [2, 2, 3, 4, 5], [1, 2, 2, 3, 1, 2], [2, 3, 1, 1], [0, 3, 2, 2], [2, 0, 2, 2], [1, 16, 7, 7]]
  long:
    inputs: {X: {shape: [2, 3, 37, 29], dtypes: schema}}
    values: [ordinary, exact_sums]
  real_sizes:
    costly: true
    values: [ordinary, exact_sums]
    combine: zip
    vary:
      X: [[9, 1031, 7, 7], [1, 3, 259, 257]]
