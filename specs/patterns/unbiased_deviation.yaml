# PyTorch's std of joined features. The variance is corrected by n / (n - 1), and n is read from the shape.
format: 1
pattern: unbiased_deviation
opsets: [20]
variations: false
graph: |
  joined = Concat<axis = 1>(x, pitch)
  mean = ReduceMean(joined, time)
  centred = Sub(joined, mean)
  squared = Mul(centred, centred)
  biased = ReduceMean(squared, time)
  sizes = Shape(joined)
  lengths = Cast<to = 1>(sizes)
  count = Gather(lengths, time)
  fewer = Sub(count, one)
  total = Mul(biased, count)
  variance = Div(total, fewer)
  y = Sqrt(variance)
inputs:
  x: {shape: [1, 2, 5]}
  pitch: {shape: [1, 1, 5]}
  one: {value: 1}
  time: {value: [2]}
typed: {time: int64}
types: {T: [float32]}
values: [ordinary]
