# A Quantize moves before a MaxPool. That keeps the maxima, but not their places, since unlike values become equal.
format: 1
pattern: maxpool_quantize
opsets: [19]
variations: false
graph: |
  pooled, indices = MaxPool<kernel_shape = [2], strides = [2]>(x)
  y = QuantizeLinear(pooled, scale, zero)
inputs:
  x: {value: [[[1.1, 1.2, 5, 3, 300, 400]]], supply: runtime}
  scale: {value: 1}
  zero: {value: 0}
typed: {x: float32, scale: float32, zero: uint8}
values: [ordinary]
