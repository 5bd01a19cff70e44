# A signed pair is made unsigned. Its new zero point has to keep the rank that blocks need, even with one element.
format: 1
pattern: qdq_one_block
opsets: [21]
variations: false
graph: |
  quantized = QuantizeLinear<axis = 1, block_size = 2>(x, scale, zero)
  y = DequantizeLinear<axis = 1, block_size = 2>(quantized, scale, zero)
inputs:
  x: {value: [[1.1, -0.9]], supply: runtime}
  scale: {value: [[0.5]]}
  zero: {value: [[3]]}
typed: {x: float32, scale: float32, zero: int8}
values: [ordinary]
