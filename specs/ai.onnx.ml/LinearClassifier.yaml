format: 1
op: LinearClassifier
domain: ai.onnx.ml
versions: [1]
reference: ml_linear.linear_classifier
accuracy: dot
any_shape: [X]
types: {T2: [int64]}
inputs:
  X: {shapes: [[29, 7], [1, 7], [0, 7], [7]]}
attributes_by: {function: ml_examples.linear_classes, features: 7, results: 4}  # ONNX's inference needs intercepts
values: [ordinary, simple, wide, sparse_nan, sparse_large]
enums: {post_transform: [NONE, SOFTMAX, LOGISTIC, SOFTMAX_ZERO, PROBIT], multi_class: [0, 1], classlabels_strings: []}
free: |
  need(rank == 2)
  classlabels_ints = shuffled(list(range(between(2, 5))))
  coefficients = many(len(classlabels_ints) * first[1], -3, 3)
  intercepts = many(len(classlabels_ints), -3, 3)
scenarios:
  strings:
    types: {T2: [string]}
    attributes: {classlabels_ints: null, classlabels_strings: [dog, "", "\xe9", cat]}
    values: [ordinary]
  wide_labels:
    attributes: {classlabels_ints: [max, 4294967297, min, 9007199254740993], post_transform: NONE, multi_class: 0}
    values: [ordinary]
  symmetric:  # both orders of the weights give the same model
    inputs: {X: {shape: [29, 3]}}
    attributes: {coefficients: [1.5, -0.3, 2, -0.3, 0.7, -1.1, 2, -1.1, -0.6], intercepts: [0.1, -0.2, 0.3], classlabels_ints: [5, 3, 9]}
  all_negative:  # the top class need not have a positive score
    attributes: {intercepts: [-30, -31, -29.5, -30.5]}
    values: [ordinary]
  two_classes:
    attributes_by: {results: 2}
    values: [ordinary]
  two_classes_of_one_score:
    accuracy: transcendental
    attributes_by: {results: 1}
    attributes: {classlabels_ints: [4, 9], post_transform: LOGISTIC}
    values: [ordinary]
    vary:
      post_transform: [NONE]
  transforms:
    accuracy: transcendental
    attributes: {post_transform: SOFTMAX}
    values: [ordinary, wide]
    vary:
      post_transform: [LOGISTIC, SOFTMAX_ZERO]
      multi_class: [1]
  transforms_of_two_classes:
    accuracy: transcendental
    attributes_by: {results: 2}
    attributes: {post_transform: LOGISTIC}
    values: [ordinary]
    vary:
      post_transform: [SOFTMAX]
  probit:
    accuracy: transcendental
    inputs: {X: {shape: [29, 7], range: [-1, 1]}}
    attributes_by: {size: 0.06}
    attributes: {post_transform: PROBIT, intercepts: [0.45, 0.5, 0.55, 0.5]}
    values: [ordinary]
  as_exported:
    advisory: the text does not say that the weights are listed class by class, as exporters list them
    checker: ml_examples.as_exporters_mean
    values: [ordinary]
  real_sizes:
    costly: true
    inputs: {X: {shapes: [[67, 1031], [1, 1031]]}}
    attributes_by: {features: 1031, results: 10, size: 2, whole: true}
    values: [ordinary, exact_sums]
