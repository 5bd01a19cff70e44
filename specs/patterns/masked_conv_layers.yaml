# A feed-forward layer of convolutions on a masked signal. Its padding is a list that ConstantOfShape helps to build.
format: 1
pattern: masked_conv_layers
opsets: [15]
variations: false
graph: |
  masked = Mul(x, mask)
  count = Constant<value = int64[1] {2}>()
  zeros = ConstantOfShape<value = int64[1] {0}>(count)
  one = Constant<value = int64[1] {1}>()
  pads = Concat<axis = 0>(zeros, one, zeros, one)
  fill = Constant<value = float {0.0}>()
  padded = Pad(masked, pads, fill)
  hidden = Conv(padded, w, b)
  active = Relu(hidden)
  kept = Mul(active, mask)
  y = Conv(kept, out_w)
inputs:
  x: {shape: [1, 2, 5]}
  mask: {value: [[[1, 1, 1, 1, 0]]], supply: runtime}
  w: {shape: [4, 2, 3], supply: constant}
  b: {shape: [4], supply: constant}
  out_w: {shape: [2, 4, 1], supply: constant}
types: {T: [float32]}
values: [ordinary]
