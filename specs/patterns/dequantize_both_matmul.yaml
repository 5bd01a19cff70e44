# A product of two dequantized matrices becomes an integer one, but only the scales of columns can leave the sum.
format: 1
pattern: dequantize_both_matmul
opsets: [13]
variations: false
graph: |
  left = DequantizeLinear(a, a_scale, a_zero)
  right = DequantizeLinear<axis = $axis>(b, b_scale, b_zero)
  y = MatMul(left, right)
inputs:
  a: {shape: [3, 2], range: [0, 20]}
  a_scale: {value: 0.5}
  a_zero: {value: 9}
  b: {value: [[1, 20], [12, 7]]}
  b_scale: {value: [0.25, 2]}
  b_zero: {value: [3, 5]}
attributes: {axis: 1}
typed: {a_scale: float32, b_scale: float32}
types: {T: [uint8]}
scenarios:
  per_row:
    attributes: {axis: 0}
  per_row_of_a_wide_matrix:
    attributes: {axis: 0, b: [[1, 20, 4], [12, 7, 0]]}
  empty_sum:
    inputs: {a: {shape: [3, 0]}, b: {shape: [0, 2]}}
values: [ordinary]
