# Two Transposes become one, or none if the second undoes the first.
format: 1
pattern: transpose_transpose
graph: |
  turned = Transpose<perm = $first>(x)
  y = Transpose<perm = $second>(turned)
inputs:
  x: {shape: [3, 3, 3]}
attributes: {first: [1, 2, 0], second: [2, 0, 1]}
focus: {T: [float32, int64, bool]}
values: [ordinary, specials]
scenarios:
  perms:                      # they do not commute, or do not cancel though equal; one that is absent reverses the axes
    combine: zip
    vary:
      first: [[1, 0, 2], [1, 2, 0], [0, 1, 2], null, null, [0, 2, 1]]
      second: [[0, 2, 1], [1, 2, 0], [2, 0, 1], null, [1, 0, 2], null]
  axes_of_one:                # moving only these is a Reshape
    inputs: {x: {shape: [1, 3, 1, 4]}}
    combine: zip
    vary:
      first: [[1, 0, 2, 3], [0, 3, 2, 1]]
      second: [[0, 3, 1, 2], [1, 0, 2, 3]]
