# Two embeddings that are added and normalised, as a transformer begins.
format: 1
pattern: embedding_layer_norm
variations: false
graph: |
  words = Gather(word_table, word_ids)
  places = Gather(place_table, place_ids)
  total = Add(words, places)
  y = LayerNormalization(total, scale, bias)
inputs:
  word_table: {shape: [5, 8], supply: constant}
  word_ids: {shape: [2, 3], range: [0, 4]}
  place_table: {shape: [3, 8], supply: constant}
  place_ids: {value: [[0, 1, 2]]}
  scale: {shape: [8], supply: constant}
  bias: {shape: [8], supply: constant}
typed: {word_ids: int64, place_ids: int64}
types: {T: [float32]}
values: [ordinary]
