format: 1
op: RotaryEmbedding
domain: com.microsoft
standard:
  name: onnxruntime's operator text
  link: https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.RotaryEmbedding
versions: [1]
neighbours: true
signature:
  inputs: {input: T, position_ids: M, cos_cache: T, sin_cache: T}
  outputs: {output: T}
  types: {T: [float32, float16, bfloat16], M: [int64]}
  attributes:
    interleaved: {type: int, default: 0}
    is_packed_batching: {type: int, default: 0}
    num_heads: {type: int, default: 0}
    rotary_embedding_dim: {type: int, default: 0}
    scale: {type: float, default: 1.0}
  same_shape: {output: input}
reference: rotation.rotary_embedding
accuracy: dot
any_shape: [input, position_ids, cos_cache, sin_cache]
inputs:  # three heads of 8, whose size follows from the caches
  input: {shape: [2, 5, 24]}
  position_ids: {shape: [2, 5], range: [0, 10], values: [ordinary]}
  cos_cache: {shape: [11, 4], range: [-1, 1], values: [ordinary], supply: constant}
  sin_cache: {shape: [11, 4], range: [-1, 1], values: [ordinary], supply: constant}
values: [ordinary, sparse_nan]
vary:
  interleaved: [0, 1]
enums: {interleaved: [0, 1], is_packed_batching: [0, 1]}
free: |
  need(rank in (3, 4) and prod(first) > 0)
  heads = first[1] if rank == 4 else divisor(first[2])
  width, longest = first[3] if rank == 4 else first[2] // heads, first[-2] + between(0, 5)
  need(width % 2 == 0)
  turned = pick(width, 2 * between(1, width // 2))
  num_heads, rotary_embedding_dim = (None, None) if turned == width and chance(0.5) else (heads, turned)
  position_ids = ranged((first[0], first[-2]), 0, longest - 1)
  cos_cache = sin_cache = ranged((longest, turned // 2), -1, 1)
  is_packed_batching = scale = None
scenarios:
  in_heads:  # with as many heads as tokens, positions along the wrong axis fit too
    inputs: {input: {shape: [2, 5, 5, 8]}}
    values: [ordinary]
    vary:
      input: [[2, 3, 5, 8]]
      interleaved: [1]
  part_of_a_head:  # the rest passes through
    inputs: {input: {shape: [2, 5, 36]}}
    attributes: {num_heads: 3, rotary_embedding_dim: 8}
    values: [ordinary]
    vary:
      input: [[2, 3, 5, 12], [2, 5, 24]]
      interleaved: [1]
  heads_given:
    attributes: {num_heads: 3, rotary_embedding_dim: 8, is_packed_batching: 0, scale: 1.0}
    values: [ordinary]
  one_position:
    inputs: {position_ids: {value: [4], supply: runtime}}
    values: [ordinary]
    vary:
      input: [[2, 1, 24], [1, 3, 7, 8]]
  head_sizes:
    values: [ordinary]
    combine: zip
    vary:
      input: [[2, 5, 2], [2, 5, 68], [2, 5, 68], [2, 5, 80]]
      cos_cache: [[11, 1], [11, 17], [11, 17], [11, 40]]
      sin_cache: [[11, 1], [11, 17], [11, 17], [11, 40]]
      interleaved: [null, null, 1, 1]
  unexplained:
    values: [ordinary]
    combine: zip
    vary:
      scale: [0.5, null, null]
      is_packed_batching: [null, 1, null]
      num_heads: [null, null, 3]
  real_sizes:
    costly: true
    inputs:
      input: {shape: [9, 15, 512]}
      position_ids: {shape: [9, 15], range: [0, 1030]}
      cos_cache: {shape: [1031, 64]}
      sin_cache: {shape: [1031, 64]}
    values: [ordinary]
    vary:
      interleaved: [0, 1]
