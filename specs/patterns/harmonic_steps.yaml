# A pitch curve is stretched to the sample rate and multiplied into harmonics. Each sample keeps the fraction of a turn
# that it adds.
format: 1
pattern: harmonic_steps
opsets: [20]
variations: false
graph: |
  pitch = Conv(x, w)
  curve = Squeeze(pitch, second)
  signal = Unsqueeze(curve, second)
  stretched = Resize<
    mode = "nearest", coordinate_transformation_mode = "asymmetric", nearest_mode = "floor"
  >(signal, , scales)
  by_step = Transpose<perm = [0, 2, 1]>(stretched)
  harmonics = Mul(by_step, orders)
  turns = Div(harmonics, rate)
  whole = Floor(turns)
  y = Sub(turns, whole)
  is_voiced = Greater(by_step, threshold)
  voiced = Cast<to = 1>(is_voiced)
inputs:
  x: {shape: [1, 2, 4]}
  w: {shape: [1, 2, 1], supply: constant}
  scales: {value: [1, 1, 2]}
  orders: {value: [1, 2, 3]}
  rate: {value: 7}
  threshold: {value: 0.1}
  second: {value: [1]}
typed: {second: int64}
types: {T: [float32]}
values: [ordinary]
