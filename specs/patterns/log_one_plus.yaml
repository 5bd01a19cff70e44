# Log(1 + x) becomes log1p(x), and Exp(x) - 1 becomes expm1(x).
format: 1
pattern: log_one_plus
graph: |
  sum = Add(one, x)
  y = Log(sum)
  exponential = Exp(x)
  z = Sub(exponential, one)
inputs:
  x: {shapes: any, range: [-0.9, 4]}
  one: {value: 1}
focus: {T: [float32, float16]}
