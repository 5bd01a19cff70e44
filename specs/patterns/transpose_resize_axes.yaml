# Transposes around a Resize that names its axes cancel. The axes are then renumbered, and the scales stay as they are.
format: 1
pattern: transpose_resize_axes
opsets: [19]
variations: false
graph: |
  turned = Transpose<perm = [0, 3, 1, 2]>(x)
  resized = Resize<axes = $axes>(turned, , scales)
  y = Transpose<perm = [0, 2, 3, 1]>(resized)
inputs:
  x: {shape: [1, 2, 3, 2]}
  scales: {value: [1, 1, 2, 1]}
attributes: {axes: [0, 1, 3, 2]}
typed: {x: float32, scales: float32}
scenarios:
  some_axes:
    attributes: {axes: [2, 3], scales: [2, 1]}
values: [ordinary]
