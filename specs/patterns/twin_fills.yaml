# Equal nodes are merged. These differ only in a tensor attribute: in the sign of its zero, or in its type.
format: 1
pattern: twin_fills
graph: |
  shape = Shape(x)
  zeros = ConstantOfShape<value = float[1] {0.0}>(shape)
  negative_zeros = ConstantOfShape<value = float[1] {-0.0}>(shape)
  whole_zeros = ConstantOfShape<value = int32[1] {0}>(shape)
  y = Div(x, zeros)
  z = Div(x, negative_zeros)
  w = Neg(whole_zeros)
inputs:
  x: {shape: [3, 5]}
focus: {T: [float32]}
values: [ordinary]
