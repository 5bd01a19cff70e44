# x[::-2], with the end of INT_MIN that the standard recommends for an axis whose length is not known ahead.
format: 1
pattern: every_other_backward
variations: false
graph: |
  y = Slice(x, last, lowest_end, front, step)
  sizes = Shape(x)
inputs:
  x: {shape: [5, 2]}
  last: {value: [-1]}
  lowest_end: {value: [min]}
  front: {value: [0]}
  step: {value: [-2]}
typed: {last: int64, lowest_end: int64, front: int64, step: int64}
types: {T: [float32]}
values: [ordinary]
