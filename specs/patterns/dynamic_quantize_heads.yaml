# A dynamically quantised linear layer that reads attention's heads, once they are joined.
format: 1
pattern: dynamic_quantize_heads
opsets: [11]
variations: false
graph: |
  by_token = Transpose<perm = [0, 2, 1, 3]>(x)
  target = Constant<value = int64[3] {0, 0, -1}>()
  joined = Reshape(by_token, target)
  a, a_scale, a_zero = DynamicQuantizeLinear(joined)
  product = MatMulInteger(a, b, a_zero, b_zero)
  wide = Cast<to = 1>(product)
  scale = Mul(a_scale, b_scale)
  y = Mul(wide, scale)
inputs:
  x: {shape: [2, 2, 3, 2]}
  b: {shape: [4, 5], range: [-60, 60], supply: constant}  # two products fit an int16
  b_zero: {value: [0, 3, 1, 7, 2]}
  b_scale: {shape: [5], range: [0.01, 0.5], supply: constant}
typed: {x: float32, b_scale: float32}
types: {T: [uint8, int8]}
values: [ordinary]
