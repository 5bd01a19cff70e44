# A Transpose is pushed through a reduction, whose axes are renumbered. Without keepdims the permutation shrinks too.
format: 1
pattern: transpose_reduce
graph: |
  turned = Transpose<perm = [2, 0, 3, 1]>(x)
  total = ReduceSum<keepdims = $keepdims, noop_with_empty_axes = $noop>(turned, axes)
  y = Transpose<perm = $back>(total)
inputs:
  x: {shape: [3, 3, 3, 3]}
  axes: {value: [1]}
typed: {axes: int64}
attributes: {back: [1, 3, 0, 2]}
focus: {T: [float32, int32]}
values: [ordinary]
scenarios:
  kept:
    combine: zip
    vary:
      axes: [[-1], [3, 0], [], []]
      noop: [null, null, 0, 1]
  dropped:
    attributes: {keepdims: 0}
    combine: zip
    vary:
      axes: [[1], [-2], [3, 0], []]
      back: [[2, 0, 1], [1, 2, 0], [1, 0], [1, 3, 0, 2]]
      noop: [null, null, null, 1]
