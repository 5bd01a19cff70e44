# An upsampled signal gains one reflected sample, so that it is as long as the convolved spectrum that is added to it.
format: 1
pattern: source_injection
opsets: [20]
variations: false
graph: |
  longer = ConvTranspose<strides = [2], pads = [1, 1]>(x, up_w)
  padded = Pad<mode = "reflect">(longer, pads)
  spectrum = Concat<axis = 1>(magnitude, phase)
  source = Conv(spectrum, w)
  y = Add(padded, source)
inputs:
  x: {shape: [1, 3, 3]}
  up_w: {shape: [3, 2, 4], supply: constant}
  magnitude: {shape: [1, 2, 7]}
  phase: {shape: [1, 2, 7]}
  w: {shape: [2, 4, 1], supply: constant}
  pads: {value: [0, 0, 1, 0, 0, 0]}
typed: {pads: int64}
types: {T: [float32]}
values: [ordinary]
