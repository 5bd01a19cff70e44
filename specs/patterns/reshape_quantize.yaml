# A Quantize is repeated before a Reshape with a Dequantize, whose result has the type of the scale and not of the data.
format: 1
pattern: reshape_quantize
opsets: [23]
variations: false
graph: |
  flat = Reshape(x, shape)
  y = QuantizeLinear(flat, scale, zero)
inputs:
  x: {value: [[2, -4], [6, 0]], supply: runtime}
  shape: {value: [4]}
  scale: {value: 2}
  zero: {value: 9}
typed: {shape: int64, scale: S, zero: uint8}
types: {T: [float32], S: [float16]}
scenarios:
  integer_scale:  # which Dequantize does not take
    types: {S: [int32]}
values: [ordinary]
