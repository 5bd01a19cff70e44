format: 1
op: GroupQueryAttention
domain: com.microsoft
standard:
  name: onnxruntime's operator text
  link: https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GroupQueryAttention
versions: [1]
neighbours: true
signature:
  inputs:
    query: T
    key: T
    value: T
    past_key: T_CACHE
    past_value: T_CACHE
    seqlens_k: M
    total_sequence_length: M
    cos_cache: T
    sin_cache: T
    position_ids: int64
    attention_bias: T
    head_sink: T
    k_scale: T_KV_SCALE
    v_scale: T_KV_SCALE
    q_norm_weight: T
    k_norm_weight: T
    query_seqlens: M
  outputs: {output: T, present_key: T_CACHE, present_value: T_CACHE, output_qk: T}
  types:
    T: [float32, float16, bfloat16]
    T_CACHE: [float32, float16, bfloat16, uint8, int8, float8e4m3fn]
    T_KV_SCALE: [float32]
    M: [int32]
  attributes:
    causal: {type: int, default: 1}
    do_rotary: {type: int, default: 0}
    k_norm_epsilon: {type: float}
    k_quant_type: {type: string, default: NONE}
    kv_cache_bit_width: {type: int}
    kv_num_heads: {type: int, required: true}
    local_window_size: {type: int, default: -1}
    num_heads: {type: int, required: true}
    q_norm_epsilon: {type: float}
    qk_norm_epsilon: {type: float, default: 1.0e-6}
    qk_output: {type: int, default: 0}
    rotary_interleaved: {type: int, default: 0}
    scale: {type: float}
    sliding_window_cache: {type: int, default: 0}
    smooth_softmax: {type: int, default: -1}
    softcap: {type: float, default: 0.0}
    v_quant_type: {type: string, default: NONE}
  optional: [key, value, past_key, past_value, cos_cache, sin_cache, position_ids, attention_bias, head_sink, k_scale,
             v_scale, q_norm_weight, k_norm_weight, query_seqlens, present_key, present_value, output_qk]
reference: group_query.group_query_attention
accuracy: transcendental
any_shape: [query, key, value, past_key, past_value, cos_cache, sin_cache, attention_bias, head_sink, q_norm_weight,
            k_norm_weight]
inputs:  # a first prompt of 5 tokens, in four query heads and two key heads of 16
  query: {shape: [2, 5, 64], range: [-1.5, 1.5]}
  key: {shape: [2, 5, 32], range: [-1.5, 1.5]}
  value: {shape: [2, 5, 32]}
  seqlens_k: {value: [4, 4], supply: runtime}
  total_sequence_length: {value: 5, supply: runtime}
attributes: {num_heads: 4, kv_num_heads: 2}
outputs: [output, present_key, present_value]
values: [ordinary]
enums:
  causal: [0, 1]
  do_rotary: [0, 1]
  k_quant_type: [NONE, PER_TENSOR, PER_CHANNEL]
  qk_output: [0, 1, 2]
  rotary_interleaved: [0, 1]
  sliding_window_cache: [0, 1]
  v_quant_type: [NONE, PER_TENSOR, PER_CHANNEL]
no_case:
  "T_CACHE=*8*": the text gives no formula for a quantized cache
  "T_KV_SCALE=float32": the text gives no formula for a quantized cache
  "_quant_type=PER_*": the text gives no formula for a quantized cache
  "_scale present": the text gives no formula for a quantized cache
  "attribute kv_cache_bit_width": the text gives no formula for a quantized cache
