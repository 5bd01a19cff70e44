# Dequantize, Add and Quantize become one integer kernel. The usual quotients are multiples of 1/7, never near a tie.
format: 1
pattern: qdq_add
opsets: [21]
graph: |
  left = DequantizeLinear(a, a_scale, a_zero)
  right = DequantizeLinear(b, b_scale, b_zero)
  total = Add(left, right)
  y = QuantizeLinear(total, y_scale, y_zero)
inputs:
  a: {shape: [3, 3, 7], range: [-128, 255]}
  a_scale: {value: 0.03}
  a_zero: {value: 100}
  b: {shape: [3, 3, 7], range: [-128, 255]}
  b_scale: {value: 0.05}
  b_zero: {value: 9}
  y_scale: {value: 0.07}
  y_zero: {value: 61}
typed: {a_scale: float32, b_scale: float32, y_scale: float32, b: U, b_zero: U}
focus: {T: [uint8], U: [uint8]}  # the types for which most processors have a kernel
cross_dtypes: true
values: [ordinary]
scenarios:
  signs:
    types: {T: [uint8, int8], U: [uint8, int8]}
  broadcast:
    combine: zip
    vary:
      a: [[3, 3, 7], [], [3, 1]]
      b: [[7], [3, 7], [2, 1, 7]]
  negative_scale:
    attributes: {b_scale: -0.05}
  per_axis:
    attributes: {b_scale: [0.05, 0.02, 0.04], b_zero: [9, 0, 100]}
  half_scales:                # small multiples of 1/3, which float16's error leaves clear of a tie
    typed: {a_scale: float16, b_scale: float16, y_scale: float16}
    inputs: {a: {range: [88, 112]}, b: {range: [0, 18]}}
    attributes: {a_scale: 0.25, b_scale: 0.5, y_scale: 0.75}
  ties:                       # every number is exact, and the odd zero point is added after the rounding
    inputs: {a: {value: [1, 2, 3, 4], supply: runtime}, b: {value: [0, 1, 2, 3], supply: runtime}}
    attributes: {a_scale: 1, a_zero: 0, b_scale: 1, b_zero: 0, y_scale: 2, y_zero: 1}
