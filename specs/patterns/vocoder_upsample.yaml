# A stage of HiFi-GAN: a transposed convolution lengthens the signal, and a dilated residual block refines it.
format: 1
pattern: vocoder_upsample
opsets: [15]
variations: false
graph: |
  active = LeakyRelu<alpha = 0.1>(x)
  longer = ConvTranspose<strides = [2], pads = [1, 1]>(active, up_w, up_b)
  bent = LeakyRelu<alpha = 0.1>(longer)
  residual = Conv<dilations = [3], pads = [3, 3]>(bent, w)
  total = Add(residual, longer)
  y = LeakyRelu<alpha = 0.1>(total)
inputs:
  x: {shape: [1, 3, 4]}
  up_w: {shape: [3, 2, 4], supply: constant}
  up_b: {shape: [2], supply: constant}
  w: {shape: [2, 2, 3], supply: constant}
types: {T: [float32]}
values: [ordinary]
