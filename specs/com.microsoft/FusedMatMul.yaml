format: 1
op: FusedMatMul
domain: com.microsoft
standard:
  name: onnxruntime's operator text
  link: https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.FusedMatMul
versions: [1]
neighbours: true
signature:
  inputs: {A: T, B: T}
  outputs: {Y: T}
  types: {T: [float32, float64, float16, bfloat16]}
  attributes:
    alpha: {type: float, default: 1.0}
    transA: {type: int, default: 0}
    transB: {type: int, default: 0}
    transBatchA: {type: int, default: 0}
    transBatchB: {type: int, default: 0}
reference: products.fused_matmul
accuracy: dot
any_shape: [A, B]
inputs:
  A: {shape: [2, 5, 7]}
  B: {shape: [7, 19]}
values: [ordinary, exact_sums, sparse_nan]
vary:
  alpha: [0.125]
enums: {transA: [0, 1], transB: [0, 1], transBatchA: [0, 1], transBatchB: [0, 1]}
free: |
  need(rank >= 2)
  transA, transB, columns = pick(0, 1), pick(0, 1), size()
  depth = first[-1 - transA]
  B = (*(beside(first[:-2]) if chance(0.5) else ()), *((columns, depth) if transB else (depth, columns)))
  transBatchA = transBatchB = None
scenarios:
  transposes:  # with equal sizes, every wrong order of the axes fits too
    inputs: {A: {shape: [3, 3, 3, 3]}, B: {shape: [3, 3, 3, 3]}}
    attributes: {alpha: -1.5}
    values: [ordinary]
    combine: all
    vary:
      transA: [0, 1]
      transB: [0, 1]
      transBatchA: [0, 1]
      transBatchB: [0, 1]
  transposed_sizes:
    values: [ordinary]
    combine: zip
    vary:
      A: [[7, 5], [2, 3, 5, 7], [5, 2, 7], [7, 2, 3, 5], [2, 7, 5]]
      B: [[7, 19], [3, 19, 7], [2, 7, 4], [4, 2, 3, 7], [7, 2, 4]]
      transA: [1, null, null, 1, 1]
      transB: [null, 1, null, 1, null]
      transBatchA: [null, null, 1, 1, null]
      transBatchB: [null, null, null, 1, 1]
  shapes:  # vectors, batches that broadcast, and nothing to contract
    attributes: {alpha: 0.3}
    inputs:
      A: {shapes: [[7], [7], [5, 7], [3, 1, 4, 5], [4, 5], [3, 0], [0, 4]]}
      B: {shapes: [[7], [7, 5], [7], [1, 3, 5, 2], [3, 5, 2], [0, 5], [4, 5]]}
    values: [ordinary]
  packed_weights:  # a constant B is repacked when the model loads
    inputs: {A: {shape: [2, 33, 33]}, B: {shape: [33, 33], supply: constant}}
    attributes: {alpha: 0.5}
    values: [ordinary]
    vary:
      transA: [1]
      transB: [1]
  long_sum:
    types: {T: schema}
    inputs: {A: {shape: [2, 1031]}, B: {shape: [3, 1031]}}
    attributes: {transB: 1}
    values: [exact_sums]
  real_sizes:  # the scores of attention
    costly: true
    inputs: {A: {shape: [9, 3, 131, 64]}, B: {shape: [9, 3, 67, 64]}}
    attributes: {alpha: 0.125, transB: 1}
    values: [ordinary, exact_sums]
