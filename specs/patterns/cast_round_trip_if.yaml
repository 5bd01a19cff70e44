# A Cast to a wider type and the Cast back are removed. The branches of an If then have to read the original value.
format: 1
pattern: cast_round_trip_if
variations: false
graph: |
  wide = Cast<to = 11>(x)
  back = Cast<to = 1>(wide)
  y = If<
    then_branch = same () => (float[2, 3] kept) {kept = Identity(back)},
    else_branch = other () => (float[2, 3] negated) {negated = Neg(back)}
  >(condition)
inputs:
  x: {shape: [2, 3]}
  condition: {value: 1, supply: runtime}
typed: {x: float32, condition: bool}
values: [ordinary]
