# Transposes around a Pad cancel, and its pads are permuted.
format: 1
pattern: transpose_pad
opsets: [19]
graph: |
  turned = Transpose<perm = [1, 2, 0]>(x)
  padded = Pad<mode = $mode>(turned, pads, fill)
  y = Transpose<perm = [2, 0, 1]>(padded)
inputs:
  x: {shape: [3, 4, 5]}
  pads: {value: [1, 0, 2, 0, 2, 1]}
  fill: {value: 3}
typed: {pads: int64}
focus: {T: [float32]}
values: [ordinary, specials]
scenarios:
  modes:
    combine: zip
    vary:
      mode: [reflect, edge, wrap]
  cropping:
    attributes: {pads: [-1, 0, 2, 0, -2, 1]}
