format: 1
op: GlobalLpPool
versions: [2, 22]
reference: pooling.global_lp_pool
accuracy: dot
inputs:
  X: {shape: [2, 3, 5, 4]}
values: [ordinary, exact_sums, sparse_nan, sparse_infinities]
vary:
  p: [3]
free: |
  need(3 <= rank <= 5)
  p = maybe(between(1, 3))
scenarios:
  orders:
    values: [ordinary]
    combine: zip
    vary:
      p: [1, 2, 4, 7]
  shapes:
    values: [ordinary]
    combine: zip
    vary:
      X: [[2, 3, 7], [2, 2, 3, 4, 5], [1, 2, 2, 3, 1, 2], [2, 3, 1, 1], [0, 3, 2, 2], [2, 3, 37, 29]]
      p: [1, 3, null, 1, null, null]
  two_elements:  # near 1, where a power by way of a logarithm loses least, so that bfloat16 has a tight bound
    since: 22
    inputs: {X: {shape: [2, 19, 1, 2], range: [0.6, 0.8], dtypes: [bfloat16]}}
    values: [ordinary]
  zeros:
    inputs: {X: {value: [[[[0, 0]], [[-3, 4]]]], supply: runtime}}
  real_sizes:
    costly: true
    values: [ordinary, exact_sums]
    combine: zip
    vary:
      X: [[9, 1031, 7, 7], [1, 3, 259, 257]]
