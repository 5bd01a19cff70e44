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
