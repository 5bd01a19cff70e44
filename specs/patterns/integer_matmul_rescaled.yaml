# An integer product that is scaled back and given a bias becomes one kernel with a float result.
format: 1
pattern: integer_matmul_rescaled
variations: false
graph: |
  product = MatMulInteger(a, b, a_zero, b_zero)
  wide = Cast<to = 1>(product)
  scale = Mul(a_scale, b_scale)
  scaled = Mul(wide, scale)
  y = Add(scaled, bias)
inputs:
  a: {shape: [2, 3, 4], range: [0, 100]}
  b: {shape: [4, 5], range: [-100, 100], supply: constant}
  a_zero: {value: 9}
  b_zero: {value: 3}
  a_scale: {shape: [], range: [0.01, 0.5], supply: runtime}
  b_scale: {shape: [5], range: [0.01, 0.5], supply: constant}
  bias: {shape: [5], supply: constant}
typed: {a: uint8, a_zero: uint8, a_scale: float32, b_scale: float32, bias: float32}
types: {T: [uint8, int8]}
values: [ordinary]
scenarios:
  scale_per_row:  # it is no factor of the bias
    inputs: {a_scale: {shape: [3, 1]}}
    types: {T: [uint8]}
  scale_of_higher_rank:
    inputs: {b_scale: {shape: [1, 1, 1, 5]}, bias: {range: [0, 0]}}  # so that only the shape is in question
    types: {T: [uint8]}
  scale_widens_one_column:
    inputs: {b: {shape: [4, 1]}}
    types: {T: [uint8]}
