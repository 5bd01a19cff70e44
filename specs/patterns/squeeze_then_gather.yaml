# A Squeeze with no axes leaves a rank that only the sizes decide, and a symbolic size is not known to be above 1.
format: 1
pattern: squeeze_then_gather
graph: |
  matrix = Squeeze(x)
  y = GatherND(matrix, place)
inputs:
  x: {shape: [4, 2, 1]}
  place: {value: [3, 1]}
typed: {place: int64}
types: {T: [float32]}
values: [ordinary]
