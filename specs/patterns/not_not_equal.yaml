# ONNX spells not-equal as Not(Equal), so its negation is a double one.
format: 1
pattern: not_not_equal
graph: |
  equal = Equal(a, b)
  unequal = Not(equal)
  y = Not(unequal)
inputs:
  a: {shapes: any}
  b: {shapes: any}
values: [ordinary, specials, simple, nan, neighbours]
