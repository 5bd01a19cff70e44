# Transposes around a Pad that names its axes cancel. The axes are then renumbered, and the pads stay as they are.
format: 1
pattern: transpose_pad_axes
opsets: [19]
graph: |
  turned = Transpose<perm = [1, 2, 0]>(x)
  padded = Pad(turned, pads, fill, axes)
  y = Transpose<perm = [2, 0, 1]>(padded)
inputs:
  x: {shape: [3, 4, 5]}
  pads: {value: [1, 0, 2, 0, 2, 1]}
  fill: {value: 3}
  axes: {value: [0, 1, 2]}
typed: {pads: int64, axes: int64}
focus: {T: [float32]}
values: [ordinary]
scenarios:
  reordered:
    combine: zip
    vary:
      axes: [[2, 1, 0], [-2, 0, -1]]
  some_axes:
    attributes: {pads: [1, 2, 0, 1], axes: [-1, 0]}
