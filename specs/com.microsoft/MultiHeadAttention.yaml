format: 1
op: MultiHeadAttention
domain: com.microsoft
standard:
  name: onnxruntime's operator text
  link: https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MultiHeadAttention
versions: [1]
neighbours: true
signature:
  inputs:
    query: T
    key: T
    value: T
    bias: T
    key_padding_mask: M
    attention_bias: T
    past_key: T
    past_value: T
    past_sequence_length: M
    cache_indirection: M
  outputs: {output: T, present_key: T, present_value: T, qk: QK}
  types: {T: [float32, float16, bfloat16], QK: [float32, float16, bfloat16], M: [int32]}
  attributes:
    mask_filter_value: {type: float, default: -10000.0}
    num_heads: {type: int, required: true}
    scale: {type: float}
    unidirectional: {type: int, default: 0}
  optional: [key, value, bias, key_padding_mask, attention_bias, past_key, past_value, past_sequence_length,
             cache_indirection, present_key, present_value, qk]
reference: multi_head.multi_head_attention
accuracy: transcendental
any_shape: [query, key, value, bias, attention_bias, past_key, past_value]
inputs:  # 3 queries and 5 keys in two heads of 4, and values of another size
  query: {shape: [2, 3, 8], range: [-1.5, 1.5]}
  key: {shape: [2, 5, 8], range: [-1.5, 1.5]}
  value: {shape: [2, 5, 12]}
attributes: {num_heads: 2}
values: [ordinary]
enums: {unidirectional: [0, 1]}
no_case:
  "past_sequence_length present": it is for a past and a present that share one buffer, which no model can ask for
  "cache_indirection present": it is for a past and a present that share one buffer, which no model can ask for
free: |
  need(rank == 3 and prod(first) > 0)
  batch, queries, hidden = first
  num_heads, unidirectional, past = divisor(hidden), pick(None, None, 1), pick(0, 0, 1, 3)
  keys = queries if unidirectional else size()
  key, value, bias = ranged((batch, keys, hidden), -1.5, 1.5), (batch, keys, hidden), maybe((3 * hidden,))
  past_key = past_value = (batch, num_heads, past, hidden // num_heads) if past else None
  key_padding_mask = many(batch, 1, past + keys) if chance(0.3) else None
  attention_bias = (pick(1, batch), pick(1, num_heads), queries, past + keys) if chance(0.3) else None
  outputs = 3 if past else pick(1, 1, 3)
scenarios:
  bias:
    types: {T: schema}
    inputs: {bias: {shape: [28], range: [-1, 1], supply: constant}}
  scale:
    vary:
      scale: [0.3, 1.0, -0.5]
      num_heads: [1, 4]
  nan:  # it stays in its own query's row
    inputs: {query: {values: [sparse_nan]}}
  large_scores:  # exp overflows unless the row's largest is taken off
    inputs: {query: {range: [5, 6]}, key: {range: [5, 6]}}
    attributes: {scale: 1.0}
  few_roundings:  # equal scores, so each result is the mean of two whole numbers
    types: {T: [bfloat16, float16]}
    inputs:
      query: {range: [0, 0]}
      key: {shape: [2, 2, 8]}
      value: {shape: [2, 2, 12], range: [1, 8], multiple_of: 1}
    checker: few_roundings.within_five_roundings
  unidirectional:
    inputs: {query: {shape: [2, 5, 8]}}
    attributes: {unidirectional: 1}
    vary:
      unidirectional: [0]
      query: [[2, 3, 8]]
  padding:  # as lengths, for each key, and for each query and key
    inputs: {key_padding_mask: {value: [4, 2], supply: runtime}}
    vary:
      key_padding_mask:
        - [[1, 1, 1, 0, 0], [0, 1, 0, 1, 1]]
        - [[[1, 0, 0, 0, 1], [0, 1, 1, 0, 0], [1, 1, 1, 1, 1]], [[0, 0, 0, 1, 0], [1, 1, 0, 1, 0], [0, 0, 1, 1, 1]]]
      mask_filter_value: [-2.0]
  padded_and_unidirectional:
    inputs: {query: {shape: [2, 5, 8]}, key_padding_mask: {value: [[1, 1, 1, 0, 0], [1, 0, 1, 1, 1]], supply: runtime}}
    attributes: {unidirectional: 1}
  attention_bias:  # it comes after the scale
    inputs: {attention_bias: {shape: [2, 2, 3, 5], range: [-2, 2]}}
    vary:
      attention_bias: [[1, 2, 3, 5], [2, 1, 3, 5], [1, 1, 3, 5]]
  bias_and_padding:
    inputs:
      attention_bias: {shape: [2, 1, 3, 5], range: [-2, 2]}
      key_padding_mask: {value: [[1, 1, 1, 0, 0], [0, 1, 0, 1, 1]], supply: runtime}
  first_step:  # the present has the bias in it
    inputs: {value: {shape: [2, 5, 8]}, bias: {shape: [24], range: [-1, 1], optional: true}}
    outputs: [output, present_key, present_value]
  past:
    types: {T: schema}
    inputs:
      key: {shape: [2, 3, 8]}
      value: {shape: [2, 3, 8]}
      past_key: {shape: [2, 2, 4, 4], range: [-1.5, 1.5]}
      past_value: {shape: [2, 2, 4, 4]}
    attributes: {unidirectional: 1}
    outputs: [output, present_key, present_value]
  next_token:
    inputs:
      query: {shape: [2, 1, 8]}
      key: {shape: [2, 1, 8]}
      value: {shape: [2, 1, 8]}
      bias: {shape: [24], range: [-1, 1], optional: true}
      key_padding_mask: {value: [[0, 0, 1, 1, 1], [1, 1, 1, 1, 1]], supply: runtime, optional: true}
      past_key: {shape: [2, 2, 4, 4], range: [-1.5, 1.5]}
      past_value: {shape: [2, 2, 4, 4]}
    outputs: [output, present_key, present_value]
  keys_in_heads:  # as a decoder keeps those of its encoder
    inputs: {key: {shape: [2, 2, 5, 4]}, value: {shape: [2, 2, 5, 4]}}
  packed_keys:
    inputs: {key: {shape: [2, 5, 2, 2, 4]}, value: null}
  packed:
    inputs: {query: {shape: [2, 5, 2, 3, 4]}, key: null, value: null}
  scores:
    types: {T: [float32], QK: schema}
    outputs: [output, qk]
  real_sizes:
    costly: true
    attributes: {num_heads: 4}
    inputs: {value: {range: [0.5, 4]}}
    combine: zip
    vary:
      query: [[9, 67, 256], [1, 259, 320], [1, 1, 512]]
      key: [[9, 67, 256], [1, 259, 320], [1, 1031, 512]]
      value: [[9, 67, 256], [1, 259, 320], [1, 1031, 512]]
      unidirectional: [null, 1, null]
