# Attention's scale, as exporters write it. An importer may hold the size as a number, which Sqrt has to take.
format: 1
pattern: root_of_size
variations: false
graph: |
  sizes = Shape(x)
  size = Gather(sizes, index)
  length = Cast<to = 1>(size)
  y = Sqrt(length)
inputs:
  x: {shape: [2, 3]}
  index: {value: 1}
typed: {x: float32, index: int64}
values: [ordinary]
