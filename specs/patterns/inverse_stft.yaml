# A vocoder predicts log magnitudes and phases. A transposed convolution adds up their overlapping frames into a
# waveform.
format: 1
pattern: inverse_stft
opsets: [20]
variations: false
graph: |
  logs = Slice(x, zero, two, second)
  angles = Slice(x, two, four, second)
  magnitude = Exp(logs)
  phase = Sin(angles)
  cosine = Cos(phase)
  sine = Sin(phase)
  real = Mul(magnitude, cosine)
  imaginary = Mul(magnitude, sine)
  spectrum = Concat<axis = 1>(real, imaginary)
  added = ConvTranspose<strides = [2]>(spectrum, basis)
  y = Squeeze(added, second)
  length = Shape<start = 2>(added)
inputs:
  x: {shape: [1, 4, 3], range: [-2, 2]}
  basis: {shape: [4, 1, 4], supply: constant}
  zero: {value: [0]}
  two: {value: [2]}
  four: {value: [4]}
  second: {value: [1]}
typed: {zero: int64, two: int64, four: int64, second: int64}
types: {T: [float32]}
values: [ordinary]
