# 1 / Sqrt(x) becomes rsqrt(x), and a / Sqrt(x) a product with it. A processor's estimate of rsqrt has too few digits.
format: 1
pattern: reciprocal_of_sqrt
graph: |
  root = Sqrt(x)
  y = Reciprocal(root)
  z = Div(a, root)
inputs:
  x: {shapes: any, range: [0.01, 8]}
  a: {shapes: any}
focus: {T: [float32, float64, float16]}
