# x / c becomes x * (1 / c), which fails for integers and where 1 / c overflows.
format: 1
pattern: divide_by_constant
graph: |
  quotient = Div(x, divisor)
  y = Neg(quotient)
inputs:
  x: {shapes: any}
  divisor: {value: 3}
focus: {T: [float32, float16, int32, int64]}
values: [ordinary, simple]
scenarios:
  shifts:  # a shift rounds a negative number down
    types: {T: [int32]}
    vary:
      divisor: [4, -4]
