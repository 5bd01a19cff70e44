# Where(Not(c), a, b) becomes Where(c, b, a).
format: 1
pattern: not_where
graph: |
  negated = Not(condition)
  y = Where(negated, a, b)
inputs:
  condition: {shapes: any}
  a: {shapes: any}
  b: {shapes: any}
typed: {condition: bool}
focus: {T: [float32, int64, bool]}
values: [ordinary]
