# A linear layer of a language model whose weights are quantized in blocks. The bias joins the low-bit kernel that it
# becomes.
format: 1
pattern: low_bit_linear
opsets: [21]
variations: false
graph: |
  weights = DequantizeLinear<axis = 0, block_size = 16>(w, scale)
  product = MatMul(x, weights)
  y = Add(product, bias)
inputs:
  x: {shape: [2, 3, 32]}
  w: {shape: [32, 4], range: [-8, 7], supply: constant}
  scale: {shape: [2, 4], range: [0.05, 0.5], supply: constant}
  bias: {shape: [4], supply: constant}
typed: {x: float32, scale: float32, bias: float32}
values: [ordinary]
types: {T: [int4, int8]}
