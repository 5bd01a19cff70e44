format: 1
op: Attention
versions: [23, 24, 25]
reference:
  23: attention.attention_23
  24: attention.attention_24
  25: attention.attention
accuracy: transcendental
inputs:  # 3 queries and 5 keys, and values of another size than the keys
  Q: {shape: [2, 2, 3, 4], range: [-1.5, 1.5]}
  K: {shape: [2, 2, 5, 4], range: [-1.5, 1.5]}
  V: {shape: [2, 2, 5, 6]}
  attn_mask: {shape: [3, 5], range: [-2, 2]}
values: [ordinary]
enums:
  is_causal: [0, 1]
  qk_matmul_output_mode: [0, 1, 2, 3]
  softmax_precision: [1, 10, 11, 16]
free: |
  need(rank in (3, 4) and prod(first) > 0)
  batch, queries, heads = first[0], first[-2], first[1] if rank == 4 else divisor(first[2])
  width, groups = first[3] if rank == 4 else first[2] // heads, divisor(heads)
  keys, past, depth = size(), pick(0, 0, 0, 1, 3), pick(width, size())
  K, V = [(batch, groups, keys, n) if rank == 4 else (batch, keys, groups * n) for n in (width, depth)]
  q_num_heads, kv_num_heads = (heads, groups) if rank == 3 else (None, None)
  past_key, past_value = [(batch, groups, past, n) if past else None for n in (width, depth)]
  attn_mask = maybe((*within((batch, heads)), pick(queries, queries, 1), past + keys))
  nonpad_kv_seqlen = many(batch, 1, keys) if not past and chance(0.2) else None
  left_window_size, right_window_size = [between(-1, 3) if chance(0.2) else None for _ in range(2)]
  outputs = pick(3, 3, 4) if past else pick(1, 1, ['Y', 'qk_matmul_output'])
