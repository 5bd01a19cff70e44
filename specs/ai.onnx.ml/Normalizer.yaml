format: 1
op: Normalizer
domain: ai.onnx.ml
versions: [1]
reference: ml_features.normalizer
accuracy: dot  # each result depends on its whole row
any_shape: [X]
inputs:
  X: {shapes: [[23, 7], [29], [1, 29], [5, 1], [3, 1031], [0, 7], [3, 0]]}
values: [ordinary, simple, wide, sparse_nan, sparse_infinities, sparse_large, extremes]
vary:
  norm: [MAX, L1, L2]
enums: {norm: [MAX, L1, L2]}
free: |
  need(rank in (1, 2))
scenarios:
  shapes:
    attributes: {norm: L2}
    values: [ordinary]
    vary:
      norm: [L1]
      X: [[29], [5, 1], [3, 1031], [0, 7]]
  negative:  # the largest element is then the one nearest to zero
    inputs: {X: {shape: [5, 7], range: [-9, -1]}}
    values: [ordinary]
    vary:
      norm: [L1, L2]
  zero_divisors:
    types: {T: schema}
    inputs: {X: {value: [[0, 0, 0], [-1, 0, -2], [3, -4, 0], [1, -1, 0]], supply: runtime}}
    vary:
      norm: [L1, L2]
  large_integers:  # neither their squares nor their sums fit their own type
    types: {T: [int32, int64]}
    inputs: {X: {value: [[max, max, 7], [min, 1, max], [46341, -46341, 65536]], supply: runtime}}
    attributes: {norm: L1}
    vary:
      norm: [L2, MAX]
  real_sizes:
    costly: true
    inputs: {X: {shape: [67, 1031]}}
    values: [ordinary, exact_sums]
    vary:
      norm: [L1, L2]
