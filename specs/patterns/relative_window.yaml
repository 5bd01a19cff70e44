# Relative attention cuts from a padded table the 2n - 1 offsets that n tokens can have, and scores the queries against
# them.
format: 1
pattern: relative_window
opsets: [15]
variations: false
graph: |
  sizes = Shape(q)
  length = Gather(sizes, token_axis)
  start = Sub(centre, length)
  doubled = Mul(length, two)
  stop = Add(start, doubled)
  end = Sub(stop, one)
  starts = Unsqueeze(start, front)
  ends = Unsqueeze(end, front)
  padded = Pad(table, pads)
  window = Slice(padded, starts, ends, second)
  shared = Unsqueeze(window, front)
  keys = Transpose<perm = [0, 1, 3, 2]>(shared)
  scaled = Div(q, root)
  y = MatMul(scaled, keys)
inputs:
  q: {shape: [1, 2, 3, 4]}
  table: {shape: [1, 3, 4], supply: constant}
  token_axis: {value: 2}
  centre: {value: 4}
  two: {value: 2}
  one: {value: 1}
  front: {value: [0]}
  second: {value: [1]}
  pads: {value: [0, 2, 0, 0, 2, 0]}
  root: {value: 2}
typed: {token_axis: int64, centre: int64, two: int64, one: int64, front: int64, second: int64, pads: int64}
types: {T: [float32]}
values: [ordinary]
