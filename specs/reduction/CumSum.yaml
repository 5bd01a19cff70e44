format: 1
op: CumSum
versions: [11, 14]
reference: cumulative.cum_sum
accuracy: dot
inputs:
  x: {shapes: any}
  axis: {value: 0}
values: [ordinary, exact_sums, sparse_large, sparse_nan, sparse_infinities]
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
    values: [ordinary, exact_sums]
    inputs: {x: {shape: [2, 4099], dtypes: [float32, float16, int32]}}
    attributes: {axis: 1}
  absorbed:  # an exclusive sum that is taken as the inclusive one less x loses what came before a large element
    inputs:
      x: {value: [1, 2, 1.0e+30, inf, 3], dtypes: [float32, float64], supply: runtime}
    attributes: {exclusive: 1}
  real_sizes:
    costly: true
    values: [exact_sums]
    combine: zip
    vary:
      x: [[2, 70001], [1031, 67]]
      axis: [1, 0]
