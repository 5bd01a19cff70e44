# A normalised sequence is scaled by a style, and the style is joined to each of its steps, whose number Shape gives.
format: 1
pattern: adaptive_layer_norm
opsets: [20]
variations: false
graph: |
  normal = LayerNormalization(x, scale)
  styled = Mul(normal, gain)
  sizes = Shape(normal)
  steps = Slice(sizes, zero, two)
  target = Concat<axis = 0>(steps, one)
  style = Slice(voice, zero, two, last)
  spread = Expand(style, target)
  y = Concat<axis = -1>(styled, spread)
inputs:
  x: {shape: [2, 3, 4]}
  scale: {shape: [4], supply: constant}
  gain: {shape: [2, 1, 4]}
  voice: {shape: [2, 1, 4]}
  zero: {value: [0]}
  one: {value: [1]}
  two: {value: [2]}
  last: {value: [-1]}
typed: {zero: int64, one: int64, two: int64, last: int64}
types: {T: [float32]}
values: [ordinary]
