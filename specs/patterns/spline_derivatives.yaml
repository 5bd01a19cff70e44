# A spline's derivatives at its knots: padded, fixed at one end, made positive, and looked up on both sides of a bin.
format: 1
pattern: spline_derivatives
opsets: [15]
variations: false
graph: |
  inner = Slice(x, one, far, last)
  padded = Pad(inner, pads)
  fixed = ScatterND(padded, corners, ends)
  picked = GatherND(fixed, places)
  positive = Softplus(picked)
  derivatives = Add(positive, least)
  at_left = GatherElements<axis = -1>(derivatives, bins)
  shifted = Slice(derivatives, one, far, last)
  at_right = GatherElements<axis = -1>(shifted, bins)
  y = Add(at_left, at_right)
inputs:
  x: {shape: [3, 3], range: [-2, 2]}
  pads: {value: [0, 1, 0, 1]}
  corners: {value: [[0, 0], [1, 0], [2, 0]]}
  ends: {value: [0.54, 0.54, 0.54]}
  places: {value: [[2], [0]], supply: runtime}
  least: {value: 0.001}
  bins: {shape: [2, 1], range: [0, 2]}
  one: {value: [1]}
  last: {value: [-1]}
  far: {value: [9223372036854775807]}
typed: {pads: int64, corners: int64, places: int64, bins: int64, one: int64, last: int64, far: int64}
types: {T: [float32]}
values: [ordinary]
