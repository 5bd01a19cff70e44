# Equal nodes are merged. These differ only in an attribute, which may be absent from one.
format: 1
pattern: twin_attributes
graph: |
  first = LeakyRelu<alpha = $alpha>(x)
  second = LeakyRelu<alpha = $other_alpha>(x)
  rows = Softmax<axis = $axis>(first)
  columns = Softmax<axis = $other_axis>(first)
  y = Sub(first, second)
  z = Sub(rows, columns)
inputs:
  x: {shape: [5, 5]}
attributes: {alpha: 0.25, other_alpha: 0.5, axis: 1, other_axis: 0}
focus: {T: [float32, float16]}
values: [ordinary]
scenarios:
  absent:
    attributes: {other_alpha: null, axis: null}
  close:
    attributes: {other_alpha: 0.250002}
  equal:
    attributes: {other_alpha: 0.25}
  few_roundings:
    types: {T: [bfloat16]}
    checker: few_roundings.within_five_roundings
    inputs: {x: {shape: [1, 4], range: [-2, -0.5], multiple_of: 0.25}}
