# WaveNet's gate: Tanh of one half of the channels times Sigmoid of the other. A convolution makes a residual and a
# skip of it.
format: 1
pattern: wavenet_gate
opsets: [15]
variations: false
graph: |
  both = Conv<dilations = [2], pads = [2, 2]>(x, w)
  conditioned = Add(both, speaker)
  signal = Slice(conditioned, zero, two, axes)
  control = Slice(conditioned, two, four, axes)
  bent = Tanh(signal)
  gate = Sigmoid(control)
  gated = Mul(bent, gate)
  mixed = Conv(gated, out_w)
  residual = Slice(mixed, zero, two, axes)
  skip = Slice(mixed, two, four, axes)
  y = Add(x, residual)
  sizes = Shape(x)
  zeros = ConstantOfShape<value = float[1] {0.0}>(sizes)
  skips = Add(zeros, skip)
inputs:
  x: {shape: [1, 2, 6], range: [-1, 1]}
  w: {shape: [4, 2, 3], range: [-1, 1], supply: constant}
  speaker: {shape: [1, 4, 1], range: [-1, 1]}
  out_w: {shape: [4, 2, 1], supply: constant}
  zero: {value: [0]}
  two: {value: [2]}
  four: {value: [4]}
  axes: {value: [1]}
typed: {zero: int64, two: int64, four: int64, axes: int64}
types: {T: [float32]}
values: [ordinary]
