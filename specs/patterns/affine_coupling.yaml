# A flow's coupling layer, inverted. The channels are flipped and halved, and one half gives the other its shift.
format: 1
pattern: affine_coupling
opsets: [15]
variations: false
graph: |
  flipped = Slice(x, back, far, axes, back)
  halves = Constant<value = int64[2] {2, 2}>()
  kept, moved = Split<axis = 1>(flipped, halves)
  statistics = Conv(kept, w)
  shift = Mul(statistics, mask)
  centred = Sub(moved, shift)
  negated = Neg(log_scale)
  factor = Exp(negated)
  restored = Mul(centred, factor)
  joined = Concat<axis = 1>(kept, restored)
  masked = Mul(joined, mask)
  y = Slice(masked, back, far, axes, back)
inputs:
  x: {shape: [1, 4, 5]}
  w: {shape: [2, 2, 1], supply: constant}
  mask: {value: [[[1, 1, 1, 1, 0]]], supply: runtime}
  log_scale: {shape: [2, 1], range: [-1, 1], supply: constant}
  back: {value: [-1]}
  far: {value: [-9223372036854775807]}
  axes: {value: [1]}
typed: {back: int64, far: int64, axes: int64}
types: {T: [float32]}
values: [ordinary]
