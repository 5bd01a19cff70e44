# AdaIN: each channel is normalised over time, and then takes its gain and shift from a style vector.
format: 1
pattern: adaptive_instance_norm
opsets: [20]
variations: false
graph: |
  features = Conv(x, w)
  mean = ReduceMean(features, time)
  centred = Sub(features, mean)
  squared = Mul(centred, centred)
  variance = ReduceMean(squared, time)
  guarded = Add(variance, epsilon)
  deviation = Sqrt(guarded)
  normal = Div(centred, deviation)
  styled = Mul(normal, gain)
  shifted = Add(styled, shift)
  y = LeakyRelu<alpha = 0.2>(shifted)
inputs:
  x: {shape: [1, 2, 7]}
  w: {shape: [3, 2, 1], supply: constant}
  epsilon: {value: 0.00001}
  gain: {shape: [1, 3, 1]}
  shift: {shape: [1, 3, 1]}
  time: {value: [2]}
typed: {time: int64}
types: {T: [float32]}
values: [ordinary]
