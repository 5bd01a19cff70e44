format: 1
op: RandomNormal
versions: [1, 22]
reference: random_continuous.normal
checker: random_continuous.is_normal
accuracy: arithmetic
dtype_attributes: {dtype: T}
attributes: {shape: [23, 29], dtype: auto, mean: 12, scale: 0.5}
scenarios:
  large:  # enough elements to tell a scale that is a tenth off
    types: {T: schema}
    attributes: {shape: [127, 157], mean: -1, scale: 2}
  defaults:
    attributes: {shape: [127, 157], dtype: null, mean: null, scale: null}
  defaults_of_each_type:
    types: {T: schema}
    attributes: {shape: [61, 67], mean: null, scale: null}
  parameters:  # each alone; a scale that is not its own square; narrow and far from zero; tiny; huge
    attributes: {shape: [61, 67]}
    combine: zip
    vary:
      mean: [null, 2, -7, 1000, 0, 0]
      scale: [3, null, 0.25, 0.01, 1.0e-20, 1.0e+30]
  no_spread:  # advisory
    combine: zip
    vary:
      scale: [0, -1]
  seeds:  # the text promises no particular values for a seed, so each gives just another sample
    attributes: {shape: [61, 67]}
    vary:
      seed: [0, 1, 0.5, -3, 1.0e+10]
  shapes:  # zero lies outside the distribution, so that one element can be wrong
    attributes: {mean: 50, scale: 0.5}
    vary:
      shape: [[], [1], [1031], [2, 3, 37, 35], [2, 1, 2, 3, 1, 2], [0], [2, 0, 3]]
  real_sizes:
    costly: true
    attributes: {shape: [9, 67, 131]}
