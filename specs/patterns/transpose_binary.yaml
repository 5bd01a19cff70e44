# A Transpose is pushed through a broadcasting operator, whose other operand is then transposed the other way.
format: 1
pattern: transpose_binary
graph: |
  turned = Transpose<perm = [1, 2, 0]>(a)
  difference = Sub(turned, b)
  y = Transpose<perm = $back>(difference)
inputs:
  a: {shape: [3, 3, 3]}
  b: {shape: [3, 3, 3], supply: constant}
attributes: {back: [2, 0, 1]}
focus: {T: [float32, int32]}
values: [ordinary]
scenarios:
  lower_rank:
    vary:
      b: [[3, 3], [3, 1], [1, 3, 3]]
  widened:
    attributes: {back: [0, 3, 1, 2]}
    combine: zip
    vary:
      b: [[2, 1, 3, 3], [1, 1, 1, 1]]
  not_undone:
    attributes: {back: [1, 2, 0]}
