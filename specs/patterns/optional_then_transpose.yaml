# The element of an optional input keeps the shape that the graph declares for it, which later nodes need.
format: 1
pattern: optional_then_transpose
opsets: [18]
variations: false
graph: |
  element = OptionalGetElement(x)
  y = Transpose<perm = $perm>(element)
inputs:
  x: {shape: [2, 3]}
typed: {x: optional(float32)}
vary:
  perm: [[1, 0]]
values: [ordinary]
