# A bias or a mask is added inside the Softmax after it.
format: 1
pattern: bias_softmax
graph: |
  biased = Add(x, bias)
  y = Softmax<axis = $axis>(biased)
inputs:
  x: {shape: [2, 3, 3, 3]}
  bias: {shape: [2, 1, 1, 3]}
focus: {T: [float32, float16, float64]}
values: [ordinary]
scenarios:
  axes:
    combine: zip
    vary:
      axis: [1, -1]
      bias: [[2, 1, 1, 3], [1, 1, 3, 3]]
  masked:
    inputs: {bias: {value: [0, -inf, -10000]}}
  few_roundings:
    types: {T: [bfloat16]}
    checker: few_roundings.within_five_roundings
    inputs: {x: {range: [0, 1], multiple_of: 0.25}, bias: {range: [0, 1], multiple_of: 0.25}}
