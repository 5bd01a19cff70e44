# What a dynamic quantiser writes for a linear layer. It becomes one kernel from floats to floats.
format: 1
pattern: dynamic_quantize_matmul
variations: false
graph: |
  a, a_scale, a_zero = DynamicQuantizeLinear(x)
  product = MatMulInteger(a, b, a_zero, b_zero)
  wide = Cast<to = 1>(product)
  scale = Mul(a_scale, b_scale)
  scaled = Mul(wide, scale)
  y = Add(scaled, bias)
inputs:
  x: {shape: [2, 3, 4]}
  b: {shape: [4, 5], range: [-60, 60], supply: constant}  # two products fit an int16
  b_zero: {value: 3}
  b_scale: {shape: [5], range: [0.01, 0.5], supply: constant}
  bias: {shape: [5], supply: constant}
typed: {x: float32, b_scale: float32, bias: float32}
types: {T: [uint8, int8]}
values: [ordinary]
