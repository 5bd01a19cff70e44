# A float bias between Dequantize and Quantize is rounded by further nodes, which have to exist at the model's opset.
format: 1
pattern: qdq_gemm_float_bias
opsets: [10]
variations: false
graph: |
  left = DequantizeLinear(a, scale, zero)
  product = Gemm(left, b, bias)
  y = QuantizeLinear(product, scale, zero)
inputs:
  a: {value: [[101, 98], [103, 100]], supply: runtime}
  scale: {value: 1}
  zero: {value: 100}
  b: {value: [[2, -1], [1, 3]]}
  bias: {value: [4, -7]}
typed: {a: uint8, zero: uint8, scale: float32, b: float32, bias: float32}
values: [ordinary]
