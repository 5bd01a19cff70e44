# The bin of a spline in which each value lies is the number of edges that it has reached, less one. Its left edge is
# looked up.
format: 1
pattern: spline_bin_search
opsets: [15]
variations: false
graph: |
  edges = ScatterND(knots, corners, ends)
  picked = GatherND(x, places)
  column = Unsqueeze(picked, last)
  reached = GreaterOrEqual(column, edges)
  ones = Cast<to = 7>(reached)
  count = ReduceSum<keepdims = 0>(ones, last)
  bin = Sub(count, one)
  bins = Unsqueeze(bin, last)
  lefts = GatherElements<axis = -1>(edges, bins)
  left = Gather<axis = 1>(lefts, zero)
  y = Sub(picked, left)
inputs:
  x: {shape: [2, 3], range: [-4, 4]}
  knots: {value: [[-5, -2, 1, 0], [-5, 0, 0.5, 0], [-5, -3, -1, 0]], supply: runtime}
  corners: {value: [[0, 3], [1, 3], [2, 3]]}
  ends: {value: [5, 5, 5]}
  places: {value: [[0, 0], [0, 2], [1, 1]], supply: runtime}
  last: {value: [-1]}
  one: {value: 1}
  zero: {value: 0}
typed: {corners: int64, places: int64, last: int64, one: int64, zero: int64}
types: {T: [float32]}
values: [ordinary]
