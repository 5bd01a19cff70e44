# The end of a residual block becomes one convolution that accumulates into the shortcut and then rectifies.
format: 1
pattern: conv_add_relu
graph: |
  convolved = Conv<group = $group>(x, w, bias)
  joined = Add(convolved, shortcut)
  y = Relu(joined)
inputs:  # small groups keep onnxruntime from its blocked layout, which would preempt this fusion
  x: {shape: [1, 4, 3, 3]}
  w: {shape: [4, 2, 2, 2], supply: constant}
  bias: {shape: [4], supply: constant}
  shortcut: {shape: [1, 4, 2, 2]}
attributes: {group: 2}
focus: {T: [float32, float16, float64]}
values: [ordinary]
scenarios:
  channel_bias:  # a constant for each channel joins the bias, which leaves Conv and Relu
    inputs: {shortcut: {shape: [4, 1, 1], supply: constant}}
  broadcast:
    combine: zip
    vary:
      shortcut: [[1, 4, 1, 1], [2, 4, 2, 2]]
  blocked:  # enough channels for a layout that groups them by vector width
    inputs:
      x: {shape: [1, 16, 2, 3]}
      w: {shape: [16, 16, 1, 1]}
      bias: {shape: [16]}
      shortcut: {shape: [16, 1, 1], supply: constant}
    attributes: {group: null}
