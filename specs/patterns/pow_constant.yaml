# A constant exponent turns Pow into a product, a root, a reciprocal, its base or 1.
format: 1
pattern: pow_constant
graph: |
  power = Pow(x, exponent)
  y = Neg(power)
inputs:
  x: {shapes: any}
  exponent: {value: 2}
focus: {T: [float32, float64, float16, int32]}
scenarios:
  exponents:
    vary:
      exponent: [0.5, -0.5, -1, 0, 1, 3, [[[1]]], [[[0]]]]
