format: 1
op: RandomUniformLike
versions: [1, 22]
reference: random_continuous.uniform_like
checker: random_continuous.is_uniform
accuracy: arithmetic
dtype_attributes: {dtype: T2}
inputs:
  input: {shapes: any}
attributes: {low: 2, high: 5}  # zero lies outside the distribution, so that one element can be wrong
values: [ordinary]
scenarios:
  converted:  # the input's values play no part
    inputs: {input: {shape: [23, 29]}}
    types: {T1: schema, T2: schema}
    attributes: {dtype: auto, low: 2, high: 5}
    values: [specials]
  same_type_named:
    inputs: {input: {shape: [23, 29]}}
    types: {T1: [float64], T2: [float64]}
    attributes: {dtype: auto}
  large:  # enough elements to tell a scale that is a tenth off
    inputs: {input: {shape: [127, 157]}}
    types: {T1: schema, T2: schema}
    attributes: {low: -1, high: 3}
  defaults:
    inputs: {input: {shape: [127, 157]}}
    attributes: {low: null, high: null}
  ranges:  # each boundary alone; below zero; across it; narrow and far from it; tiny; wider than the largest float32
    inputs: {input: {shape: [61, 67]}}
    combine: zip
    vary:
      low: [null, 0.5, -7, -1, 1000, 0, -3.0e+38]
      high: [6, null, -3, 1, 1000.25, 1.0e-20, 3.0e+38]
  no_range:  # advisory
    inputs: {input: {shape: [23, 29]}}
    combine: zip
    vary:
      low: [3, 5]
      high: [3, 2]
  seeds:  # the text promises no particular values for a seed, so each gives just another sample
    inputs: {input: {shape: [61, 67]}}
    vary:
      seed: [0, 1, 0.5, -3, 1.0e+10]
