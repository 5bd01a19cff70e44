# Clip becomes the convolution's activation, with its limits as parameters.
format: 1
pattern: conv_clip
graph: |
  convolved = Conv(x, w)
  y = Clip(convolved, low, high)
inputs:
  x: {shape: [1, 2, 4, 5]}
  w: {shape: [3, 2, 2, 2], supply: constant}
  low: {value: 0}
  high: {value: 6}
focus: {T: [float32, float16, float64]}
values: [ordinary]
scenarios:
  limits:  # where they cross, every element is the upper one
    combine: zip
    vary:
      low: [-2.5, 3, -inf]
      high: [-1, 1, inf]
