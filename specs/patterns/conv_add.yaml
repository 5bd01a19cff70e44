# A constant for each channel is folded into the convolution's bias.
format: 1
pattern: conv_add
graph: |
  convolved = Conv<group = $group>(x, w, bias)
  y = Add(convolved, addend)
inputs:  # the result has as many channels as rows and columns, so a constant on the wrong axis still fits
  x: {shape: [1, 3, 4, 4]}
  w: {shape: [3, 3, 2, 2], supply: constant}
  bias: {shape: [3], supply: constant}
  addend: {shape: [3, 1, 1], supply: constant}
focus: {T: [float32, float16, float64]}
values: [ordinary]
scenarios:
  other_axes:
    combine: zip
    vary:
      addend: [[1, 3, 1, 1], [3], [3, 1], [3, 1, 1, 1], [1, 3, 1, 3], [1, 3, 1, 1, 1]]
  depthwise:
    inputs: {w: {shape: [3, 1, 2, 2]}}
    attributes: {group: 3}
