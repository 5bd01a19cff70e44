# A dynamic quantiser quantizes a normalised value once, for both the queries' and the keys' linear layers.
format: 1
pattern: dynamic_quantize_shared
opsets: [11]
variations: false
graph: |
  shifted = Add(x, shift)
  a, a_scale, a_zero = DynamicQuantizeLinear(shifted)
  q_product = MatMulInteger(a, q_weights, a_zero, zero)
  q_wide = Cast<to = 1>(q_product)
  q_factor = Mul(a_scale, q_scale)
  q = Mul(q_wide, q_factor)
  k_product = MatMulInteger(a, k_weights, a_zero, zero)
  k_wide = Cast<to = 1>(k_product)
  k_factor = Mul(a_scale, k_scale)
  k = Mul(k_wide, k_factor)
inputs:
  x: {shape: [2, 3, 4]}
  shift: {shape: [4], supply: constant}
  q_weights: {shape: [4, 5], range: [-60, 60], supply: constant}  # two products fit an int16
  k_weights: {shape: [4, 5], range: [-60, 60], supply: constant}
  zero: {value: 3}
  q_scale: {value: 0.02}
  k_scale: {shape: [5], range: [0.01, 0.5], supply: constant}
typed: {x: float32, shift: float32, q_scale: float32, k_scale: float32}
types: {T: [uint8, int8]}
values: [ordinary]
