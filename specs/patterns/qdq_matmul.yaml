# Dequantize, MatMul and Quantize become QLinearMatMul.
# The sums are multiples of 3 and the multiplier is 1/135. So no quotient is near a tie, even if it is rounded twice.
format: 1
pattern: qdq_matmul
opsets: [21]
graph: |
  left = DequantizeLinear(a, a_scale, a_zero)
  right = DequantizeLinear<axis = $axis>(b, b_scale, b_zero)
  product = MatMul(left, right)
  y = QuantizeLinear(product, y_scale, y_zero)
inputs:
  a: {shape: [5, 3], range: [-128, 255]}
  a_scale: {value: 0.03}
  a_zero: {value: 100}
  b: {value: [[0, 21, 63], [57, 3, 6], [12, 39, 0]]}  # two products fit the int16 in which processors add them
  b_scale: {value: 0.05}
  b_zero: {value: 9}
  y_scale: {value: 0.2025}
  y_zero: {value: 61}
typed: {a_scale: float32, b_scale: float32, y_scale: float32, b: U, b_zero: U}
focus: {T: [uint8], U: [int8]}  # the types for which most processors have a kernel
cross_dtypes: true
values: [ordinary]
scenarios:
  signs:
    types: {T: [uint8, int8], U: [uint8, int8]}
  per_axis:                   # only the scales of columns can be taken out of the sum
    attributes: {b_scale: [0.05, 0.1, 0.15], b_zero: [9, 0, 30]}
    combine: zip
    vary:
      axis: [1, 0]
  per_axis_of_a:
    attributes: {a_scale: [0.03, 0.06, 0.09], a_zero: [100, 90, 120]}
  batched:
    inputs:
      a: {shape: [2, 5, 3]}
      b: {value: [[[-48, 21, 63], [57, -33, -6], [12, 39, -60]], [[30, -15, 3], [-63, 45, 18], [24, -9, 51]]]}
  half_scales:                # small multiples of 1/3, which float16's error leaves clear of a tie
    typed: {a_scale: float16, b_scale: float16, y_scale: float16}
    inputs: {a: {range: [97, 103]}, b: {value: [[6, 12, 15], [12, 3, 6], [15, 9, 12]]}}
    attributes: {a_scale: 0.25, b_scale: 0.5, y_scale: 1.125}
