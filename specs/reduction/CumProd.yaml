format: 1
op: CumProd
versions: [26]
reference: cumulative.cum_prod
accuracy: dot
inputs:
  x: {shapes: [[5, 37], [7], [1], [3, 2, 19, 17], [2, 1, 2, 3, 1, 2], [2, 0, 3], [0, 3]]}
  axis: {value: 0}
values: [ordinary, simple, ties, sparse_nan, sparse_infinities]
enums: {exclusive: [0, 1], reverse: [0, 1]}
free: |
  axis = an_axis()
scenarios:
  directions:
    values: [ordinary]
    inputs: {x: {shape: [3, 4, 5]}}
    combine: zip
    vary:
      axis: [1, 2, -1, -2, -3, 1, -1]
      exclusive: [0, 1, 0, 1, 1, null, 1]
      reverse: [0, 0, 1, 1, null, 1, 1]
  exclusive_and_reversed:
    inputs: {x: {shape: [19, 5], dtypes: schema}}
    attributes: {axis: 1, exclusive: 1, reverse: 1}
  short_axes:
    values: [ordinary]
    attributes: {axis: 1, exclusive: 1}
    combine: zip
    vary:
      x: [[3, 1], [3, 0], [3, 0, 2]]
      reverse: [null, null, 1]
  long:
    values: [ordinary]
    inputs: {x: {shape: [3, 263], range: [0.9, 1.1], dtypes: [float32, float64]}}
    attributes: {axis: 1}
  zeros:  # an exclusive product that is taken as the inclusive one over x divides by zero
    inputs:
      x: {value: [2, 3, 0, 5, 7], dtypes: [float32, int32], supply: runtime}
    attributes: {exclusive: 1}
    vary:
      reverse: [1]
  large_integers:  # the products need more digits than float64 has
    inputs:
      x: {value: [94906267, 94906267, 3], dtypes: [int64, uint64], supply: runtime}
  real_sizes:
    costly: true
    inputs: {x: {range: [0.96, 1.04]}}
    values: [ordinary]
    combine: zip
    vary:
      x: [[67, 1031], [9, 67, 11, 13]]
      axis: [1, 1]
