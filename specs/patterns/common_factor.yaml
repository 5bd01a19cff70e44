# a * c + b * c becomes (a + b) * c. The same with a common divisor is wrong for integers.
format: 1
pattern: common_factor
graph: |
  left = Mul(a, c)
  right = Mul(b, c)
  y = Add(left, right)
  first = Div(a, c)
  second = Div(b, c)
  z = Add(first, second)
inputs:
  a: {shapes: any}
  b: {shapes: any}
  c: {shapes: any}
focus: {T: [float32, int32]}
values: [ordinary]
