# A normalisation over the channels of a signal, spelled out between two Transposes, inside a residual connection.
format: 1
pattern: channel_norm
opsets: [15]
variations: false
graph: |
  total = Add(x, skip)
  by_step = Transpose<perm = [0, 2, 1]>(total)
  mean = ReduceMean<axes = [-1]>(by_step)
  centred = Sub(by_step, mean)
  squared = Pow(centred, two)
  variance = ReduceMean<axes = [-1]>(squared)
  guarded = Add(variance, epsilon)
  deviation = Sqrt(guarded)
  normal = Div(centred, deviation)
  scaled = Mul(normal, scale)
  shifted = Add(scaled, shift)
  back = Transpose<perm = [0, 2, 1]>(shifted)
  y = Add(back, x)
  z = Conv(back, w)
inputs:
  x: {shape: [2, 4, 3]}
  skip: {shape: [2, 4, 3]}
  two: {value: 2}
  epsilon: {value: 0.00001}
  scale: {shape: [4], supply: constant}
  shift: {shape: [4], supply: constant}
  w: {shape: [2, 4, 1], supply: constant}
types: {T: [float32]}
values: [ordinary]
