format: 1
op: SVMRegressor
domain: ai.onnx.ml
versions: [1]
reference: ml_linear.svm_regressor
accuracy: transcendental
any_shape: [X]
inputs:
  X: {shapes: [[9, 7], [1, 7], [0, 7], [7]], range: [-2, 2]}
attributes_by: {function: ml_examples.support_vectors, features: 7, vectors: 5}
attributes: {rho: [0.3], kernel_type: RBF, kernel_params: [0.1, 0, 0]}
values: [ordinary, sparse_nan]
enums:
  kernel_type: [LINEAR, POLY, RBF, SIGMOID]
  post_transform: [NONE, SOFTMAX, LOGISTIC, SOFTMAX_ZERO, PROBIT]
  one_class: [0, 1]
free: |
  need(rank == 2)
  n_supports = size()
  support_vectors = many(n_supports * first[1], -2, 2)
  coefficients = many(n_supports, -3, 3)
  rho = many(1, -2, 2)
  kernel_type = pick("LINEAR", "POLY", "RBF", "SIGMOID")
  kernel_params = [pick(0.125, 0.3), between(0, 1), between(1, 3)]
scenarios:
  kernels:  # with a rho of 0, its sign makes no difference
    types: {T: schema}
    attributes: {rho: [0]}
    combine: zip
    vary:
      kernel_type: [LINEAR, null, POLY, POLY, POLY, POLY, RBF, SIGMOID, SIGMOID]
      kernel_params: [[0, 0, 0], [0, 0, 0], [0.3, 1.5, 1], [0.3, -1, 2], [0.2, 0.5, 3], [0.1, 0, 5], [0.03, 0, 0], [0.2, -0.5, 0], [0.05, 0, 0]]
  no_parameters:
    attributes: {kernel_type: LINEAR, kernel_params: null}
    values: [ordinary]
  one_vector:
    attributes_by: {vectors: 1}
    attributes: {one_class: 0, post_transform: NONE}
  transforms:
    values: [ordinary]
    vary:
      post_transform: [LOGISTIC, SOFTMAX, SOFTMAX_ZERO]
  probit:
    attributes: {post_transform: PROBIT, rho: [0], coefficients: [0.2, 0.1, 0.3, 0.15, 0.2], kernel_params: [0.03, 0, 0]}
    values: [ordinary]
  one_class:
    attributes: {one_class: 1, rho: [-0.05]}
    values: [ordinary]
  no_vectors:
    attributes: {n_supports: null, support_vectors: null, kernel_type: LINEAR, coefficients: [1, -2, 0.5, 3, 0, -1, 0.1]}
    values: [ordinary]
  as_exported:
    advisory: the text does not say that rho is added, as exporters mean it
    checker: ml_examples.as_exporters_mean
    values: [ordinary]
  real_sizes:
    costly: true
    inputs: {X: {shape: [131, 503]}}
    attributes_by: {features: 503, vectors: 37, size: 2, whole: true}
    attributes: {rho: [0]}
    values: [ordinary, exact_sums]
    combine: zip
    vary:
      kernel_type: [LINEAR, RBF]
      kernel_params: [[0, 0, 0], [0.001, 0, 0]]
