# PyTorch writes a flip as a Slice that ends at -INT_MAX. On a symbolic axis, working out the length must not overflow.
format: 1
pattern: flip_batch
variations: false
graph: |
  y = Slice(x, starts, ends, axes, steps)
  sizes = Shape(y)
inputs:
  x: {shape: [4, 2]}
  starts: {value: [-1]}
  ends: {value: [-9223372036854775807]}
  axes: {value: [0]}
  steps: {value: [-1]}
typed: {starts: int64, ends: int64, axes: int64, steps: int64}
outputs: [y, sizes]
types: {T: [float32]}
values: [ordinary]
