# x * HardSigmoid(x) becomes HardSwish, which is right only for an alpha of 1/6 and a beta of 1/2.
format: 1
pattern: hard_swish_sigmoid
graph: |
  gate = HardSigmoid<alpha = $alpha, beta = $beta>(x)
  y = Mul(x, gate)
inputs:
  x: {shapes: any}
attributes: {alpha: 0.16666666666666666, beta: 0.5}
focus: {T: [float32, float16, float64]}
values: [ordinary, simple]
scenarios:
  other_lines:
    combine: zip
    vary:
      alpha: [null, 0.1667, 0.16666666666666666]
      beta: [null, 0.5, 0.25]
