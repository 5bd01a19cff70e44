# A Shape is folded, and the nodes that only it reads are removed. But the branches of an If read one of them too.
format: 1
pattern: shape_beside_if
variations: false
graph: |
  negated = Neg(x)
  size = Shape(negated)
  y = If<
    then_branch = same () => (float[2, 3] kept) {kept = Identity(negated)},
    else_branch = other () => (float[2, 3] positive) {positive = Abs(negated)}
  >(condition)
inputs:
  x: {shape: [2, 3]}
  condition: {value: 0}
typed: {x: float32, condition: bool}
values: [ordinary]
scenarios:
  fed_condition:
    inputs: {condition: {supply: runtime}}
