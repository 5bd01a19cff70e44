# (a + b) - b and (a / b) * b become a. That loses the shape of b, and the truncation of an integer quotient.
format: 1
pattern: inverse_operations
graph: |
  sum = Add(a, b)
  y = Sub(sum, b)
  quotient = Div(a, b)
  z = Mul(quotient, b)
inputs:
  a: {shapes: any}
  b: {shapes: any}
focus: {T: [float32, int32, uint8]}
values: [ordinary]
