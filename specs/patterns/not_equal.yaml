# Not(Equal) is how ONNX spells not-equal, which is true of NaN.
format: 1
pattern: not_equal
graph: |
  compared = Equal(a, b)
  y = Not(compared)
inputs:
  a: {shapes: any}
  b: {shapes: any}
values: [ordinary, specials, simple, nan, neighbours]
