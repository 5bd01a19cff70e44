# The Tanh form of GELU becomes one operator. onnxruntime fuses it only where another node reads it, hence the Neg.
format: 1
pattern: gelu_tanh
graph: |
  cubed = Pow(x, three)
  term = Mul(cubed, coefficient)
  series = Add(x, term)
  scaled = Mul(series, slope)
  bent = Tanh(scaled)
  gate = Add(bent, one)
  halved = Mul(x, half)
  gelu = Mul(halved, gate)
  y = Neg(gelu)
inputs:
  x: {shapes: any}
  three: {value: 3}
  coefficient: {value: 0.044715}
  slope: {value: 0.7978845608028654}
  one: {value: 1}
  half: {value: 0.5}
focus: {T: [float32, float16, float64]}
values: [ordinary, simple]
scenarios:
  few_roundings:
    types: {T: [bfloat16]}
    checker: few_roundings.within_five_roundings
    values: [ordinary]
    inputs: {x: {range: [2, 4], multiple_of: 0.25}}
