format: 1
op: Dropout
versions: [7, 10, 12, 13, 22]
reference:
  7: dropout.dropout_in_test_mode
  12: dropout.dropout_12
  22: dropout.dropout
accuracy: copy
inputs:
  data: {shapes: any}
attributes: {ratio: 0.25, training_mode: false}
values: [ordinary, specials, subnormals]
scenarios:
  ratios:  # in inference mode the ratio is ignored, and so is the seed
    attributes: {training_mode: null}
    values: [ordinary]
    vary:
      ratio: [null, 0, 0.875]
      seed: [7]
  mask:  # all ones, for an element that is zero too
    since: 12
    inputs: {data: {shape: [23, 29]}}
    outputs: [output, mask]
    values: [specials]
    vary:
      data: [[], [2, 0, 3]]
      training_mode: [null]
  training_with_nothing_dropped:
    since: 12
    accuracy: exact
    attributes: {ratio: 0, training_mode: true}
    outputs: [output, mask]
    types: {T: schema, T1: [float32]}
    values: [ordinary, specials]
  training_with_a_seed:
    since: 12
    accuracy: exact
    attributes: {ratio: 0, training_mode: true, seed: 7}
    types: {T: [float32], T1: schema}
    values: [ordinary]
  training:
    since: 12
    checker: dropout.is_random_dropout
    attributes: {ratio: 0.75, training_mode: true}
    outputs: [output, mask]
    types: {T: schema, T1: [float32]}
    values: [ordinary, specials]
  training_ratio_types:
    since: 12
    checker: dropout.is_random_dropout
    attributes: {ratio: 0.75, training_mode: true}
    types: {T: [float32], T1: schema}
    values: [ordinary]
  training_rounded:  # the scale is not a power of two, so it is rounded
    since: 12
    checker: dropout.is_random_dropout
    attributes: {ratio: 0.3, training_mode: true}
    types: {T: [float32, float64, float16, bfloat16], T1: [float32, float64, float16, bfloat16]}
    values: [ordinary]
  training_large:  # enough elements to tell a ratio that is a few hundredths off
    since: 12
    checker: dropout.is_random_dropout
    inputs: {data: {shape: [127, 157]}}
    attributes: {ratio: 0.3, training_mode: true}
    values: [ordinary]
    combine: zip
    vary:
      ratio: [0.3, null, 0.02, 0.99, 0.5]
      seed: [null, null, 0, -1, 4294967297]
  training_shapes:
    since: 12
    checker: dropout.is_random_dropout
    attributes: {ratio: 0.5, training_mode: true}
    outputs: [output, mask]
    values: [ordinary]
    combine: zip
    vary:
      data: [[], [2, 0, 3], [2, 3, 37, 35]]
