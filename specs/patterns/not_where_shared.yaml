# Where(Not(c), a, b) becomes Where(c, b, a). The Not has to stay if it makes one of the choices too.
format: 1
pattern: not_where_shared
variations: false
graph: |
  negated = Not(condition)
  y = Where(negated, negated, other)
inputs:
  condition: {value: [0, 1, 0, 1], supply: runtime}
  other: {value: [0, 0, 1, 1], supply: runtime}
typed: {condition: bool, other: bool}
values: [ordinary]
