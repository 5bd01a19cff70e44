format: 1
op: MatMulNBits
domain: com.microsoft
standard:
  name: onnxruntime's operator text
  link: https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulNBits
versions: [1]
neighbours: true
signature:
  inputs: {A: T1, B: T2, scales: T1, zero_points: T3, g_idx: T4, bias: T1}
  outputs: {Y: T1}
  types: {T1: [float32, float16, bfloat16], T2: [uint8], T3: [uint8, float32, float16, bfloat16], T4: [int32]}
  attributes:
    K: {type: int, required: true}
    N: {type: int, required: true}
    accuracy_level: {type: int, default: 0}
    bits: {type: int, default: 4}
    block_size: {type: int, required: true}
    weight_prepacked: {type: int, default: 0}
  optional: [zero_points, g_idx, bias]
reference: products.matmul_n_bits
accuracy: dot
any_shape: [A, B, scales, zero_points, bias]
inputs:  # a whole block and part of a second. A longer sum would have a wide bound in float16
  A: {shape: [2, 3, 20], range: [-1, 4]}
  B: {shape: [5, 2, 8], range: [0, 255], values: [ordinary], supply: constant}
  scales: {shape: [5, 2], range: [-0.2, 0.5], values: [ordinary], supply: constant}
  zero_points: {shape: [5, 1], range: [16, 19], values: [ordinary], supply: constant}  # low, so that little cancels
  bias: {shape: [5], values: [ordinary], supply: constant}
attributes: {K: 20, N: 5, block_size: 16}
types: {T3: [uint8]}
values: [ordinary, sparse_nan]
enums:
  accuracy_level: [0, 1, 2, 3, 4]
  bits: [2, 4, 8]
  weight_prepacked: [0, 1, 2]
no_case:
  "weight_prepacked=1": the text does not give the layout of prepacked weights
  "weight_prepacked=2": the text does not give the layout of prepacked weights
