# Half of a voice vector goes through a linear layer, whose result is cut into a gain and a shift for each channel.
format: 1
pattern: style_gain_and_shift
opsets: [20]
variations: false
graph: |
  style = Slice(voice, three, six, second)
  both = Gemm<transB = 1>(style, w, b)
  column = Unsqueeze(both, third)
  gain = Slice(column, zero, three, second)
  shift = Slice(column, three, six, second)
  factor = Add(gain, one)
  scaled = Mul(factor, x)
  y = Add(scaled, shift)
inputs:
  voice: {shape: [2, 6]}
  w: {shape: [6, 3], supply: constant}
  b: {shape: [6], supply: constant}
  x: {shape: [2, 3, 4]}
  one: {value: 1}
  zero: {value: [0]}
  three: {value: [3]}
  six: {value: [6]}
  second: {value: [1]}
  third: {value: [2]}
typed: {zero: int64, three: int64, six: int64, second: int64, third: int64}
types: {T: [float32]}
values: [ordinary]
