# Two Transposes cancel across a Dequantize. Scales for blocks have the data's rank, so they have to be transposed too.
format: 1
pattern: transpose_blocked_dequantize
opsets: [21]
variations: false
graph: |
  columns = Transpose<perm = [1, 0]>(x)
  numbers = DequantizeLinear<axis = 1, block_size = 2>(columns, scale, zero)
  y = Transpose<perm = [1, 0]>(numbers)
inputs:
  x: {shape: [4, 3], range: [0, 255]}
  scale: {value: [[0.5, 2], [0.25, 1], [4, 0.125]]}
  zero: {value: [[1, 2], [3, 4], [5, 6]]}
typed: {x: uint8, scale: float32, zero: uint8}
values: [ordinary]
