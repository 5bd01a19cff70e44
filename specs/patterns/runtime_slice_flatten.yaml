# Of a slice whose ends are fed, only the rank is known ahead. The next node has to do without its sizes.
format: 1
pattern: runtime_slice_flatten
variations: false
graph: |
  part = Slice(x, starts, ends)
  y = Flatten(part)
inputs:
  x: {shape: [3, 2]}
  starts: {value: [0, 1]}
  ends: {value: [2, 2], supply: runtime}
typed: {x: float32, starts: int64, ends: int64}
values: [ordinary]
