# The normalisation is folded into the weights across a Transpose, which may put another axis in the channels' place.
format: 1
pattern: matmul_transpose_batchnorm
graph: |
  product = MatMul(x, w)
  moved = Transpose<perm = $perm>(product)
  y = BatchNormalization<epsilon = 0.5>(moved, scale, shift, mean, variance)
inputs:
  x: {shape: [3, 2]}
  w: {shape: [2, 3], supply: constant}
  scale: {value: [2, -0.5, 3]}
  shift: {value: [1, 0.25, -2]}
  mean: {value: [-1, 3, 0.5]}
  variance: {value: [0.5, 2, 3.5]}
attributes: {perm: [1, 0]}
focus: {T: [float32]}
values: [ordinary]
scenarios:
  channels_last:
    inputs: {x: {shape: [2, 3, 2]}}
    attributes: {perm: [0, 2, 1]}
  few_roundings:
    types: {T: [bfloat16]}
    checker: few_roundings.within_five_roundings
    inputs:
      x: {range: [1, 2], multiple_of: 0.5}
      w: {range: [1, 2], multiple_of: 0.5}
      scale: {value: [2, 0.5, 3]}
      shift: {value: [1, 0.25, 2]}
      mean: {value: [-1, 0, -0.5]}
      variance: {value: [0.5, 3.5, 3.5]}
