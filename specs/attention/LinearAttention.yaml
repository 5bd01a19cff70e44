format: 1
op: LinearAttention
versions: [27, 29]
reference:
  27: linear_attention.linear_attention_27
  29: linear_attention.linear_attention
accuracy: transcendental
inputs:  # 3 tokens and 2 heads, with keys of 4 elements and values of 5
  query: {shape: [2, 3, 8], range: [-2, 2]}
  key: {shape: [2, 3, 8], range: [-0.5, 0.5]}
  value: {shape: [2, 3, 10], range: [-2, 2]}
  past_state: {shape: [2, 2, 4, 5], range: [-1, 1]}
  decay: {shape: [2, 3, 2], range: [-1, 0]}
  beta: {shape: [2, 3, 2], range: [0, 1]}
attributes: {q_num_heads: 2, kv_num_heads: 2}
values: [ordinary]
cross_dtypes: true
enums: {update_rule: [linear, gated, delta, gated_delta]}
scenarios:
  linear:
    inputs: {past_state: {optional: true}, decay: null, beta: null}
    attributes: {update_rule: linear}
    values: [ordinary, exact_sums]
  gated:
    inputs: {past_state: {optional: true}, beta: null}
    attributes: {update_rule: gated}
    vary:
      decay: [[2, 3, 8]]
  delta:
    inputs: {past_state: {optional: true}, decay: null}
    attributes: {update_rule: delta}
    vary:
      beta: [[2, 3, 1]]
  gated_delta:
    attributes: {update_rule: gated_delta}
    vary:
      decay: [[2, 3, 8]]
      beta: [[2, 3, 1]]
  new_state:
    inputs: {past_state: null}
    types: {T: schema, S: schema}
  tuning:
    vary:
      scale: [0.0, 1.0, -0.3]
      chunk_size: [1, 2]
      v_num_heads: [0, 2]
  strong_decay:  # a chunked form that divides by the accumulated decay overflows here
    inputs: {decay: {range: [-90, -40]}}
  grouped_queries:
    inputs: {query: {shape: [2, 3, 24]}}
    attributes: {q_num_heads: 6}
    vary:
      decay: [[2, 3, 8]]
  multi_query:
    inputs:
      key: {shape: [2, 3, 4]}
      value: {shape: [2, 3, 5]}
      past_state: {shape: [2, 1, 4, 5]}
      decay: {shape: [2, 3, 1]}
      beta: {shape: [2, 3, 1]}
    attributes: {kv_num_heads: 1}
  grouped_values:
    inputs:
      value: {shape: [2, 3, 30]}
      past_state: {shape: [2, 6, 4, 5], optional: true}
      decay: {shape: [2, 3, 6]}
      beta: {shape: [2, 3, 6]}
    attributes: {v_num_heads: 6}
    outputs: [output, present_state, states]
    vary:
      decay: [[2, 3, 24]]
      beta: [[2, 3, 1]]
  trajectory:
    outputs: [output, present_state, states]
    types: {T: schema, S: schema}
  float32_recurrence:  # in a 16-bit type, the state would absorb every one of these updates
    since: 29
    inputs:
      query: {shape: [1, 40, 2], range: [0.5, 1]}
      key: {shape: [1, 40, 2], range: [0.0195, 0.0215]}
      value: {shape: [1, 40, 2], range: [0.0195, 0.0215]}
      past_state: {shape: [1, 2, 1, 1], range: [1, 1.5]}
      decay: null
      beta: null
    attributes: {update_rule: linear}
    types: {T: [float16], S: [float16, float32]}
  sizes:  # decoding, no tokens and no batch
    inputs: {past_state: {optional: true}}
    combine: zip
    vary:
      query: [[2, 1, 8], [2, 0, 8], [0, 3, 8]]
      key: [[2, 1, 8], [2, 0, 8], [0, 3, 8]]
      value: [[2, 1, 10], [2, 0, 10], [0, 3, 10]]
      past_state: [[2, 2, 4, 5], [2, 2, 4, 5], [0, 2, 4, 5]]
      decay: [[2, 1, 2], [2, 0, 2], [0, 3, 2]]
      beta: [[2, 1, 2], [2, 0, 2], [0, 3, 2]]
  empty_trajectory:
    inputs:
      query: {shape: [2, 0, 8]}
      key: {shape: [2, 0, 8]}
      value: {shape: [2, 0, 10]}
      past_state: {optional: true}
      decay: {shape: [2, 0, 2]}
      beta: {shape: [2, 0, 2]}
    outputs: [output, present_state, states]
  wide:
    inputs:
      query: {shape: [2, 3, 38]}
      key: {shape: [2, 3, 38], range: [-0.25, 0.25]}
      value: {shape: [2, 3, 70]}
      past_state: {shape: [2, 2, 19, 35]}
  past_a_chunk:
    inputs:
      query: {shape: [1, 67, 8]}
      key: {shape: [1, 67, 8]}
      value: {shape: [1, 67, 10]}
      past_state: {shape: [1, 2, 4, 5]}
      decay: {shape: [1, 67, 2]}
      beta: {shape: [1, 67, 2]}
  few_roundings:
    until: 27
    types: {T: [bfloat16], S: [bfloat16]}
    checker: few_roundings.within_five_roundings
    attributes: {update_rule: linear}
    inputs:
      query: {shape: [2, 1, 8], range: [1, 2], multiple_of: 1}
      key: {shape: [2, 1, 8], range: [1, 2], multiple_of: 1}
      value: {shape: [2, 1, 10], range: [1, 2], multiple_of: 1}
      past_state: {range: [1, 2], multiple_of: 1}
      decay: null
      beta: null
  real_sizes:
    costly: true
    inputs:
      query: {shape: [9, 3, 128]}
      key: {shape: [9, 3, 128], range: [-0.125, 0.125]}
      value: {shape: [9, 3, 160]}
      past_state: {shape: [9, 2, 64, 80]}
      decay: {shape: [9, 3, 2]}
      beta: {shape: [9, 3, 2]}
    values: [ordinary]
