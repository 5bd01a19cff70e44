# A spline's bins: Softmax gives their shares of an interval, and a running sum from zero gives their edges.
format: 1
pattern: spline_knots
opsets: [15]
variations: false
graph: |
  scaled = Div(x, root)
  picked = GatherND(scaled, places)
  shares = Softmax<axis = -1>(picked)
  shrunk = Mul(shares, rest)
  widths = Add(shrunk, least)
  totals = CumSum(widths, last)
  from_zero = Pad(totals, pads)
  stretched = Mul(from_zero, span)
  edges = Add(stretched, left)
  y = ScatterND(edges, corners, ends)
inputs:
  x: {shape: [2, 3, 4]}
  root: {value: 2}
  places: {value: [[0, 1], [1, 2]], supply: runtime}
  rest: {value: 0.996}
  least: {value: 0.001}
  last: {value: -1}
  pads: {value: [0, 1, 0, 0]}
  span: {value: 10}
  left: {value: 3}
  corners: {value: [[0, 4], [1, 4]]}
  ends: {value: [13, 13]}
typed: {places: int64, last: int32, pads: int64, corners: int64}
types: {T: [float32]}
values: [ordinary]
