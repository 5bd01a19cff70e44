# The Tanh form of GELU with x taken out of the cubic, as some transformers write it. It becomes one operator, with its
# bias.
format: 1
pattern: gelu_tanh_factored
variations: false
graph: |
  biased = Add(x, bias)
  term = Mul(biased, coefficient)
  square = Mul(term, biased)
  series = Add(square, one)
  sloped = Mul(biased, slope)
  scaled = Mul(sloped, series)
  bent = Tanh(scaled)
  gate = Add(bent, one)
  halved = Mul(biased, half)
  gelu = Mul(halved, gate)
  y = Neg(gelu)
inputs:
  x: {shape: [2, 3, 4], range: [-1, 2]}
  bias: {shape: [4], range: [-1, 1], supply: constant}
  coefficient: {value: 0.044715}
  one: {value: 1}
  slope: {value: 0.7978845608028654}
  half: {value: 0.5}
types: {T: [float32]}
values: [ordinary]
