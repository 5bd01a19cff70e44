# An importer may hold a sequence as it holds a node's several outputs. Identity has to pass all of it on.
format: 1
pattern: sequence_identity
variations: false
graph: |
  pair = SequenceConstruct(a, b)
  y = Identity(pair)
inputs:
  a: {shape: [2]}
  b: {shape: [3]}
typed: {a: float32, b: float32}
values: [ordinary]
