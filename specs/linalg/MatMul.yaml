format: 1
op: MatMul
versions: [1, 9, 13]
reference: linalg.matmul
accuracy: dot
any_shape: [A, B]
inputs:
  A: {shape: [2, 5, 7]}
  B: {shape: [7, 19]}
values: [ordinary, exact_sums, sparse_nan, sparse_infinities]
free: |
  need(rank >= 1)
  batch = beside(first[:-2]) if chance(0.4) else ()
  B = pick((first[-1],), *[(*batch, first[-1], size())] * 7)
scenarios:
  vectors:  # the axis that a vector gains is removed from the result
    inputs:
      A: {shapes: [[7], [7], [5, 7], [3], [3, 3, 3]]}
      B: {shapes: [[7], [7, 5], [7], [3, 3, 3], [3]]}
    values: [ordinary]
  batches:  # equal sizes let a misaligned batch axis go through with a wrong answer
    inputs:
      A: {shapes: [[2, 3, 4, 5], [4, 5], [3, 1, 4, 5], [3, 3, 2, 4], [1, 2, 4], [2, 1, 2, 1, 2, 3]]}
      B: {shapes: [[2, 3, 5, 2], [3, 5, 2], [1, 3, 5, 2], [3, 4, 2], [1, 1, 4, 3], [2, 1, 3, 3, 2]]}
    values: [ordinary]
  axes_of_one:
    inputs:
      A: {shapes: [[5, 1], [1, 9]]}
      B: {shapes: [[1, 19], [9, 1]]}
    values: [ordinary]
  empty:  # with nothing to contract, the result is zeros
    inputs:
      A: {shapes: [[3, 0], [0, 4], [3, 4], [1, 3, 4], [0]]}
      B: {shapes: [[0, 5], [4, 5], [4, 0], [0, 4, 2], [0]]}
    values: [ordinary]
  tiles:
    inputs: {A: {shape: [37, 67]}, B: {shape: [67, 35]}}
    values: [ordinary, exact_sums]
  packed_weights:  # a constant B is repacked when the model loads
    inputs:
      A: {shapes: [[2, 13, 33], [33], [2, 3, 5]]}
      B: {shapes: [[33, 37], [33, 37], [2, 5, 19]], supply: constant}
    values: [ordinary]
  long_sum:
    types: {T: [float16, bfloat16, float32, float64]}
    inputs: {A: {shape: [2, 1031]}, B: {shape: [1031, 3]}}
    values: [ordinary, exact_sums]
  large_integers:  # sums that need every bit of the type, and fit it
    types: {T: [int32, int64, uint32, uint64]}
    inputs: {B: {range: [-1, 1]}}
    values: [sparse_large]
  zero_times_infinity:  # a kernel for sparse operands may not skip the zeros
    inputs:
      A: {value: [[0, 0], [0, 1], [2, 3]], supply: runtime}
      B: {value: [[inf, nan, 1], [1, 2, -inf]], supply: runtime}
  real_sizes:  # K, M and N in turn past 1,024; all past 512; one row; and the products of attention
    costly: true
    values: [ordinary, exact_sums]
    combine: zip
    vary:
      A: [[131, 1031], [1031, 67], [67, 259], [515, 520], [1, 1031], [9, 3, 131, 64], [1, 12, 67, 259]]
      B: [[1031, 67], [67, 131], [259, 1031], [520, 521], [1031, 1033], [9, 3, 64, 67], [1, 12, 259, 80]]
  real_weights:  # constant, and so repacked
    costly: true
    types: {T: [float32, float16]}
    inputs: {A: {shape: [9, 15, 1031]}, B: {shape: [1031, 259], supply: constant}}
    values: [exact_sums]
