format: 1
op: ArrayFeatureExtractor
domain: ai.onnx.ml
versions: [1]
reference: ml_features.array_feature_extractor
accuracy: copy
any_shape: [X, Y]
inputs:
  X: {shapes: [[5, 29], [29], [1, 29], [2, 3, 29], [2, 1, 3, 29], [0, 29], [3, 1031]]}
  Y: {value: [28, 0, 7, 7, 3]}
values: [ordinary, specials, neighbours]
free: |
  need(rank >= 1)
  need(first[-1] >= 1)
  Y = many(size(), 0, first[-1] - 1)
scenarios:
  indices:
    vary:
      Y: [[0], [28], [2, 1, 0], [4, 4, 4, 4], []]
  more_than_the_axis:
    inputs: {X: {shape: [3, 4]}, Y: {shape: [37], range: [0, 3], values: [ordinary]}}
  one_column:
    inputs: {X: {shape: [6, 1]}, Y: {value: [0, 0]}}
  labels:  # as exporters turn the positions of classes into their labels
    types: {T: [int64, string]}
    inputs: {X: {shape: [4], supply: constant}, Y: {shape: [9], range: [0, 3], values: [ordinary]}}
  indices_of_other_ranks:
    vary:
      Y: [3, [[1], [5], [2]], [[1, 2, 3]]]
    attributes: {Y: [[1, 2], [3, 4]]}
  real_sizes:
    costly: true
    inputs: {X: {shape: [67, 1031]}, Y: {shape: [515], range: [0, 1030]}}
    values: [ordinary]
