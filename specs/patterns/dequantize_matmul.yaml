# Quantized weights are fused into a product with float activations, which must not be quantized on the way.
format: 1
pattern: dequantize_matmul
opsets: [21]
graph: |
  weights = DequantizeLinear<axis = $axis, block_size = $block_size>(w, scale, zero)
  y = MatMul(x, weights)
inputs:
  x: {shape: [3, 32]}
  w: {shape: [32, 4], range: [-8, 15], supply: constant}
  scale: {value: 0.05}
  zero: {value: 3}
typed: {w: Q, zero: Q}
focus: {T: [float32], Q: [int8, uint8, int4]}
values: [ordinary]
scenarios:
  per_column:
    attributes: {scale: [0.05, 0.1, 0.03, 0.07], zero: [3, 0, 1, 7]}
  blocked:
    types: {Q: [int8, int4]}
    attributes:
      {axis: 0, block_size: 16, scale: [[0.05, 0.1, 0.03, 0.07], [0.2, 0.01, 0.3, 1]], zero: [[3, 0, 1, 7], [0, 2, 5, 4]]}
  half_scale:
    types: {T: [float16], Q: [int8, int4]}
  few_roundings:
    types: {T: [bfloat16, float16], Q: [int8]}
    checker: few_roundings.within_five_roundings
    inputs:
      x: {shape: [3, 4], range: [1, 2], multiple_of: 1}
      w: {shape: [4, 4], range: [4, 7]}
      scale: {value: 0.25}
  empty_sum:
    types: {T: [float32], Q: [int8]}
    inputs: {x: {shape: [3, 0]}, w: {shape: [0, 4]}}
