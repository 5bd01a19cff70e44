format: 1
op: LogCumSumExp
versions: [29]
reference: cumulative.log_cum_sum_exp
accuracy: transcendental
inputs:
  X: {shapes: any}
values: [ordinary, offset, wide, masked, sparse_nan, sparse_infinities, extremes]
free: |
  axis = maybe(an_axis())
scenarios:
  axes:
    inputs: {X: {shape: [3, 4, 1, 5]}}
    vary:
      axis: [0, 1, 2, 3, -1, -4]
  short_prefixes:  # each order of NaN, the infinities and numbers
    values: [specials, infinities, nan, masked]
    inputs: {X: {shape: [131, 3], dtypes: schema}}
    attributes: {axis: 1}
  rules_in_order:
    inputs:
      X:
        value: [[-inf, -inf, 1, inf, -inf, nan, inf], [inf, inf, 2, -inf, nan, -inf, 0]]
        dtypes: schema
        supply: runtime
    attributes: {axis: -1}
  rising:  # one shift by the row's max is not stable: the early prefixes underflow
    inputs:
      X: {value: [-2000, -1999, -100, 0, 100, 2000, 2000], dtypes: schema, supply: runtime}
  long:  # an accumulator of 16 bits stops growing
    values: [ordinary]
    inputs: {X: {shape: [2, 4099], range: [-1, 1], dtypes: schema}}
    attributes: {axis: 1}
  empty_axis:
    inputs: {X: {shape: [2, 0]}}
    attributes: {axis: 1}
