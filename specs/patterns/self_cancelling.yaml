# x - x becomes 0 and x / x becomes 1, though both are NaN for an infinite x, and the second for 0.
format: 1
pattern: self_cancelling
graph: |
  difference = Sub(x, x)
  quotient = Div(x, x)
  y = Neg(difference)
  z = Neg(quotient)
inputs:
  x: {shapes: any}
focus: {T: [float32, float64, float16, bfloat16, int32, int64]}
