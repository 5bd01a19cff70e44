# The normalisation is folded into the columns of the weights, and the two become Gemm.
format: 1
pattern: matmul_batchnorm
graph: |
  product = MatMul(x, w)
  y = BatchNormalization<epsilon = $epsilon>(product, scale, shift, mean, variance)
inputs:
  x: {shape: [4, 3]}
  w: {shape: [3, 4], supply: constant}
  scale: {shape: [4], supply: constant}
  shift: {shape: [4], supply: constant}
  mean: {shape: [4], supply: constant}
  variance: {shape: [4], range: [0.1, 4], supply: constant}
attributes: {epsilon: 0.5}
focus: {T: [float32, float16, float64]}
values: [ordinary]
scenarios:
  default_epsilon:
    attributes: {epsilon: null}
  batched:  # the channels are now the rows
    inputs: {x: {shape: [2, 4, 3]}}
  few_roundings:
    types: {T: [bfloat16]}
    checker: few_roundings.within_five_roundings
    inputs:
      x: {range: [1, 2], multiple_of: 0.5}
      w: {range: [1, 2], multiple_of: 0.5}
      scale: {range: [1, 2], multiple_of: 0.5}
      shift: {range: [1, 2], multiple_of: 0.5}
      mean: {range: [-1, 0], multiple_of: 0.5}
      variance: {value: [0.5, 3.5, 3.5, 0.5]}
  mixed_types:
    typed: {scale: float16, shift: float16}
    types: {T: [float32]}
