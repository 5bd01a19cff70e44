# Transposes around a Softmax cancel and move its axis. Before opset 13 it spans every axis from that one on.
format: 1
pattern: transpose_softmax
opsets: [12, 17]
graph: |
  turned = Transpose<perm = $perm>(x)
  weights = Softmax<axis = $axis>(turned)
  y = Transpose<perm = $back>(weights)
inputs:
  x: {shape: [2, 3, 3, 3]}
attributes: {perm: [0, 2, 3, 1], back: [0, 3, 1, 2]}
focus: {T: [float32]}
values: [ordinary]
scenarios:
  axes:
    combine: zip
    vary:
      axis: [-1, 2]
  exchanged_across_the_axis:
    attributes: {perm: [1, 0, 2, 3], back: [1, 0, 2, 3], axis: 1}
  few_roundings:
    since: 17
    types: {T: [bfloat16]}
    checker: few_roundings.within_five_roundings
    inputs: {x: {range: [0, 1], multiple_of: 0.25}}
