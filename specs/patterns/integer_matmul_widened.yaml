# The scale of an integer product widens its one column, which a fused kernel does not expect.
format: 1
pattern: integer_matmul_widened
variations: false
graph: |
  product = MatMulInteger(a, b, a_zero)
  wide = Cast<to = 1>(product)
  scale = Mul(a_scale, b_scale)
  y = Mul(wide, scale)
inputs:
  a: {shape: [1, 1, 1], range: [0, 100]}
  b: {shape: [1, 1], range: [1, 100], supply: constant}
  a_zero: {value: 9}
  a_scale: {shape: [], range: [0.01, 0.5], supply: runtime}
  b_scale: {shape: [2], range: [0.01, 0.5], supply: runtime}
typed: {a: uint8, a_zero: uint8, b: int8, a_scale: float32, b_scale: float32}
values: [ordinary]
