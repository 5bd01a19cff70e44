# With shared inputs, one comparison may be derived from another, or merged with it.
format: 1
pattern: not_every_comparison
graph: |
  less = Less(a, b)
  at_most = LessOrEqual(a, b)
  greater = Greater(a, b)
  at_least = GreaterOrEqual(a, b)
  equal = Equal(a, b)
  unequal = Not(equal)
  not_less = Not(less)
  not_at_most = Not(at_most)
  not_greater = Not(greater)
  not_at_least = Not(at_least)
  not_unequal = Not(unequal)
outputs: [not_less, not_at_most, not_greater, not_at_least, unequal, not_unequal]
inputs:
  a: {shapes: any}
  b: {shapes: any}
values: [ordinary, specials, simple, nan, neighbours]
