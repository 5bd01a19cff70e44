# Inverting a spline solves a quadratic, in the form 2c / (-b - sqrt(b * b - 4ac)), which does not cancel.
format: 1
pattern: quadratic_root
opsets: [15]
variations: false
graph: |
  b = Gather<axis = 1>(coefficients, zero)
  squared = Pow(b, two)
  product = Mul(a, c)
  fourfold = Mul(product, four)
  discriminant = Sub(squared, fourfold)
  root = Sqrt(discriminant)
  negated = Neg(b)
  denominator = Sub(negated, root)
  doubled = Mul(c, two)
  share = Div(doubled, denominator)
  total = Add(share, left)
  y = Reshape(total, target)
inputs:
  coefficients: {shape: [6, 1], range: [1, 3]}
  a: {shape: [6], range: [0.5, 2]}
  c: {shape: [6], range: [-2, -0.5]}
  left: {shape: [6]}
  two: {value: 2}
  four: {value: 4}
  zero: {value: 0}
  target: {value: [2, 3]}
typed: {zero: int64, target: int64}
types: {T: [float32]}
values: [ordinary]
