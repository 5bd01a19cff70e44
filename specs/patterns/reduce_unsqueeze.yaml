# A reduction that drops its axes, then an Unsqueeze that puts them back, becomes one with keepdims.
format: 1
pattern: reduce_unsqueeze
graph: |
  total = ReduceSum<keepdims = $keepdims, noop_with_empty_axes = $noop>(x, axes)
  y = Unsqueeze(total, inserted)
inputs:
  x: {shape: [3, 4, 5]}
  axes: {value: [1]}
  inserted: {value: [1]}
typed: {axes: int64, inserted: int64}
attributes: {keepdims: 0}
focus: {T: [float32, int32]}
values: [ordinary]
scenarios:
  axes:
    combine: zip
    vary:
      axes: [[-1], [0, 2], [1], [0, 1]]
      inserted: [[-1], [2, 0], [0], [0]]
  already_kept:
    combine: zip
    vary:
      keepdims: [1, null]
  no_axes:
    attributes: {axes: [], inserted: [0]}
    combine: zip
    vary:
      noop: [0, 1]
