# A root and a square cancel only for x >= 0: one order gives |x|, and the other NaN.
format: 1
pattern: root_of_square
graph: |
  square = Mul(x, x)
  y = Sqrt(square)
  root = Sqrt(x)
  z = Mul(root, root)
inputs:
  x: {shapes: any}
focus: {T: [float32, float64, float16]}
values: [ordinary, simple]
scenarios:
  few_roundings:
    types: {T: [bfloat16]}
    checker: few_roundings.within_five_roundings
    values: [ordinary]
    inputs: {x: {value: [[1, 4, 9], [16, 2.25, 0.25]], supply: runtime}}
