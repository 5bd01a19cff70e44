# a + (-b) becomes a - b, and a - (-b) becomes a + b. With the negation on the left, only the first has such a form.
format: 1
pattern: neg_into_add
graph: |
  negated = Neg(b)
  y = Add(a, negated)
  z = Sub(a, negated)
inputs:
  a: {shapes: any}
  b: {shapes: any}
focus: {T: [float32, float16, int32]}
