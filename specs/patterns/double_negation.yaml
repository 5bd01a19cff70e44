# Two negations cancel, and 0 - x counts as one.
format: 1
pattern: double_negation
graph: |
  negated = Neg(x)
  restored = Neg(negated)
  subtracted = Sub(zero, restored)
  y = Neg(subtracted)
inputs:
  x: {shapes: any}
  zero: {value: 0}
focus: {T: [float32, float16, int32, int8]}
