# Log of Softmax becomes LogSoftmax. The default axis, and what an axis means, change at opset 13.
format: 1
pattern: log_of_softmax
opsets: [12, 17]
graph: |
  shares = Softmax<axis = $axis>(x)
  y = Log(shares)
inputs:
  x: {shape: [3, 4, 5]}
focus: {T: [float32, float16]}
values: [ordinary, offset]
scenarios:
  axes:
    combine: zip
    vary:
      axis: [0, -2]
  few_roundings:
    since: 17
    types: {T: [bfloat16]}
    checker: few_roundings.within_five_roundings
    values: [ordinary]
    inputs: {x: {range: [0, 1], multiple_of: 0.25}}
