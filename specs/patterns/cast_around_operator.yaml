# Where float16 is computed in float32, the Casts on both sides of a node seem to cancel. But the first one rounds.
format: 1
pattern: cast_around_operator
opsets: [17]
variations: false
graph: |
  half = Cast<to = 10>(x)
  negated = Neg(half)
  y = Cast<to = 1>(negated)
inputs:
  x: {shape: [3, 5]}
typed: {x: float32}
values: [ordinary]
