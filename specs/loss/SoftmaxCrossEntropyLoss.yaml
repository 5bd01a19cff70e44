format: 1
op: SoftmaxCrossEntropyLoss
versions: [12, 13]
reference:
  12: loss.softmax_cross_entropy_12
  13: loss.softmax_cross_entropy
accuracy: transcendental
inputs:
  scores: {shape: [3, 5, 4], range: [-3, 3]}
  labels: {shape: [3, 4], range: [0, 4], values: [ordinary]}
  weights: {shape: [5], range: [0.25, 3], values: [ordinary]}
values: [ordinary, offset, wide, masked, sparse_nan]
vary:
  reduction: [none, sum]
enums: {reduction: [none, sum, mean]}
free: |
  need(rank >= 2)
  labels = ranged((first[0], *first[2:]), 0, first[1] - 1)
  weights, ignore_index, outputs = maybe(first[1:2]), maybe(between(-1, 1)), between(1, 2)
scenarios:
  unweighted:
    inputs: {weights: null}
    types: {T: schema, Tind: [int64]}
    values: [ordinary]
    vary:
      reduction: [none, sum, mean]
  ignored_class:
    inputs: {labels: {value: [[0, 2, 4, 1], [2, 2, 0, 3], [4, 0, 1, 2]], supply: runtime}}
    attributes: {ignore_index: 2}
    values: [ordinary]
    vary:
      reduction: [none, sum]
      ignore_index: [0, 4]
  ignored_unweighted:
    inputs: {labels: {value: [[0, 2, 4, -1], [-1, 2, 0, 3], [4, 0, 1, -1]], supply: runtime}, weights: null}
    attributes: {ignore_index: -1}
    values: [ordinary]
    vary:
      reduction: [none, sum]
  ignored_below_the_classes:
    inputs: {labels: {value: [[0, -100, 4, 1], [-100, -100, 0, 3], [4, 0, 1, -100]], supply: runtime}}
    attributes: {ignore_index: -100}
    types: {T: schema, Tind: schema}
    values: [ordinary]
    vary:
      reduction: [none, sum]
  ignored_above_the_classes:
    inputs: {labels: {value: [[0, 255, 4, 1], [255, 2, 0, 3], [4, 0, 1, 255]], supply: runtime}}
    attributes: {ignore_index: 255}
    values: [ordinary]
    vary:
      reduction: [none]
  nothing_ignored:  # the low bits of the second are a class
    attributes: {ignore_index: -1}
    types: {T: [float32], Tind: schema}
    values: [ordinary]
    vary:
      ignore_index: [4294967297]
  everything_ignored:
    inputs: {scores: {shape: [2, 5]}, labels: {value: [7, 7], supply: runtime}}
    attributes: {ignore_index: 7}
    values: [ordinary]
    vary:
      reduction: [none, sum]
  zero_and_negative_weights:
    inputs: {weights: {value: [0, 2, -0.5, 0, 3]}}
    values: [ordinary]
    vary:
      reduction: [none]
  log_prob:  # neither weighted nor reduced, and whole for an ignored sample too
    inputs: {labels: {value: [[0, 2, 4, -1], [-1, 2, 0, 3], [4, 0, 1, -1]], supply: runtime}}
    attributes: {ignore_index: -1}
    outputs: [output, log_prob]
    types: {T: schema, Tind: [int64]}
    vary:
      reduction: [none]
  unread_values:  # an ignored sample's NaN, and the -inf of a masked class
    inputs:
      scores: {value: [[1, -1.5, -inf], [nan, 2, 1], [-0.25, -inf, 0.5]], supply: runtime}
      labels: {value: [1, -1, 0], supply: runtime}
      weights: {shape: [3]}
    attributes: {ignore_index: -1}
    values: [ordinary]
    vary:
      reduction: [none, sum]
  shapes:
    inputs: {labels: {range: [0, 0]}}
    outputs: [output, log_prob]
    values: [ordinary]
    combine: zip
    vary:
      scores: [[1, 3], [3, 1], [1, 3, 1], [0, 3]]
      labels: [[1], [3], [1, 1], [0]]
      weights: [[3], [1], null, null]
      reduction: [none, null, none, sum]
  ranks:
    outputs: [output, log_prob]
    values: [ordinary, offset]
    combine: zip
    vary:
      scores: [[19, 5], [19, 5], [2, 5, 5, 5], [2, 5, 2, 1, 3, 2], [2, 5, 2, 1, 3, 2], [2, 5, 1031]]
      labels: [[19], [19], [2, 5, 5], [2, 2, 1, 3, 2], [2, 2, 1, 3, 2], [2, 1031]]
      reduction: [none, null, none, none, null, sum]
  many_classes:
    inputs: {scores: {shape: [3, 1031]}, labels: {shape: [3], range: [256, 1030]}, weights: {shape: [1031]}}
    attributes: {reduction: none}
    values: [ordinary]
  real_sizes:
    costly: true
    inputs: {labels: {range: [0, 1030]}, weights: {shape: [1031]}}
    values: [ordinary]
    combine: zip
    vary:
      scores: [[67, 1031], [9, 1031, 9]]
      labels: [[67], [9, 9]]
      reduction: [none, null]