scenarios:
  causal:
    inputs: {attn_mask: {optional: true}}
    attributes: {is_causal: 1}
    types: {T1: schema, U: [float32, float16, bfloat16, float64]}
  causal_sizes:  # without a cache, the first query sees only the first key, whatever the two lengths are
    inputs: {attn_mask: null}
    attributes: {is_causal: 1}
    vary:
      is_causal: [0]
      Q: [[2, 2, 5, 4], [2, 2, 7, 4], [2, 2, 1, 4]]
  scale:
    vary:
      scale: [0.3, 1.0, 0.0, -0.5]
  exact_scale:  # its root is exact too, so the result needs every digit of float64
    attributes: {scale: 0.25}
    types: {T1: [float64], T2: [float64], U: [float64]}
  nan:  # it stays in its own query's row
    inputs: {Q: {values: [sparse_nan]}}
  softcap:  # it comes before the mask, so that -inf stays
    inputs: {attn_mask: {value: [[0, -inf, 1.5, 0, -2], [3, 0, -inf, -inf, 0], [0, 0.5, 0, 0, -inf]], supply: runtime}}
    vary:
      softcap: [0.0, 0.75, 30.0, -0.75]
      is_causal: [1]
      scale: [2.0]
  large_scores:  # exp overflows unless the row's largest is taken off
    inputs: {Q: {range: [5, 6]}, K: {range: [5, 6]}, attn_mask: null}
    attributes: {scale: 1.0}
  stages:
    attributes: {softcap: 0.75}
    outputs: [Y, qk_matmul_output]
    vary:
      qk_matmul_output_mode: [0, 1, 2, 3]
      is_causal: [1]
      softcap: [null]
      attn_mask: [null]
  stages_by_type:
    outputs: [Y, qk_matmul_output]
    attributes: {qk_matmul_output_mode: 3, softmax_precision: 1}
    types: {T1: schema, U: [float32, float16, bfloat16, float64]}
  softmax_precision:
    vary:
      softmax_precision: [1, 10, 11, 16]
  cast_before_softmax:  # in either 16-bit type, each of these scores is 8192, whether rounded or cut off
    since: 25
    inputs:
      Q: {range: [-0.125, 0.125]}
      attn_mask: {range: [8192.5, 8195.5]}
    combine: zip
    vary:
      softmax_precision: [10, 16]
  mask_shapes:
    types: {T1: [float32], T2: [float32], U: [float32, bool]}
    combine: zip
    vary:
      attn_mask: [[2, 2, 3, 5], [2, 1, 3, 5], [1, 2, 3, 5], [2, 3, 5], [2, 1, 1, 5], [1, 5], [5], [3, 1]]
  causal_mask_of_one_row:  # as a padding mask is; each query still sees one key more than the last
    inputs: {attn_mask: {shape: [2, 1, 1, 5]}}
    attributes: {is_causal: 1}
  boolean_mask:
    inputs: {attn_mask: {value: [[1, 0, 1, 1, 0], [0, 1, 0, 1, 1], [0, 1, 1, 0, 1]], supply: runtime}}
    types: {T1: schema, U: [bool]}
    vary:
      is_causal: [1]
      softcap: [0.75]
  boolean_mask_in_scores:
    inputs: {attn_mask: {value: [[1, 0, 1, 1, 0], [0, 1, 0, 1, 1], [0, 1, 1, 0, 1]]}}
    types: {T1: [float32], T2: [float32], U: [bool]}
    attributes: {qk_matmul_output_mode: 2}
    outputs: [Y, qk_matmul_output]
  masked_rows:  # the second query has no key, and under is_causal neither has the first
    inputs: {attn_mask: {value: [[0, 1, 1, 0, 1], [0, 0, 0, 0, 0], [1, 0, 1, 1, 0]], supply: runtime}}
    types: {T1: [float32, float16], T2: [float32, float16], U: [bool]}
    attributes: {qk_matmul_output_mode: 3}
    outputs: [Y, qk_matmul_output]
    vary:
      is_causal: [1]
  masked_rows_by_addition:
    inputs:
      attn_mask: {value: [[-inf, 1, 0, -inf, 0], [-inf, -inf, -inf, -inf, -inf], [0, min, 2, 0, 0]], supply: runtime}
    vary:
      is_causal: [1]
      softcap: [0.75]
  low_mask:  # a finite mask is added and disables nothing, so no future key may gain by it
    inputs:
      attn_mask: {value: [[min, 0, 0, 0, 0], [-30000, -10000, 0, 0, 0], [-10000, -10000, -10000, 0, 0]]}
    attributes: {is_causal: 1}
    vary:
      attn_mask: [[[-1.0e+10, 0, 0, 0, 0], [-30000, -10000, 0, 0, 0], [-10000, -10000, -10000, 0, 0]]]
  short_mask:
    since: 24
    inputs: {attn_mask: {shape: [3, 3]}}
    types: {T1: [float32], T2: [float32], U: [float32, bool]}
    vary:
      attn_mask: [[2, 1, 3, 4]]
      is_causal: [1]
  grouped:
    inputs: {Q: {shape: [2, 6, 3, 4]}, attn_mask: {shape: [2, 6, 3, 5], optional: true}}
    outputs: [Y, qk_matmul_output]
    vary:
      is_causal: [1]
  multi_query:
    inputs: {K: {shape: [2, 1, 5, 4]}, V: {shape: [2, 1, 5, 6]}}
  packed:
    inputs: {Q: {shape: [2, 3, 8]}, K: {shape: [2, 5, 8]}, V: {shape: [2, 5, 12]}, attn_mask: {optional: true}}
    attributes: {q_num_heads: 2, kv_num_heads: 2}
    vary:
      is_causal: [1]
      scale: [0.3]
  packed_grouped:
    inputs: {Q: {shape: [2, 3, 24]}, K: {shape: [2, 5, 8]}, V: {shape: [2, 5, 12]}}
    outputs: [Y, qk_matmul_output]
    combine: zip
    vary:
      q_num_heads: [6, 3]
      kv_num_heads: [2, 1]
  cache:
    inputs:
      Q: {shape: [2, 4, 3, 4]}
      K: {shape: [2, 2, 3, 4]}
      V: {shape: [2, 2, 3, 6]}
      attn_mask: {optional: true}
      past_key: {shape: [2, 2, 2, 4], range: [-1.5, 1.5]}
      past_value: {shape: [2, 2, 2, 6]}
    outputs: [Y, present_key, present_value]
    types: {T1: schema, U: [float32, float16, bfloat16, float64]}
    vary:
      is_causal: [1]
  cache_sizes:  # decoding, more and fewer queries than new keys, and a cache that is still empty
    inputs:
      attn_mask: null
      past_key: {shape: [2, 2, 2, 4], range: [-1.5, 1.5]}
      past_value: {shape: [2, 2, 2, 6]}
    attributes: {is_causal: 1, qk_matmul_output_mode: 3}
    outputs: [Y, present_key, present_value, qk_matmul_output]
    combine: zip
    vary:
      Q: [[2, 2, 1, 4], [2, 2, 3, 4], [2, 2, 1, 4], [2, 2, 3, 4]]
      K: [[2, 2, 1, 4], [2, 2, 1, 4], [2, 2, 3, 4], [2, 2, 3, 4]]
      V: [[2, 2, 1, 6], [2, 2, 1, 6], [2, 2, 3, 6], [2, 2, 3, 6]]
      past_key: [[2, 2, 4, 4], [2, 2, 2, 4], [2, 2, 2, 4], [2, 2, 0, 4]]
      past_value: [[2, 2, 4, 6], [2, 2, 2, 6], [2, 2, 2, 6], [2, 2, 0, 6]]
  packed_cache:
    inputs:
      Q: {shape: [2, 3, 16]}
      K: {shape: [2, 3, 8]}
      V: {shape: [2, 3, 12]}
      past_key: {shape: [2, 2, 2, 4], range: [-1.5, 1.5]}
      past_value: {shape: [2, 2, 2, 6]}
    attributes: {q_num_heads: 4, kv_num_heads: 2}
    outputs: [Y, present_key, present_value]
    vary:
      is_causal: [1]
  external_cache:  # with fewer tokens than queries, is_causal leaves the first queries no key
    inputs: {attn_mask: null, nonpad_kv_seqlen: {value: [4, 5], supply: runtime}}
    vary:
      nonpad_kv_seqlen: [[3, 3], [1, 2], [0, 4]]
      is_causal: [1]
  external_cache_masked:
    inputs: {Q: {shape: [2, 4, 3, 4]}, nonpad_kv_seqlen: {value: [4, 2]}}
    types: {T1: [float32], T2: [float32], U: [float32, bool]}
    attributes: {qk_matmul_output_mode: 3}
    outputs: [Y, qk_matmul_output]
    vary:
      attn_mask: [[3, 4], [2, 1, 3, 4]]
      is_causal: [1]
  external_cache_decoding:
    inputs:
      Q: {shape: [2, 1, 16]}
      K: {shape: [2, 5, 8]}
      V: {shape: [2, 5, 12]}
      attn_mask: null
      nonpad_kv_seqlen: {value: [2, 5], supply: runtime}
    attributes: {q_num_heads: 4, kv_num_heads: 2, is_causal: 1}
  window:
    since: 25
    inputs: {Q: {shape: [2, 2, 4, 4]}, attn_mask: null}
    vary:
      left_window_size: [-1, 0, 2, 9]
      right_window_size: [-1, 0, 1]
      is_causal: [1]
  window_past_the_keys:  # the last query has no key
    inputs: {Q: {shape: [2, 2, 7, 4]}, attn_mask: {shape: [7, 5], optional: true}}
    types: {T1: [float32], T2: [float32], U: [float32, bool]}
    attributes: {left_window_size: 1, right_window_size: 1}
    outputs: [Y, qk_matmul_output]
    vary:
      qk_matmul_output_mode: [2, 3]
  window_in_cache:
    inputs:
      attn_mask: null
      past_key: {shape: [2, 2, 2, 4], range: [-1.5, 1.5]}
      past_value: {shape: [2, 2, 2, 6]}
    attributes: {left_window_size: 1}
    outputs: [Y, present_key, present_value]
    vary:
      right_window_size: [1]
      is_causal: [1]
  window_in_external_cache:
    inputs: {attn_mask: {optional: true}, nonpad_kv_seqlen: {value: [2, 5], supply: runtime}}
    attributes: {left_window_size: 1}
    vary:
      right_window_size: [1]
      is_causal: [1]
  long:  # past the tiles of a fused kernel
    inputs: {Q: {shape: [1, 2, 35, 19]}, K: {shape: [1, 1, 131, 19]}, V: {shape: [1, 1, 131, 19]}, attn_mask: null}
    vary:
      is_causal: [1]
  sizes:
    inputs: {attn_mask: null}
    combine: zip
    vary:
      Q: [[1, 1, 1, 1], [0, 2, 3, 4], [2, 2, 0, 4]]
      K: [[1, 1, 1, 1], [0, 2, 5, 4], [2, 2, 5, 4]]
      V: [[1, 1, 1, 1], [0, 2, 5, 6], [2, 2, 5, 6]]
  few_roundings:
    types: {T1: [bfloat16], T2: [bfloat16], U: [bfloat16]}
    checker: few_roundings.within_five_roundings
    attributes: {scale: 0.25}
    outputs: [Y, qk_matmul_output]
    inputs:
      Q: {shape: [1, 2, 3, 2], range: [0.25, 0.5], multiple_of: 0.25}
      K: {shape: [1, 2, 2, 2], range: [0.25, 1], multiple_of: 0.25}
      V: {shape: [1, 2, 2, 3], range: [1, 2], multiple_of: 0.25}
      attn_mask: {shape: [3, 2], range: [0, 0.5], multiple_of: 0.25}
  real_sizes:  # heads of 64, 80, 96 and 128: a batch, a causal prompt, grouped queries, and one token on a long context
    costly: true
    values: [ordinary]
    combine: zip
    vary:
      Q: [[9, 2, 67, 64], [1, 4, 259, 80], [1, 12, 67, 96], [1, 8, 1, 128], [1, 1, 1031, 64]]
      K: [[9, 2, 67, 64], [1, 4, 259, 80], [1, 3, 131, 96], [1, 2, 1031, 128], [1, 1, 67, 64]]
      V: [[9, 2, 67, 64], [1, 4, 259, 80], [1, 3, 131, 96], [1, 2, 1031, 128], [1, 1, 67, 64]]
      is_causal: [null, 1, null, null, null]
      attn_mask: [[67, 67], null, null, null, null]
  real_cache:
    costly: true
    inputs:
      Q: {shape: [1, 3, 512]}
      K: {shape: [1, 3, 128]}
      V: {shape: [1, 3, 128]}
      attn_mask: null
      past_key: {shape: [1, 2, 515, 64], range: [-1.5, 1.5]}
      past_value: {shape: [1, 2, 515, 64]}
    attributes: {q_num_heads: 8, kv_num_heads: 2, is_causal: 1}
    outputs: [Y, present_key, present_value]
    values: [ordinary]
