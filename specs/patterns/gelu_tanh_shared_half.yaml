# The Tanh form of GELU may become one operator only if the half of x is kept for its other reader.
format: 1
pattern: gelu_tanh_shared_half
variations: false
graph: |
  cubed = Pow(x, three)
  term = Mul(cubed, coefficient)
  series = Add(x, term)
  scaled = Mul(series, slope)
  bent = Tanh(scaled)
  gate = Add(bent, one)
  halved = Mul(x, half)
  gelu = Mul(gate, halved)
  y = Neg(gelu)
  kept = Neg(halved)
inputs:
  x: {shape: [3, 7]}
  three: {value: 3}
  coefficient: {value: 0.044715}
  slope: {value: 0.7978845608028654}
  one: {value: 1}
  half: {value: 0.5}
types: {T: [float32]}
values: [ordinary]
