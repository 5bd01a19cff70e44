# An importer that keeps a Shape as a list of numbers cannot cut it ahead of time if the end is fed.
format: 1
pattern: runtime_slice_of_shape
variations: false
graph: |
  sizes = Shape(x)
  y = Slice(sizes, starts, ends)
inputs:
  x: {shape: [2, 3, 4]}
  starts: {value: [1]}
  ends: {value: [3], supply: runtime}
typed: {starts: int64, ends: int64}
types: {T: [float32]}
values: [ordinary]
