format: 1
op: RandomNormalLike
versions: [1, 22]
reference: random_continuous.normal_like
checker: random_continuous.is_normal
accuracy: arithmetic
dtype_attributes: {dtype: T2}
inputs:
  input: {shapes: any}
attributes: {mean: 50, scale: 0.5}  # zero lies outside the distribution, so that one element can be wrong
values: [ordinary]
scenarios:
  converted:  # the input's values play no part
    inputs: {input: {shape: [23, 29]}}
    types: {T1: schema, T2: schema}
    attributes: {dtype: auto, mean: 12, scale: 0.5}
    values: [specials]
  same_type_named:
    inputs: {input: {shape: [23, 29]}}
    types: {T1: [float64], T2: [float64]}
    attributes: {dtype: auto}
  large:  # enough elements to tell a scale that is a tenth off
    inputs: {input: {shape: [127, 157]}}
    types: {T1: schema, T2: schema}
    attributes: {mean: -1, scale: 2}
  defaults:
    inputs: {input: {shape: [127, 157]}}
    attributes: {mean: null, scale: null}
  parameters:  # each alone; a scale that is not its own square; narrow and far from zero; tiny; huge
    inputs: {input: {shape: [61, 67]}}
    combine: zip
    vary:
      mean: [null, 2, -7, 1000, 0, 0]
      scale: [3, null, 0.25, 0.01, 1.0e-20, 1.0e+30]
  no_spread:  # advisory
    inputs: {input: {shape: [23, 29]}}
    combine: zip
    vary:
      scale: [0, -1]
  seeds:  # the text promises no particular values for a seed, so each gives just another sample
    inputs: {input: {shape: [61, 67]}}
    vary:
      seed: [0, 1, 0.5, -3, 1.0e+10]
