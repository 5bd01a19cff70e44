# A residual block that doubles a signal's length: by Resize on the shortcut, and by a depthwise ConvTranspose on the
# other path.
format: 1
pattern: upsampling_block
opsets: [20]
variations: false
graph: |
  joined = Concat<axis = 1>(x, pitch)
  repeated = Resize<
    mode = "nearest", coordinate_transformation_mode = "asymmetric", nearest_mode = "floor"
  >(joined, , scales)
  shortcut = Conv(repeated, shortcut_w)
  longer = ConvTranspose<group = 3, strides = [2], pads = [1, 1], output_padding = [1]>(joined, up_w)
  residual = Conv<pads = [1, 1]>(longer, w)
  total = Add(residual, shortcut)
  levelled = Div(total, root_two)
  y = Conv(levelled, out_w)
  mean = ReduceMean(levelled, time)
  z = Concat<axis = 1>(levelled, repeated)
inputs:
  x: {shape: [1, 2, 4]}
  pitch: {shape: [1, 1, 4]}
  scales: {value: [1, 1, 2]}
  shortcut_w: {shape: [2, 3, 1], supply: constant}
  up_w: {shape: [3, 1, 3], supply: constant}
  w: {shape: [2, 3, 3], supply: constant}
  root_two: {value: 1.4142135623730951}
  out_w: {shape: [1, 2, 1], supply: constant}
  time: {value: [2]}
typed: {time: int64}
types: {T: [float32]}
values: [ordinary]
