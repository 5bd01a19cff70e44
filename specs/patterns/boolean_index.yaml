# PyTorch's x[mask], for the values inside an interval and for those outside it. NonZero makes the sizes depend on the
# data.
format: 1
pattern: boolean_index
opsets: [15]
variations: false
graph: |
  other, half = Split<axis = 1>(x)
  low = Constant<value = float {-2.0}>()
  high = Constant<value = float {2.0}>()
  above = GreaterOrEqual(half, low)
  below = LessOrEqual(half, high)
  inside = And(above, below)
  inner = NonZero(inside)
  inner_places = Transpose<perm = [1, 0]>(inner)
  y = GatherND(half, inner_places)
  outside = Not(inside)
  outer = NonZero(outside)
  outer_places = Transpose<perm = [1, 0]>(outer)
  z = GatherND(other, outer_places)
inputs:
  x: {shape: [2, 2, 7], range: [-4, 4]}
types: {T: [float32]}
values: [ordinary]
