# Padding with zeros on the spatial axes is folded into the convolution's own.
format: 1
pattern: pad_conv
graph: |
  padded = Pad<mode = $mode>(x, widths, fill)
  y = Conv<pads = $pads, auto_pad = $auto_pad, strides = $strides>(padded, w)
inputs:
  x: {shape: [1, 2, 4, 5]}
  widths: {value: [0, 0, 1, 0, 0, 0, 2, 1]}
  fill: {value: 0}
  w: {shape: [3, 2, 2, 3], supply: constant}
typed: {widths: int64}
attributes: {pads: [0, 1, 1, 0]}
focus: {T: [float32, float16, float64]}
values: [ordinary]
scenarios:
  other_fills:
    combine: zip
    vary:
      mode: [constant, reflect, edge]
      fill: [1.5, 0, 0]
  other_widths:  # cropping, the batch, and the channels
    combine: zip
    vary:
      x: [[1, 2, 4, 5], [1, 2, 4, 5], [1, 1, 4, 5]]
      widths: [[0, 0, 1, -1, 0, 0, -1, 1], [1, 0, 1, 0, 0, 0, 0, 1], [0, 0, 1, 0, 0, 1, 0, 1]]
  auto_pad:
    attributes: {pads: null, strides: [2, 1]}
    vary:
      auto_pad: [VALID, SAME_UPPER, SAME_LOWER]
