# The slope of a spline in each value's bin. The differences of the edges give the widths, and the heights are divided
# by them.
format: 1
pattern: spline_bin_slope
opsets: [15]
variations: false
graph: |
  edges = ScatterND(knots, corners, ends)
  rights = Slice(edges, one, far, last)
  lefts = Slice(edges, zero, last, last)
  widths = Sub(rights, lefts)
  slopes = Div(heights, widths)
  bin_widths = GatherElements<axis = -1>(widths, bins)
  bin_slopes = GatherElements<axis = -1>(slopes, bins)
  outermost = Gather<axis = 1>(edges, last)
  y = Mul(bin_widths, outermost)
inputs:
  knots: {value: [[-5, -2, 1, 0], [-5, 0, 0.5, 0]], supply: runtime}
  heights: {shape: [2, 3]}
  corners: {value: [[0, 3], [1, 3]]}
  ends: {value: [5, 4]}
  bins: {shape: [2, 1], range: [0, 2]}
  zero: {value: [0]}
  one: {value: [1]}
  last: {value: [-1]}
  far: {value: [9223372036854775807]}
typed: {corners: int64, bins: int64, zero: int64, one: int64, last: int64, far: int64}
types: {T: [float32]}
values: [ordinary]
