# Attention on a signal whose channels come first. Convolutions of width 1 project it, and Shape gives its length.
format: 1
pattern: conv_heads
opsets: [15]
variations: false
graph: |
  projected = Conv(x, w, b)
  sizes = Shape(projected)
  length = Slice(sizes, starts, ends)
  target = Concat<axis = 0>(leading, length)
  heads = Reshape(projected, target)
  queries = Transpose<perm = [0, 1, 3, 2]>(heads)
  scaled = Div(queries, root)
  mixed = MatMul(scaled, v)
  back = Transpose<perm = [0, 1, 3, 2]>(mixed)
  joined = Reshape(back, sizes)
  y = Conv(joined, out_w)
inputs:
  x: {shape: [1, 3, 5]}
  w: {shape: [4, 3, 1], supply: constant}
  b: {shape: [4], supply: constant}
  v: {shape: [1, 2, 2, 2]}
  out_w: {shape: [3, 4, 1], supply: constant}
  root: {value: 1.5}
  starts: {value: [2]}
  ends: {value: [3]}
  leading: {value: [1, 2, 2]}
typed: {starts: int64, ends: int64, leading: int64}
types: {T: [float32]}
values: [ordinary]
