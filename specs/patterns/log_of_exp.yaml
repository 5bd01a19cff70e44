# Log and Exp cancel, though Exp(Log(x)) is NaN for a negative x.
format: 1
pattern: log_of_exp
graph: |
  exponential = Exp(x)
  y = Log(exponential)
  logarithm = Log(x)
  z = Exp(logarithm)
inputs:
  x: {shapes: any}
focus: {T: [float32, float64, float16]}
values: [ordinary, simple]
