format: 1
op: Gemm
versions: [7, 9, 11, 13, 29]
reference:
  7: linalg.gemm_of_matrices
  29: linalg.gemm
accuracy: dot
any_shape: [A, B, C]
inputs:
  A: {shape: [5, 7]}
  B: {shape: [7, 19]}
  C: {shape: [19]}
values: [ordinary, exact_sums, sparse_nan, sparse_infinities]
enums: {transA: [0, 1], transB: [0, 1]}
free: |
  need(rank == 2)
  transA, transB = maybe(between(0, 1)), maybe(between(0, 1))
  rows, inner = first[::-1] if transA else first
  columns = size()
  B = (columns, inner) if transB else (inner, columns)
  C = pick((columns,), within((rows, columns))) if version < 11 or chance(0.7) else None
scenarios:
  factors:  # whole, so that integers have an answer too
    types: {T: schema}
    attributes: {alpha: 3.0, beta: 2.0}
    values: [ordinary]
  fractional_factors:
    types: {T: [float32, float64, int32]}
    attributes: {alpha: -0.35, beta: 0.6}
    values: [ordinary]
  transposed:  # square, so that only the values tell; any non-zero value transposes
    inputs: {A: {shape: [4, 4]}, B: {shape: [4, 4]}, C: {shape: [4, 4]}}
    values: [ordinary]
    combine: zip
    vary:
      transA: [0, 1, 0, 2]
      transB: [0, 0, 1, -1]
  both_transposed:
    inputs: {A: {shape: [7, 5]}, B: {shape: [19, 7]}, C: {shape: [5, 1]}}
    attributes: {transA: 1, transB: 1, alpha: 0.5, beta: -2.0}
    values: [ordinary]
  no_bias:  # beta has nothing to scale
    since: 11
    inputs: {A: {shape: [7, 5]}, C: null}
    attributes: {transA: 1, alpha: 0.5, beta: -2.0}
    values: [ordinary]
  bias_shapes:  # M = N, so that a row taken for a column gives a wrong answer
    inputs:
      A: {shape: [4, 3]}
      B: {shape: [3, 4]}
      C: {shapes: [[4], [], [1], [1, 1], [1, 4], [4, 1]]}
    attributes: {beta: 0.5}
    values: [ordinary]
  linear_layer:  # as exported, with sizes past a tile
    inputs: {A: {shape: [13, 67]}, B: {shape: [35, 67], supply: constant}, C: {shape: [35], supply: constant}}
    attributes: {transB: 1, alpha: 1.0, beta: 1.0}
    values: [ordinary, exact_sums]
    vary:
      A: [[1, 67]]
      alpha: [-2.0]
  long_sum:
    types: {T: [float16, float32]}
    inputs: {A: {shape: [2, 1031]}, B: {shape: [1031, 3]}, C: {shape: [3]}}
    values: [exact_sums]
  empty:  # with nothing to contract, the result is beta * C
    inputs:
      A: {shapes: [[3, 0], [0, 4], [3, 4]]}
      B: {shapes: [[0, 5], [4, 5], [4, 0]]}
      C: {shapes: [[5], [5], [1]]}
    attributes: {beta: 2.0}
    values: [ordinary]
  zero_alpha:
    attributes: {alpha: 0.0}
    values: [ordinary, sparse_nan]
  zero_beta:
    inputs: {A: {values: [ordinary]}, B: {values: [ordinary]}}
    attributes: {beta: 0.0}
    values: [ordinary, specials]
  large_integers:  # sums that need every bit of the type, and fit it
    types: {T: [int32, int64, uint32, uint64]}
    inputs: {B: {range: [-1, 1]}}
    values: [sparse_large]
  any_rank:
    since: 29
    inputs: {A: {shape: [2, 3, 3]}, B: {shape: [3, 4]}, C: {shape: [2, 1, 4]}}
    values: [ordinary]
    combine: zip
    vary:
      A: [[2, 3, 3], [2, 3, 3], [3], [3], [2, 1, 3, 5], [2, 0, 3]]
      C: [[2, 1, 4], [3, 1], [4], [], [5, 4], [4]]
      transA: [null, 1, null, 1, 1, null]
  real_sizes:  # K, M and N in turn past 1,024, and all past 256, under each transposition
    costly: true
    values: [ordinary, exact_sums]
    combine: zip
    vary:
      A: [[131, 1031], [67, 1031], [67, 259], [515, 259]]
      B: [[1031, 67], [67, 131], [1031, 259], [261, 515]]
      C: [[67], [1031, 1], [1031], [259, 261]]
      transA: [null, 1, null, 1]
      transB: [null, null, 1, 1]
  real_weights:  # a classifier's last layer
    costly: true
    types: {T: [float32, float16]}
    inputs: {A: {shape: [9, 1031]}, B: {shape: [1000, 1031], supply: constant}, C: {shape: [1000], supply: constant}}
    attributes: {transB: 1}
    values: [exact_sums]
