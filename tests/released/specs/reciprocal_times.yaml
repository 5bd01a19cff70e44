# (1 / a) * b becomes b / a, which for integers is another number.
pattern: reciprocal_times
graph: |
  reciprocal = Div(one, a)
  y = Mul(reciprocal, b)
inputs:
  a: {shapes: any}
  b: {shapes: any}
  one: {value: 1}
