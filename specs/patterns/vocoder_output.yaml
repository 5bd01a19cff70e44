# The end of HiFi-GAN: the mean of three blocks is convolved to one channel, and Tanh makes a waveform of it.
format: 1
pattern: vocoder_output
opsets: [15]
variations: false
graph: |
  two_blocks = Add(a, b)
  total = Add(two_blocks, c)
  three = Constant<value = float {3.0}>()
  mean = Div(total, three)
  active = LeakyRelu(mean)
  mono = Conv<pads = [1, 1]>(active, w)
  wave = Tanh(mono)
  axes = Constant<value = int64[1] {1}>()
  y = Unsqueeze(wave, axes)
inputs:
  a: {shape: [1, 2, 7]}
  b: {shape: [1, 2, 7]}
  c: {shape: [1, 2, 7]}
  w: {shape: [1, 2, 3], range: [-0.5, 0.5], supply: constant}
types: {T: [float32]}
values: [ordinary]
