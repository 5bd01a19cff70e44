# BERT's positions: a stored range, cut to the length of the sentence, picks the rows that are added to the words.
format: 1
pattern: bert_position_ids
opsets: [11]
variations: false
graph: |
  sizes = Shape(words)
  one = Constant<value = int64 {1}>()
  length = Gather(sizes, one)
  past = Constant<value = int64 {0}>()
  end = Add(length, past)
  ends = Unsqueeze<axes = [0]>(end)
  starts = Constant<value = int64[1] {0}>()
  axes = Constant<value = int64[1] {1}>()
  ids = Slice(all_ids, starts, ends, axes)
  places = Gather(table, ids)
  y = Add(words, places)
inputs:
  words: {shape: [2, 3, 4]}
  all_ids: {value: [[0, 1, 2, 3, 4, 5]]}
  table: {shape: [6, 4], supply: constant}
typed: {all_ids: int64}
types: {T: [float32, float16]}
values: [ordinary]
