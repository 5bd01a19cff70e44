# x * Clip(x + 3, 0, 6) / 6 becomes HardSwish.
format: 1
pattern: hard_swish_clip
graph: |
  shifted = Add(x, three)
  gate = Clip(shifted, low, high)
  gated = Mul(gate, x)
  y = Div(gated, six)
inputs:
  x: {shapes: any}
  three: {value: 3}
  low: {value: 0}
  high: {value: 6}
  six: {value: 6}
focus: {T: [float32, float16, float64]}
values: [ordinary, simple]
scenarios:
  other_limits:
    combine: zip
    vary:
      low: [-1, 0]
      high: [6, 5]
