# An Expand is dropped if it changes nothing, or if the next operator broadcasts as far by itself.
format: 1
pattern: expand_binary
graph: |
  negated = Neg(a)
  expanded = Expand(negated, shape)
  y = Sub(expanded, b)
inputs:
  a: {shape: [3, 4]}
  shape: {value: [3, 4]}
  b: {shape: [3, 4]}
typed: {shape: int64}
focus: {T: [float32, int64]}
values: [ordinary]
scenarios:
  unchanged:
    combine: zip
    vary:
      shape: [[1, 1], [4]]
  widened:                    # in rank alone, as far as b, and further than b
    combine: zip
    vary:
      a: [[3, 4], [3, 1], [3, 1], [1, 4], [4]]
      shape: [[1, 3, 4], [3, 4], [3, 4], [3, 1], [1, 1]]
      b: [[3, 4], [3, 4], [3, 1], [4], [4]]
