# The Erf form of GELU becomes one operator, which then takes in the bias before it.
format: 1
pattern: bias_gelu_erf
graph: |
  biased = Add(x, bias)
  scaled = Div(biased, root_two)
  error = Erf(scaled)
  gate = Add(error, one)
  gated = Mul(biased, gate)
  y = Mul(gated, half)
inputs:
  x: {shape: [2, 5, 5]}
  bias: {shape: [5], range: [-1, 1], supply: constant}
  root_two: {value: 1.4142135623730951}
  one: {value: 1}
  half: {value: 0.5}
focus: {T: [float32, float16, float64]}
values: [ordinary]
scenarios:
  wide_bias:
    inputs: {x: {shape: [2, 5, 1]}}
  few_roundings:
    types: {T: [bfloat16]}
    checker: few_roundings.within_five_roundings
    inputs: {x: {range: [2, 4], multiple_of: 0.25}, bias: {range: [0, 1], multiple_of: 0.25}}
