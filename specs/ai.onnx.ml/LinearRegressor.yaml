format: 1
op: LinearRegressor
domain: ai.onnx.ml
versions: [1]
reference: ml_linear.linear_regressor
accuracy: dot
any_shape: [X]
inputs:
  X: {shapes: [[9, 7], [1, 7], [0, 7], [7]]}
attributes_by: {function: ml_examples.linear_weights, features: 7, results: 3}
attributes: {targets: 3}
values: [ordinary, simple, wide, sparse_nan, sparse_infinities, sparse_large]
enums: {post_transform: [NONE, SOFTMAX, LOGISTIC, SOFTMAX_ZERO, PROBIT]}
free: |
  need(rank == 2)
  targets = between(1, 4)
  coefficients = many(targets * first[1], -3, 3)
  intercepts = maybe(many(targets, -3, 3))
scenarios:
  no_intercepts:
    attributes: {intercepts: null, post_transform: NONE}
  one_target:
    attributes_by: {results: 1}
    attributes: {targets: null}
    vary:
      targets: [1]
      intercepts: [null]
  two_targets:
    attributes_by: {results: 2}
    attributes: {targets: 2}
  one_feature:
    inputs: {X: {shape: [9, 1]}}
    attributes_by: {features: 1}
  transforms:
    accuracy: transcendental
    attributes: {post_transform: SOFTMAX}
    values: [ordinary, wide]
    vary:
      post_transform: [LOGISTIC, SOFTMAX_ZERO]
  transforms_of_one_target:
    accuracy: transcendental
    attributes_by: {results: 1}
    attributes: {targets: 1, post_transform: LOGISTIC}
    values: [ordinary]
    vary:
      post_transform: [SOFTMAX]
  probit:
    accuracy: transcendental
    inputs: {X: {shape: [29, 7], range: [-1, 1]}}
    attributes_by: {size: 0.06}
    attributes: {post_transform: PROBIT, intercepts: [0.3, 0.5, 0.7]}
    values: [ordinary]
  real_sizes:
    costly: true
    inputs: {X: {shapes: [[67, 1031], [1, 1031]]}}
    attributes_by: {features: 1031, results: 5, size: 2, whole: true}
    attributes: {targets: 5}
    values: [ordinary, exact_sums]
