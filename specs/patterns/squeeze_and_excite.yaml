# MobileNet's block: a depthwise convolution, whose channels are weighted by a gate on their means. Each activation
# joins its Conv.
format: 1
pattern: squeeze_and_excite
variations: false
graph: |
  features = Conv<group = 16, pads = [1, 1, 1, 1]>(x, depthwise_w)
  means = GlobalAveragePool(features)
  narrow = Conv(means, squeeze_w)
  bent = Tanh(narrow)
  wide = Conv(bent, excite_w)
  gate = HardSigmoid<alpha = 0.16666667>(wide)
  y = Mul(features, gate)
inputs:
  x: {shape: [1, 16, 3, 2], range: [-1, 1]}
  depthwise_w: {shape: [16, 1, 3, 3], range: [-1, 1], supply: constant}
  squeeze_w: {shape: [4, 16, 1, 1], range: [-1, 1], supply: constant}
  excite_w: {shape: [16, 4, 1, 1], range: [-1, 1], supply: constant}
types: {T: [float32]}
values: [ordinary]
