# ArgMax skips a function that keeps the order. Neg reverses it, Relu makes ties, and Softmax keeps it along one axis.
format: 1
pattern: argmax_of_monotone
graph: |
  grown = Exp(x)
  of_exp = ArgMax<axis = $axis, keepdims = $keepdims, select_last_index = $last>(grown)
  negated = Neg(x)
  of_neg = ArgMax<axis = $axis, keepdims = $keepdims, select_last_index = $last>(negated)
  rectified = Relu(x)
  of_relu = ArgMax<axis = $axis, keepdims = $keepdims, select_last_index = $last>(rectified)
  weights = Softmax<axis = $softmax_axis>(x)
  of_softmax = ArgMax<axis = $axis, keepdims = $keepdims, select_last_index = $last>(weights)
inputs:
  x: {shape: [4, 5, 3]}
attributes: {axis: 2, softmax_axis: 2}
focus: {T: [float32]}
values: [ordinary]
scenarios:
  axes:                       # the two operators have different defaults
    combine: zip
    vary:
      axis: [1, -1, null]
      softmax_axis: [2, 2, null]
  last_of_ties:
    attributes: {last: 1, keepdims: 0}
