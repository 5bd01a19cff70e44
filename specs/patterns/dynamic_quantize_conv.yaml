# What a dynamic quantiser writes for a convolution of a masked signal. The bias is reshaped to lie along the channels.
format: 1
pattern: dynamic_quantize_conv
opsets: [11]
variations: false
graph: |
  masked = Mul(x, mask)
  a, a_scale, a_zero = DynamicQuantizeLinear(masked)
  sums = ConvInteger<pads = [1, 1]>(a, w, a_zero, w_zero)
  wide = Cast<to = 1>(sums)
  scale = Mul(a_scale, w_scale)
  scaled = Mul(wide, scale)
  column = Reshape(bias, target)
  y = Add(scaled, column)
inputs:
  x: {shape: [1, 2, 6]}
  mask: {value: [[[1, 1, 1, 1, 1, 0]]], supply: runtime}
  w: {shape: [3, 2, 3], range: [-60, 60], supply: constant}  # two products fit an int16
  w_zero: {value: 3}
  w_scale: {value: 0.02}
  bias: {shape: [3], supply: constant}
  target: {value: [1, -1, 1]}
typed: {x: float32, mask: float32, w_scale: float32, bias: float32, target: int64}
types: {T: [uint8, int8]}
values: [ordinary]