free: |
  need(rank >= 1 and prod(first) > 0)
  K, N, bits, block_size = first[-1], size(), pick(4, 4, 8, 2), pick(16, 32, 32, 64, 128)
  blocks = (K + block_size - 1) // block_size
  B, scales = ranged((N, blocks, block_size * bits // 8), 0, 255), ranged((N, blocks), -0.5, 0.5)
  zero_points, bias = maybe(ranged((N, (blocks * bits + 7) // 8), 0, 255)), maybe((N,))
  accuracy_level, weight_prepacked = pick(None, None, 1, 4), None
scenarios:
  any_zero_points:
    types: {T1: [float32, float16]}
    inputs: {A: {range: [-4, 4]}, zero_points: {range: [0, 255]}}
    values: [ordinary]
  one_term:  # each result is one weight, so the bound is tight in every type
    types: {T1: schema}
    inputs:
      A:
        value:
          - [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
          - [0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
          - [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1]
        supply: runtime
      B: {shape: [9, 1, 8]}
      scales: {shape: [9, 1]}
      zero_points: null
      bias: null
    attributes: {K: 16, N: 9, weight_prepacked: 0}
  bits:  # three blocks, so that the last byte of each row of zero points is part empty
    inputs: {A: {shape: [2, 3, 48]}, scales: {shape: [5, 3]}, zero_points: {range: [0, 255]}}
    attributes: {K: 48}
    values: [ordinary]
    combine: zip
    vary:
      bits: [2, 2, 4, 8, 8]
      B: [[5, 3, 4], [5, 3, 4], [5, 3, 8], [5, 3, 16], [5, 3, 16]]
      zero_points: [[5, 1], null, [5, 2], [5, 3], null]
  blocks:  # the last block may be part empty, and its spare bits hold any numbers
    inputs: {zero_points: {range: [0, 255]}}
    values: [ordinary]
    combine: zip
    vary:
      block_size: [32, 32, 64, 128, 256, 512, 16]
      K: [64, 67, 131, 128, 259, 520, 1]
      A: [[3, 64], [3, 67], [1, 131], [2, 128], [1, 259], [2, 520], [4, 1]]
      B: [[5, 2, 16], [5, 3, 16], [5, 3, 32], [5, 1, 64], [5, 2, 128], [5, 2, 256], [5, 1, 8]]
      scales: [[5, 2], [5, 3], [5, 3], [5, 1], [5, 2], [5, 2], [5, 1]]
      zero_points: [[5, 1], [5, 2], [5, 2], [5, 1], [5, 1], [5, 1], [5, 1]]
  unpacked_zero_points:  # they need not be whole numbers
    types: {T1: schema, T3: [float32, float16, bfloat16]}
    inputs: {zero_points: {shape: [5, 2], range: [0, 3]}}
    values: [ordinary]
  one_term_unpacked:
    types: {T1: [bfloat16, float16], T3: [bfloat16, float16]}
    inputs:
      A: {value: [[0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], supply: runtime}
      B: {shape: [9, 1, 8]}
      scales: {shape: [9, 1]}
      zero_points: {shape: [9, 1], range: [0, 3]}
      bias: null
    attributes: {K: 16, N: 9}
  unpacked_by_bits:
    types: {T1: [float32], T3: [float32]}
    inputs: {zero_points: {shape: [5, 2], range: [0, 3]}}
    values: [ordinary]
    combine: zip
    vary:
      bits: [2, 8]
      B: [[5, 2, 4], [5, 2, 16]]
  rows:  # one row has a kernel of its own
    values: [ordinary]
    vary:
      A: [[20], [1, 1, 20], [37, 20], [2, 1, 3, 20], [0, 20]]
  accuracy_levels:
    values: [ordinary]
    vary:
      accuracy_level: [0, 1, 2, 4]
  downcast:  # so few terms that a sum in bfloat16 still has a bound
    inputs:
      A: {value: [[0.3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1.7]], supply: runtime}
      B: {shape: [9, 1, 8]}
      scales: {shape: [9, 1]}
      zero_points: null
      bias: null
    attributes: {K: 16, N: 9}
    vary:
      accuracy_level: [2, 3]
  in_int8:  # A holds only 0 and one other number, so every way to quantize it is exact
    inputs:
      A: {shape: [7, 67], range: [0, 1.5], multiple_of: 1.5}
      scales: {shape: [5, 3]}
      zero_points: {range: [0, 255]}
    attributes: {accuracy_level: 4, K: 67, block_size: 32}
    values: [ordinary]
    combine: zip
    vary:
      bits: [4, 4, 4, 8, 8, 2]
      A: [[7, 67], [1, 67], [7, 67], [7, 67], [1, 67], [7, 67]]
      B: [[5, 3, 16], [5, 3, 16], [5, 3, 16], [5, 3, 32], [5, 3, 32], [5, 3, 8]]
      zero_points: [[5, 2], [5, 2], null, [5, 3], null, [5, 1]]
  in_int8_with_fed_scales:  # only the weights can be packed ahead
    inputs:
      A: {shape: [7, 20], range: [0, 1.5], multiple_of: 1.5}
      scales: {supply: runtime}
      bias: null
    attributes: {accuracy_level: 4}
    values: [ordinary]
  omitted:  # without weights, the result is the bias or zeros
    inputs: {B: {shape: [0, 2, 8]}}
    values: [ordinary, sparse_nan]
    vary:
      B: [[5, 0, 8], [0, 0, 0]]
      bias: [null]
  group_indices:
    inputs:
      A: {shape: [3, 32]}
      g_idx: {value: [1, 0, 0, 1, 1, 0, 1, 0, 0, 0, 1, 1, 0, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 0, 0, 0, 1, 1, 0, 1, 0, 1]}
    attributes: {K: 32}
    values: [ordinary]
  flat:
    advisory: only earlier texts had the scales and the zero points flat
    inputs: {scales: {shape: [10]}, zero_points: {shape: [5]}}
    values: [ordinary]
  long_sum:  # whole numbers, which sum exactly
    inputs:
      A: {shape: [2, 1031]}
      B: {shape: [5, 33, 16]}
      scales: {shape: [5, 33], range: [1, 2], multiple_of: 1}
      zero_points: {shape: [5, 17], range: [0, 255]}
    attributes: {K: 1031, block_size: 32}
    values: [exact_sums]
  real_sizes:  # a prompt and one token, in floats and in int8
    costly: true
    inputs:
      A: {range: [0, 1], multiple_of: 1}
      B: {shape: [259, 32, 16]}
      scales: {shape: [259, 32], range: [1, 2], multiple_of: 1}
      zero_points: {shape: [259, 16], range: [0, 255]}
      bias: null
    attributes: {K: 1024, N: 259, block_size: 32}
    values: [ordinary]
    combine: zip
    vary:
      A: [[9, 15, 1024], [1, 1, 1024], [9, 15, 1024], [1, 1, 1024]]
      accuracy_level: [null, null, 4, 4]
