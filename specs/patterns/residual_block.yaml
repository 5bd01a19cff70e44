# Channels that fill the blocks of a vectorised layout, which is then kept across the sum, the pool and the joining.
format: 1
pattern: residual_block
variations: false
graph: |
  left = Conv(x, w)
  right = Conv(x, other_w, b)
  total = Add(left, right)
  active = Relu(total)
  joined = Concat<axis = 1>(active, left)
  y = MaxPool<kernel_shape = [2, 2]>(joined)
inputs:
  x: {shape: [1, 16, 3, 2]}
  w: {shape: [16, 16, 1, 1], supply: constant}
  other_w: {shape: [16, 16, 1, 1], supply: constant}
  b: {shape: [16], supply: constant}
types: {T: [float32]}
values: [ordinary]
