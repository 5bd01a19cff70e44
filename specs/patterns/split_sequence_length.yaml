# An importer may hold a sequence as a list of its own. One that a split has made must serve as well.
format: 1
pattern: split_sequence_length
variations: false
graph: |
  rows = SplitToSequence(x)
  y = SequenceLength(rows)
inputs:
  x: {shape: [3, 2]}
typed: {x: float32}
values: [ordinary]
