# PyTorch's centred STFT: the signal is reshaped for reflection padding, and the magnitudes of its spectrum are taken.
format: 1
pattern: stft_magnitude
opsets: [20]
variations: false
graph: |
  mono = Squeeze(x, second)
  wide = Reshape(mono, padding_shape)
  padded = Pad<mode = "reflect">(wide, pads)
  signal = Reshape(padded, signal_shape)
  spectrum = STFT(signal, hop, window)
  by_bin = Transpose<perm = [0, 2, 1, 3]>(spectrum)
  real = Gather<axis = 3>(by_bin, zero)
  imaginary = Gather<axis = 3>(by_bin, one)
  real_power = Pow(real, two)
  imaginary_power = Pow(imaginary, two)
  power = Add(real_power, imaginary_power)
  magnitude = Sqrt(power)
  y = Concat<axis = 1>(magnitude, real)
inputs:
  x: {shape: [1, 1, 8]}
  window: {value: [0.125, 0.5, 1, 0.5]}
  two: {value: 2}
  second: {value: [1]}
  padding_shape: {value: [1, 1, -1]}
  pads: {value: [0, 0, 2, 0, 0, 2]}
  signal_shape: {value: [1, -1, 1]}
  hop: {value: 2}
  zero: {value: 0}
  one: {value: 1}
typed: {second: int64, padding_shape: int64, pads: int64, signal_shape: int64, hop: int64, zero: int64, one: int64}
types: {T: [float32]}
values: [ordinary]
