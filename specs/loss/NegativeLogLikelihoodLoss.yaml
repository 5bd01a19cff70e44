format: 1
op: NegativeLogLikelihoodLoss
versions: [12, 13, 22]
reference: loss.negative_log_likelihood
accuracy: dot
inputs:
  input: {shape: [3, 5, 4], range: [-3, 3]}
  target: {shape: [3, 4], range: [0, 4], values: [ordinary]}
  weight: {shape: [5], range: [0.25, 3], values: [ordinary]}
values: [ordinary, exact_sums, masked]
vary:
  reduction: [none, sum]
enums: {reduction: [none, sum, mean]}
free: |
  need(rank >= 2)
  target = ranged((first[0], *first[2:]), 0, first[1] - 1)
  weight, ignore_index = maybe(first[1:2]), maybe(between(-1, 1))
scenarios:
  unweighted:
    inputs: {weight: null}
    types: {T: schema, Tind: [int64]}
    values: [ordinary]
    vary:
      reduction: [none, sum, mean]
  ignored_class:
    inputs: {target: {value: [[0, 2, 4, 1], [2, 2, 0, 3], [4, 0, 1, 2]], supply: runtime}}
    attributes: {ignore_index: 2}
    values: [ordinary]
    vary:
      reduction: [none, sum]
      ignore_index: [0, 4]
  ignored_unweighted:
    inputs: {target: {value: [[0, 2, 4, -1], [-1, 2, 0, 3], [4, 0, 1, -1]], supply: runtime}, weight: null}
    attributes: {ignore_index: -1}
    values: [ordinary]
    vary:
      reduction: [none, sum]
  ignored_below_the_classes:
    inputs: {target: {value: [[0, -100, 4, 1], [-100, -100, 0, 3], [4, 0, 1, -100]], supply: runtime}}
    attributes: {ignore_index: -100}
    types: {T: schema, Tind: schema}
    values: [ordinary]
    vary:
      reduction: [none, sum]
  ignored_above_the_classes:
    inputs: {target: {value: [[0, 255, 4, 1], [255, 2, 0, 3], [4, 0, 1, 255]], supply: runtime}}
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
    inputs: {input: {shape: [2, 5]}, target: {value: [7, 7], supply: runtime}}
    attributes: {ignore_index: 7}
    values: [ordinary]
    vary:
      reduction: [none, sum]
  zero_and_negative_weights:
    inputs: {weight: {value: [0, 2, -0.5, 0, 3]}}
    values: [ordinary]
    vary:
      reduction: [none]
  unread_values:  # another class's, and an ignored sample's, which a product with a mask would let through
    inputs:
      input: {value: [[nan, -1.5, -inf], [nan, nan, -inf], [-0.25, inf, -inf]], supply: runtime}
      target: {value: [1, -1, 0], supply: runtime}
      weight: {shape: [3]}
    attributes: {ignore_index: -1}
    values: [ordinary]
    vary:
      reduction: [none, sum]
  special_values:
    attributes: {reduction: none}
    inputs: {weight: null}
    values: [specials]
  shapes:
    inputs: {target: {range: [0, 0]}}
    values: [ordinary]
    combine: zip
    vary:
      input: [[1, 1], [1, 1, 1], [0, 3], [0, 3], [2, 3, 0]]
      target: [[1], [1, 1], [0], [0], [2, 0]]
      weight: [[1], null, [3], null, null]
      reduction: [none, none, none, sum, null]
  ranks:
    values: [ordinary, exact_sums]
    combine: zip
    vary:
      input: [[19, 5], [19, 5], [2, 5, 5, 5], [2, 5, 2, 1, 3, 2], [2, 5, 2, 1, 3, 2], [2, 5, 1031]]
      target: [[19], [19], [2, 5, 5], [2, 2, 1, 3, 2], [2, 2, 1, 3, 2], [2, 1031]]
      reduction: [none, null, none, none, null, sum]
  many_classes:  # more than float16 can number
    inputs: {input: {shape: [7, 4099]}, target: {shape: [7], range: [2049, 4098]}, weight: {shape: [4099]}}
    attributes: {reduction: none}
    types: {T: [float32, float16], Tind: [int64]}
    values: [ordinary]
  real_sizes:
    costly: true
    inputs: {target: {range: [0, 1030]}, weight: {shape: [1031]}}
    values: [ordinary]
    combine: zip
    vary:
      input: [[67, 1031], [9, 1031, 9]]
      target: [[67], [9, 9]]
      reduction: [none, null]
