# A Dequantize is repeated behind a Transpose, whose result only the branches of an If read.
format: 1
pattern: dequantize_transpose_if
opsets: [21]
variations: false
graph: |
  restored = DequantizeLinear(x, scale, zero)
  turned = Transpose(restored)
  y = If<
    then_branch = same () => (float[3, 2] kept) {kept = Identity(turned)},
    else_branch = other () => (float[3, 2] negated) {negated = Neg(turned)}
  >(condition)
inputs:
  x: {shape: [2, 3], range: [0, 7]}
  scale: {value: 2}
  zero: {value: 1}
  condition: {value: 1, supply: runtime}
typed: {x: uint8, zero: uint8, scale: float32, condition: bool}
values: [ordinary]
