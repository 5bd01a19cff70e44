format: 1
op: Multinomial
versions: [7, 22]
reference: random_discrete.multinomial
checker: random_discrete.is_multinomial
accuracy: exact
dtype_attributes: {dtype: T2}
inputs:
  input: {shape: [3, 5], range: [-2, 2]}
attributes: {sample_size: 401}
values: [ordinary]
scenarios:
  large:
    inputs: {input: {shape: [2, 5]}}
    types: {T1: schema, T2: schema}
    attributes: {dtype: auto, sample_size: 9973}
  once_a_row:  # the default
    inputs: {input: {shape: [2003, 4]}}
    attributes: {sample_size: null}
  equal_rows:  # they are still sampled apart
    inputs: {input: {shape: [31, 6], range: [0, 0]}}
  many_outcomes:  # more than 8 bits can number
    inputs: {input: {shape: [2, 1031], range: [-4, 4]}}
    attributes: {sample_size: 4001}
  logits:
    inputs: {input: {value: [[0.7, 0.2, 0.1]], supply: runtime}}  # they only look like probabilities
    attributes: {sample_size: 4001}
    vary:
      input:
        - [[-inf, 0, -inf, 1, -inf], [2, -inf, -inf, -inf, -inf], [-inf, -inf, -inf, -inf, -3]]  # masked outcomes
        - [[4097, 4099, 4098], [-4097, -4099, -4098]]  # exp overflows and underflows
        - [[0, 200, 0], [-200, -200, 0]]               # all but certain
  not_normalisable:  # advisory
    inputs: {input: {value: [[-inf, -inf, -inf]], supply: runtime}}
    vary:
      input: [[[0, inf, 1]], [[0, nan, 1]]]
  sizes:
    combine: zip
    vary:
      input: [[1, 1], [4, 1], [1, 2], [0, 3], [2, 3]]
      sample_size: [1, 7, 1, 5, 0]
  seeds:  # the text promises no particular values for a seed, so each gives just another sample
    vary:
      seed: [0, 1, 0.5, -3, 1.0e+10]
  real_sizes:
    costly: true
    inputs: {input: {shape: [67, 1031]}}
    values: [ordinary]
