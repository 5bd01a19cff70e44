# Attention's function body reads the length of the past, which a Transpose that moves into that constant must keep.
format: 1
pattern: attention_dequantized_past
opsets: [25]
variations: false
graph: |
  past = DequantizeLinear<axis = -1>(stored, scale, zero)
  attended, keys, values = Attention<kv_num_heads = 1, q_num_heads = 1, right_window_size = 0>(q, k, v, "", past, past)
  y = Neg(attended)
inputs:
  q: {shape: [1, 5, 1], range: [-1, 1]}
  k: {shape: [1, 2, 1], range: [-1, 1], supply: constant}
  v: {shape: [1, 2, 1]}
  stored: {value: [[[[1], [6]]]]}
  scale: {value: [0.25]}
  zero: {value: [0]}
outputs: [y]
typed: {stored: uint8, zero: uint8}
types: {T: [float32]}
values: [ordinary]
