# PyTorch's x.size(-1) is a Slice of the shape, squeezed. Here it gives the last index, and a new shape built on the
# old one.
format: 1
pattern: last_size_as_scalar
opsets: [15]
variations: false
graph: |
  sizes = Shape(x)
  listed = Slice(sizes, last, far)
  size = Squeeze(listed, front)
  index = Sub(size, one)
  column = Gather<axis = -1>(x, index)
  target = Concat<axis = 0>(sizes, unit)
  scaled = Mul(x, gain)
  y = Reshape(scaled, target)
  z = Reshape(column, last)
inputs:
  x: {shape: [2, 3, 4]}
  gain: {value: 0.5}
  last: {value: [-1]}
  far: {value: [9223372036854775807]}
  front: {value: [0]}
  one: {value: 1}
  unit: {value: [1]}
typed: {last: int64, far: int64, front: int64, one: int64, unit: int64}
types: {T: [float32]}
values: [ordinary]
