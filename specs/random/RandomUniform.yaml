format: 1
op: RandomUniform
versions: [1, 22]
reference: random_continuous.uniform
checker: random_continuous.is_uniform
accuracy: arithmetic
dtype_attributes: {dtype: T}
attributes: {shape: [23, 29], dtype: auto, low: 2, high: 5}
scenarios:
  large:  # enough elements to tell a scale that is a tenth off
    types: {T: schema}
    attributes: {shape: [127, 157], low: -1, high: 3}
  defaults:
    attributes: {shape: [127, 157], dtype: null, low: null, high: null}
  defaults_of_each_type:
    types: {T: schema}
    attributes: {shape: [61, 67], low: null, high: null}
  ranges:  # each boundary alone; below zero; across it; narrow and far from it; tiny; wider than the largest float32
    attributes: {shape: [61, 67]}
    combine: zip
    vary:
      low: [null, 0.5, -7, -1, 1000, 0, -3.0e+38]
      high: [6, null, -3, 1, 1000.25, 1.0e-20, 3.0e+38]
  no_range:  # advisory
    combine: zip
    vary:
      low: [3, 5]
      high: [3, 2]
  seeds:  # the text promises no particular values for a seed, so each gives just another sample
    attributes: {shape: [61, 67]}
    vary:
      seed: [0, 1, 0.5, -3, 1.0e+10]
  shapes:  # zero lies outside the distribution, so that one element can be wrong
    attributes: {low: 2, high: 5}
    vary:
      shape: [[], [1], [1031], [2, 3, 37, 35], [2, 1, 2, 3, 1, 2], [0], [2, 0, 3]]
  real_sizes:
    costly: true
    attributes: {shape: [9, 67, 131]}
