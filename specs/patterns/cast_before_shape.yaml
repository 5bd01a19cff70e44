# A Cast that only Shape reads is removed, and arithmetic on sizes is done ahead of time. Its division must still
# truncate.
format: 1
pattern: cast_before_shape
variations: false
graph: |
  narrow = Cast<to = 6>(x)
  sizes = Shape(narrow)
  width = Gather(sizes, last)
  count = Size(x)
  spare = Sub(width, count)
  quotient = Div(spare, divisor)
  rows = Add(quotient, offset)
  listed = Unsqueeze(rows, front)
  target = Concat<axis = 0>(listed, rest)
  y = Reshape(x, target)
inputs:
  x: {shape: [3, 4]}
  last: {value: -1}
  divisor: {value: 3}
  offset: {value: 4}
  front: {value: [0]}
  rest: {value: [-1]}
typed: {last: int64, divisor: int64, offset: int64, front: int64, rest: int64}
types: {T: [float32]}
values: [ordinary]
