# Weights that are quantized in blocks, stored with a block to a row. With the MatMul and its bias they can become one
# kernel.
format: 1
pattern: blocked_weights_reshaped
opsets: [21]
variations: false
graph: |
  blocks = DequantizeLinear<axis = 2, block_size = 16>(w, scale, zero)
  rows = Reshape(blocks, target)
  weights = Transpose<perm = [1, 0]>(rows)
  product = MatMul(x, weights)
  y = Add(product, bias)
inputs:
  x: {shape: [3, 32]}
  w: {shape: [4, 2, 16], range: [-8, 15], supply: constant}
  scale: {shape: [4, 2, 1], range: [0.05, 0.5], supply: constant}
  zero: {shape: [4, 2, 1], range: [0, 7], supply: constant}
  bias: {shape: [4], supply: constant}
  target: {value: [4, 32]}
typed: {x: float32, scale: float32, bias: float32, target: int64}
values: [ordinary]
types: {T: [uint4, int4, uint8]}
