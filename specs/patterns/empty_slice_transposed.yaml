# A compiler may turn a Transpose into a Reshape. The 0 in its shape is then a length, and not "as the input".
format: 1
pattern: empty_slice_transposed
variations: false
graph: |
  none = Slice(x, starts, ends, axes, steps)
  turned = Transpose<perm = [0, 2, 1]>(none)
  y = Reshape(turned, flat)
inputs:
  x: {shape: [1, 1, 1]}
  starts: {value: [1, 0, 1]}
  ends: {value: [0, 1, 0]}
  axes: {value: [0, 1, 2]}
  steps: {value: [-2, 1, -1]}
  flat: {value: [-1]}
typed: {starts: int64, ends: int64, axes: int64, steps: int64, flat: int64}
types: {T: [float32]}
values: [ordinary]
