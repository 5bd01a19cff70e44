# The first half of BERT's feed-forward layer, with the constants of its GELU in nodes.
format: 1
pattern: bert_feed_forward
opsets: [11]
variations: false
graph: |
  shifted = Add(x, shift)
  product = MatMul(shifted, w)
  hidden = Add(bias, product)
  root_two = Constant<value = float {1.4142135}>()
  scaled = Div(hidden, root_two)
  bent = Erf(scaled)
  one = Constant<value = float {1.0}>()
  gate = Add(bent, one)
  gated = Mul(hidden, gate)
  half = Constant<value = float {0.5}>()
  y = Mul(gated, half)
inputs:
  x: {shape: [2, 3, 4], range: [-1, 1]}
  shift: {shape: [4], range: [-1, 1], supply: constant}
  w: {shape: [4, 6], range: [-1, 1], supply: constant}
  bias: {shape: [6], range: [-1, 1], supply: constant}
types: {T: [float32]}
values: [ordinary]
