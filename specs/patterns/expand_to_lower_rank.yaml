# Expand takes its shape from a tensor of a lower rank than its input, so the leading axes stay.
format: 1
pattern: expand_to_lower_rank
variations: false
graph: |
  sizes = Shape(other)
  y = Expand(x, sizes)
inputs:
  x: {shape: [2, 1]}
  other: {shape: [3]}
typed: {x: float32, other: float32}
values: [ordinary]
