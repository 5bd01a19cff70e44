format: 1
op: Bernoulli
versions: [15, 22]
reference: random_discrete.bernoulli
checker: random_discrete.is_bernoulli_either_way
accuracy: exact
dtype_attributes: {dtype: T2}
inputs:
  input: {shapes: any, range: [0, 1]}
values: [ordinary]
scenarios:
  converted:
    inputs: {input: {shape: [23, 29]}}
    types: {T1: schema, T2: schema}
    attributes: {dtype: auto}
  large:
    inputs: {input: {shape: [127, 157]}}
    types: {T1: schema, T2: schema}
  fair:  # the text and the function body agree, and equal rows show best
    inputs: {input: {shape: [127, 157], range: [0.5, 0.5]}}
  rare:
    inputs: {input: {shape: [127, 157], range: [0.02, 0.02]}}
  certain:  # 0 and 1, and nothing between
    inputs: {input: {shape: [23, 29], multiple_of: 1}}
    types: {T1: schema, T2: schema}
  few:
    inputs: {input: {shape: [1]}}
    types: {T1: [float32], T2: [int32]}
    attributes: {dtype: auto}
    vary:
      input: [[], [2, 1, 2, 3, 1, 2], [0]]
  seeds:  # the text promises no particular values for a seed, so each gives just another sample
    inputs: {input: {shape: [61, 67]}}
    vary:
      seed: [0, 1, 0.5, -3, 1.0e+10]
  as_the_text_has_it:
    advisory: the text gives 1 with probability p, and the function body with probability 1 - p
    checker: random_discrete.is_bernoulli
    inputs: {input: {shape: [23, 29]}}
    types: {T1: schema, T2: schema}
