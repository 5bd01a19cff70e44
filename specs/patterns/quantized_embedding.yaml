# A quantiser keeps embedding tables as integers, and dequantizes only the rows that are picked.
format: 1
pattern: quantized_embedding
opsets: [11]
variations: false
graph: |
  word_rows = Gather(word_table, word_ids)
  words = DequantizeLinear(word_rows, word_scale, word_zero)
  kind_rows = Gather(kind_table, kind_ids)
  kinds = DequantizeLinear(kind_rows, kind_scale, kind_zero)
  y = Add(words, kinds)
inputs:
  word_table: {shape: [7, 4], range: [-128, 255], supply: constant}
  word_ids: {shape: [2, 3], range: [0, 6]}
  word_scale: {value: 0.03}
  word_zero: {value: 117}
  kind_table: {shape: [2, 4], range: [-128, 255], supply: constant}
  kind_ids: {shape: [2, 3], range: [0, 1]}
  kind_scale: {value: 0.007}
  kind_zero: {value: 9}
typed: {word_ids: int64, word_scale: float32, kind_ids: int64, kind_scale: float32}
types: {T: [uint8, int8]}
values: [ordinary]