free: |
  need(rank == 3 and prod(first) > 0 and first[2] % 8 == 0)
  batch, tokens, hidden = first
  width = pick(*[n for n in (8, 16, 16, 32, 64) if hidden % n == 0])
  num_heads = hidden // width
  kv_num_heads, past = divisor(num_heads), between(0, 9) if batch == 1 or tokens == 1 else 0
  key, value = ranged((batch, tokens, kv_num_heads * width), -1.5, 1.5), (batch, tokens, kv_num_heads * width)
  past_key = past_value = ranged((batch, kv_num_heads, past, width), -1.5, 1.5) if past or chance(0.5) else None
  total_sequence_length = past + tokens
  seqlens_k = shuffled([past + tokens - 1, *many(batch - 1, 0, past + tokens - 1)])
  do_rotary, local_window_size = 1 if width % 2 == 0 and chance(0.5) else None, maybe(between(1, 6))
  cos_cache = sin_cache = ranged((past + tokens + 2, width // 2), -1, 1) if do_rotary else None
  causal = qk_output = sliding_window_cache = k_quant_type = v_quant_type = None
must_reject:
  a windowed cache has room for the window: a smaller capacity (W > C) is rejected with INVALID_ARGUMENT
scenarios:
  settings:  # a window counts the query's own token
    vary:
      scale: [0.6, -0.2]
      softcap: [0.75]
      local_window_size: [1, 3, 9]
  defaults_given:
    attributes: {causal: 1, do_rotary: 0, k_quant_type: NONE, v_quant_type: NONE, qk_output: 0, sliding_window_cache: 0}
  bidirectional:
    attributes: {causal: 0}
    vary:
      seqlens_k: [[2, 4]]
  groups:  # neighbouring query heads share a key head
    combine: zip
    vary:
      num_heads: [6, 2, 4, 12]
      kv_num_heads: [2, 2, 1, 4]
      query: [[2, 5, 96], [2, 5, 32], [2, 5, 128], [2, 5, 96]]
  head_sizes:  # the text admits any
    combine: zip
    vary:
      query: [[2, 5, 24], [2, 5, 32]]
      key: [[2, 5, 12], [2, 5, 16]]
      value: [[2, 5, 12], [2, 5, 16]]
  rotary_in_small_heads:
    inputs:
      query: {shape: [2, 5, 32]}
      key: {shape: [2, 5, 16]}
      value: {shape: [2, 5, 16]}
      cos_cache: {shape: [9, 4], range: [-1, 1]}
      sin_cache: {shape: [9, 4], range: [-1, 1]}
    attributes: {do_rotary: 1}
  packed:
    inputs: {query: {shape: [2, 5, 128]}, key: null, value: null}
  padded_prompt:  # the rows of the padding may hold anything
    inputs: {seqlens_k: {value: [1, 4], supply: runtime}}
  large_scores:  # exp overflows unless the row's largest is taken off
    inputs: {query: {range: [2.5, 3]}, key: {range: [2.5, 3]}}
    attributes: {scale: 1.0}
  few_roundings:  # equal scores, so each result is a whole number or the mean of two
    types: {T: [bfloat16], T_CACHE: [bfloat16]}
    inputs:
      query: {shape: [2, 2, 64], range: [0, 0]}
      key: {shape: [2, 2, 32]}
      value: {shape: [2, 2, 32], range: [1, 8], multiple_of: 1}
      seqlens_k: {value: [1, 1], supply: runtime}
      total_sequence_length: {value: 2, supply: runtime}
    checker: few_roundings.within_five_roundings
  empty_past:  # as generation loops begin
    inputs: {past_key: {shape: [2, 2, 0, 16]}, past_value: {shape: [2, 2, 0, 16]}}
  next_token:  # in the second row of lengths, the first sample's new key goes into the middle of its past
    types: {T: schema, T_CACHE: [float32, float16, bfloat16]}
    inputs:
      query: {shape: [2, 1, 64]}
      key: {shape: [2, 1, 32]}
      value: {shape: [2, 1, 32]}
      past_key: {shape: [2, 2, 4, 16], range: [-1.5, 1.5]}
      past_value: {shape: [2, 2, 4, 16]}
    vary:
      seqlens_k: [[2, 4]]
      local_window_size: [2]
  next_chunk:
    inputs:
      query: {shape: [1, 3, 64]}
      key: {shape: [1, 3, 32]}
      value: {shape: [1, 3, 32]}
      past_key: {shape: [1, 2, 4, 16], range: [-1.5, 1.5]}
      past_value: {shape: [1, 2, 4, 16]}
      seqlens_k: {value: [6], supply: runtime}
      total_sequence_length: {value: 7, supply: runtime}
      cos_cache: {shape: [9, 8], range: [-1, 1], supply: constant}
      sin_cache: {shape: [9, 8], range: [-1, 1], supply: constant}
    attributes: {do_rotary: 1}
    vary:
      local_window_size: [3]
      rotary_interleaved: [1]
  rotary:  # the present holds the keys as they are turned
    types: {T: schema, T_CACHE: [float32, float16, bfloat16]}
    inputs:
      cos_cache: {shape: [9, 8], range: [-1, 1], supply: constant}
      sin_cache: {shape: [9, 8], range: [-1, 1], supply: constant}
    attributes: {do_rotary: 1}
    vary:
      rotary_interleaved: [0, 1]
  packed_and_rotary:  # the values do not turn
    inputs:
      query: {shape: [2, 5, 128]}
      key: null
      value: null
      cos_cache: {shape: [9, 8], range: [-1, 1], supply: constant}
      sin_cache: {shape: [9, 8], range: [-1, 1], supply: constant}
    attributes: {do_rotary: 1}
  rotary_next_token:
    inputs:
      query: {shape: [2, 1, 64]}
      key: {shape: [2, 1, 32]}
      value: {shape: [2, 1, 32]}
      past_key: {shape: [2, 2, 4, 16], range: [-1.5, 1.5]}
      past_value: {shape: [2, 2, 4, 16]}
      seqlens_k: {value: [2, 4], supply: runtime}
      cos_cache: {shape: [9, 8], range: [-1, 1], supply: constant}
      sin_cache: {shape: [9, 8], range: [-1, 1], supply: constant}
      position_ids: {value: [[7], [1]], supply: runtime, optional: true}
    attributes: {do_rotary: 1}
  attention_bias:
    inputs: {attention_bias: {shape: [2, 4, 5, 5], range: [-2, 2]}}
    vary:
      attention_bias: [[1, 4, 5, 5], [2, 1, 5, 5], [1, 1, 5, 5]]
  sinks:
    inputs: {head_sink: {shape: [4], range: [0.25, 3], supply: constant}}
    vary:
      local_window_size: [2]
  negative_sinks:
    inputs: {head_sink: {shape: [4], range: [-3, -0.25], supply: constant}}
  smooth:
    attributes: {smooth_softmax: 1}
  scores:
    outputs: [output, present_key, present_value, output_qk]
    attributes: {qk_output: 2}
    vary:
      qk_output: [1]
      local_window_size: [2]
  normed:
    inputs:
      q_norm_weight: {shape: [16], range: [0.5, 1.5], supply: constant}
      k_norm_weight: {shape: [16], range: [0.5, 1.5], supply: constant}
    vary:
      qk_norm_epsilon: [0.5]
      q_norm_epsilon: [2.0]
      k_norm_epsilon: [3.0]
  padded_chunks:  # in the second row of lengths, the first sample is idle
    inputs:
      query: {shape: [2, 3, 64]}
      key: {shape: [2, 3, 32]}
      value: {shape: [2, 3, 32]}
      past_key: {shape: [2, 2, 4, 16], range: [-1.5, 1.5]}
      past_value: {shape: [2, 2, 4, 16]}
      seqlens_k: {value: [3, 6], supply: runtime}
      total_sequence_length: {value: 7, supply: runtime}
      cos_cache: {shape: [9, 8], range: [-1, 1], supply: constant}
      sin_cache: {shape: [9, 8], range: [-1, 1], supply: constant}
      query_seqlens: {value: [2, 3], supply: runtime}
    attributes: {do_rotary: 1}
    vary:
      query_seqlens: [[0, 3]]
      local_window_size: [2]
  windowed_cache:  # a cache of 5 rows: before it is full, as it drops rows, and long after
    inputs: &windowed
      query: {shape: [1, 2, 64]}
      key: {shape: [1, 2, 32]}
      value: {shape: [1, 2, 32]}
      past_key: {shape: [1, 2, 5, 16], range: [-1.5, 1.5]}
      past_value: {shape: [1, 2, 5, 16]}
      seqlens_k: {value: [3], supply: runtime}
      total_sequence_length: {value: 4, supply: runtime}
    attributes: {sliding_window_cache: 1, local_window_size: 3}
    combine: zip
    vary:
      seqlens_k: [[3], [5], [7], [21], [5], [21]]
      total_sequence_length: [4, 6, 8, 22, 6, 22]
      local_window_size: [3, 3, 3, 3, 5, 5]
  window_past_the_cache:
    breaks: a windowed cache has room for the window
    inputs: *windowed
    attributes: {sliding_window_cache: 1, local_window_size: 6}
  real_sizes:  # a batch of prompts, in heads of 64
    costly: true
    inputs:
      query: {shape: [9, 33, 256]}
      key: {shape: [9, 33, 128]}
      value: {shape: [9, 33, 128], range: [0.5, 4]}
      seqlens_k: {value: [32, 32, 32, 32, 32, 32, 32, 32, 32], supply: runtime}
      total_sequence_length: {value: 33, supply: runtime}
  real_cache:  # one token on a long context, in heads of 128
    costly: true
    inputs:
      query: {shape: [1, 1, 512]}
      key: {shape: [1, 1, 256]}
      value: {shape: [1, 1, 256]}
      past_key: {shape: [1, 2, 1030, 128], range: [-1.5, 1.5]}
      past_value: {shape: [1, 2, 1030, 128], range: [0.5, 4]}
      seqlens_k: {value: [1030], supply: runtime}
      total_sequence_length: {value: 1031, supply: runtime}
