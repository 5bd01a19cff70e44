# A text encoder's layer. The channels go first for the convolution, and last for the normalisation.
format: 1
pattern: text_convolution
opsets: [20]
variations: false
graph: |
  rows = Gather(table, ids)
  by_channel = Transpose<perm = [0, 2, 1]>(rows)
  features = Conv<pads = [1, 1]>(by_channel, w)
  by_step = Transpose<perm = [0, 2, 1]>(features)
  normal = LayerNormalization(by_step, scale, shift)
  back = Transpose<perm = [0, 2, 1]>(normal)
  active = LeakyRelu<alpha = 0.2>(back)
  y = Transpose<perm = [2, 0, 1]>(active)
inputs:
  table: {shape: [6, 2], supply: constant}
  ids: {shape: [2, 3], range: [0, 5]}
  w: {shape: [5, 2, 3], supply: constant}
  scale: {shape: [5], supply: constant}
  shift: {shape: [5], supply: constant}
typed: {ids: int64}
types: {T: [float32]}
values: [ordinary]
