# Gathers and Slices that between them take each part of an axis once become a Split.
format: 1
pattern: gathers_to_split
graph: |
  negated = Neg(x)
  one = Gather<axis = $axis>(negated, first)
  another = Gather<axis = $other_axis>(negated, second)
  rest = Slice(negated, starts, ends, axes, steps)
inputs:
  x: {shape: [4, 4, 4]}
  first: {value: 0}
  second: {value: 1}
  starts: {value: [2]}
  ends: {value: [4]}
  axes: {value: [1]}
  steps: {value: [1]}
typed: {first: int64, second: int64, starts: int64, ends: int64, axes: int64, steps: int64}
attributes: {axis: 1, other_axis: 1}
focus: {T: [float32]}
values: [ordinary, specials]
scenarios:
  indices:                    # out of order, from the end, repeated, and of other ranks
    combine: zip
    vary:
      first: [1, -4, 0, [0], [[0]]]
      second: [0, -3, 0, [1], 1]
  slice_first:
    attributes: {first: -1, second: 2, starts: [0], ends: [-2]}
  stepped:
    attributes: {steps: [2]}
  axes:
    combine: zip
    vary:
      axis: [-2, 1]
      other_axis: [-2, 2]
