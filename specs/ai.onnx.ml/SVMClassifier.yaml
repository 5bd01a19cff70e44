format: 1
op: SVMClassifier
domain: ai.onnx.ml
versions: [1]
reference: ml_linear.svm_classifier  # the text decides none of its cases
accuracy: transcendental
any_shape: [X]
types: {T2: [int64]}
inputs:
  X: {shapes: [[29, 7], [1, 7], [7]], range: [-2, 2]}
attributes_by: {function: ml_examples.support_classes, features: 7, counts: [2, 1, 3, 2]}
attributes: {kernel_type: RBF, kernel_params: [0.05, 0, 0]}
values: [ordinary]
enums:
  kernel_type: [LINEAR, POLY, RBF, SIGMOID]
  post_transform: [NONE, SOFTMAX, LOGISTIC, SOFTMAX_ZERO, PROBIT]
  classlabels_strings: []
scenarios:
  kernels:
    combine: zip
    vary:
      kernel_type: [LINEAR, POLY, SIGMOID]
      kernel_params: [[0, 0, 0], [0.2, 0.5, 3], [0.2, -0.5, 0]]
  strings:
    types: {T1: [float32], T2: [string]}
    attributes: {classlabels_ints: null, classlabels_strings: [dog, "", "\xe9", cat]}
  two_classes:
    attributes_by: {counts: [3, 2]}
  probabilities:
    attributes_by: {probabilities: true}
    vary:
      post_transform: [NONE, PROBIT]
  probabilities_of_two_classes:
    attributes_by: {counts: [3, 2], probabilities: true}
  transforms:
    vary:
      post_transform: [SOFTMAX, LOGISTIC, SOFTMAX_ZERO]
  real_sizes:
    costly: true
    inputs: {X: {shape: [131, 503]}}
    attributes_by: {features: 503, counts: [12, 9, 16]}
    attributes: {kernel_params: [0.001, 0, 0]}
