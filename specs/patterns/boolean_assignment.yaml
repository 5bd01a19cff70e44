# PyTorch's y[mask] = x[mask] on a tensor of zeros, and the same for the opposite mask, so that every element is
# written.
format: 1
pattern: boolean_assignment
opsets: [15]
variations: false
graph: |
  sizes = Shape(x)
  zeros = ConstantOfShape<value = float[1] {0.0}>(sizes)
  inside = And(above, below)
  outside = Not(inside)
  outer_mask = Expand(outside, sizes)
  outer = NonZero(outer_mask)
  outer_places = Transpose<perm = [1, 0]>(outer)
  outer_values = GatherND(x, outer_places)
  half_done = ScatterND(zeros, outer_places, outer_values)
  inner_mask = Expand(inside, sizes)
  inner = NonZero(inner_mask)
  inner_places = Transpose<perm = [1, 0]>(inner)
  inner_values = GatherND(other, inner_places)
  done = ScatterND(half_done, inner_places, inner_values)
  y = Concat<axis = 1>(x, done)
inputs:
  x: {shape: [2, 1, 4]}
  other: {shape: [2, 1, 4]}
  above: {value: [[[1, 1, 0, 1]]], supply: runtime}
  below: {value: [[[1, 0, 1, 1]]], supply: runtime}
typed: {above: bool, below: bool}
types: {T: [float32]}
values: [ordinary]
