# Two QDQ pairs become one, which holds only if they round to the same grid.
format: 1
pattern: qdq_twice
opsets: [21]
graph: |
  quantized = QuantizeLinear(x, scale, zero)
  restored = DequantizeLinear(quantized, scale, zero)
  requantized = QuantizeLinear(restored, next_scale, next_zero)
  y = DequantizeLinear(requantized, next_scale, next_zero)
inputs:
  x: {shape: [5, 13], range: [-12, 12]}
  scale: {value: 0.07}
  zero: {value: 100}
  next_scale: {value: 0.07}
  next_zero: {value: 100}
typed: {zero: Q, next_zero: Q}
focus: {T: [float32], Q: [uint8, int8]}
values: [ordinary]
scenarios:
  other_grid:                 # the quotients are multiples of 1/3 or 1/21, never near a tie
    combine: zip
    vary:
      next_scale: [0.03, 0.21]
  other_range:
    attributes: {next_zero: 20}
  half_scales:                # small quotients, which float16's error leaves clear of a tie
    types: {T: [float16], Q: [int8]}
    inputs: {x: {range: [-4, 4]}}
    attributes: {scale: 0.125}
    combine: zip
    vary:
      next_scale: [0.125, 0.375]
