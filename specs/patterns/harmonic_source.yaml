# A running sum of turns gives each harmonic its phase, which is interpolated. The sines are mixed into one signal.
format: 1
pattern: harmonic_source
opsets: [20]
variations: false
graph: |
  by_step = Transpose<perm = [0, 2, 1]>(x)
  turns = CumSum(by_step, one)
  angles = Mul(turns, full_turn)
  by_harmonic = Transpose<perm = [0, 2, 1]>(angles)
  sped = Mul(by_harmonic, factor)
  stretched = Resize<mode = "linear">(sped, , scales)
  phases = Transpose<perm = [0, 2, 1]>(stretched)
  waves = Sin(phases)
  quiet = Mul(waves, amplitude)
  mixed = MatMul(quiet, w)
  shifted = Add(mixed, b)
  merged = Tanh(shifted)
  back = Transpose<perm = [0, 2, 1]>(merged)
  y = Squeeze(back, second)
inputs:
  x: {shape: [1, 3, 4], range: [0, 0.1]}
  full_turn: {value: 6.283185307179586}
  factor: {value: 2}
  scales: {value: [1, 1, 2]}
  amplitude: {value: 0.1}
  w: {shape: [3, 1], supply: constant}
  b: {value: [0.5]}
  one: {value: 1}
  second: {value: [1]}
typed: {one: int32, second: int64}
types: {T: [float32]}
values: [ordinary]
