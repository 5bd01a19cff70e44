# The opposite comparison is not the same: it is false of NaN, where this is true.
format: 1
pattern: not_greater_or_equal
graph: |
  compared = GreaterOrEqual(a, b)
  y = Not(compared)
inputs:
  a: {shapes: any}
  b: {shapes: any}
values: [ordinary, specials, simple, nan, neighbours]
