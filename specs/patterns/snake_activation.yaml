# The snake activation of vocoders, x + sin(ax)^2 / a, with one a for each channel, before a convolution.
format: 1
pattern: snake_activation
opsets: [20]
variations: false
graph: |
  phase = Mul(alpha, x)
  wave = Sin(phase)
  squared = Pow(wave, two)
  inverse = Reciprocal(alpha)
  ripple = Mul(inverse, squared)
  active = Add(x, ripple)
  y = Conv<pads = [1, 1]>(active, w)
inputs:
  x: {shape: [1, 3, 6]}
  alpha: {shape: [1, 3, 1], range: [0.5, 2], supply: constant}
  two: {value: 2}
  w: {shape: [2, 3, 3], supply: constant}
types: {T: [float32]}
values: [ordinary]
