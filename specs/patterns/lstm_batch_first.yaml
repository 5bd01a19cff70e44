# An exported batch-first LSTM. Its first states are zeros of the batch's size, and its two directions are joined after
# it.
format: 1
pattern: lstm_batch_first
opsets: [20]
variations: false
graph: |
  by_step = Transpose<perm = [1, 0, 2]>(x)
  sizes = Shape(by_step)
  batch = Gather(sizes, one)
  batches = Unsqueeze(batch, front)
  state_shape = Concat<axis = 0>(directions, batches, hidden)
  zeros = ConstantOfShape<value = float[1] {0.0}>(state_shape)
  states = LSTM<hidden_size = 2, direction = "bidirectional">(by_step, w, r, b, , zeros, zeros)
  by_batch = Transpose<perm = [0, 2, 1, 3]>(states)
  joined = Reshape(by_batch, target)
  y = Transpose<perm = [1, 0, 2]>(joined)
inputs:
  x: {shape: [3, 2, 4], range: [-1, 1]}
  w: {shape: [2, 8, 4], range: [-1, 1], supply: constant}
  r: {shape: [2, 8, 2], range: [-1, 1], supply: constant}
  b: {shape: [2, 16], range: [-1, 1], supply: constant}
  one: {value: 1}
  front: {value: [0]}
  directions: {value: [2]}
  hidden: {value: [2]}
  target: {value: [0, 0, -1]}
typed: {one: int64, front: int64, directions: int64, hidden: int64, target: int64}
types: {T: [float32]}
values: [ordinary]
