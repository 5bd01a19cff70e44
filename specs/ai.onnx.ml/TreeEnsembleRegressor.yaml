format: 1
op: TreeEnsembleRegressor
domain: ai.onnx.ml
versions: [1, 3]
reference: {1: ml_trees.regressor_1, 3: ml_trees.regressor}
accuracy: transcendental
any_shape: [X]
dtype_attributes:
  {nodes_values_as_tensor: float64, nodes_hitrates_as_tensor: float64, target_weights_as_tensor: float64, base_values_as_tensor: float64}
inputs:
  X: {shapes: [[61, 7], [1, 7], [0, 7]], multiple_of: 0.5, edges: [-2, -0.5, 0, 1, 2.5]}
values: [ordinary, edges, specials, nan, subnormals]
attributes_by: {function: ml_forests.regressor}
enums:
  aggregate_function: [AVERAGE, SUM, MIN, MAX]
  post_transform: [NONE, SOFTMAX, LOGISTIC, SOFTMAX_ZERO, PROBIT]
  nodes_modes: [BRANCH_LEQ, BRANCH_LT, BRANCH_GTE, BRANCH_GT, BRANCH_EQ, BRANCH_NEQ, LEAF]
scenarios:
  leq: {attributes_by: {modes: [LEQ], missing: [0, 1]}, types: &every {T: schema}}
  lt: {attributes_by: {modes: [LT], missing: [0, 1]}, types: *every}
  gte: {attributes_by: {modes: [GTE], missing: [0, 1]}, types: *every}
  gt: {attributes_by: {modes: [GT], missing: [0, 1]}, types: *every}
  eq: {attributes_by: {modes: [EQ], missing: [0, 1]}, types: *every}
  neq: {attributes_by: {modes: [NEQ], missing: [0, 1]}, types: *every}
  one_mode_and_no_missing:  # as most exporters write a forest, which runtimes have a faster path for
    attributes_by: {modes: [LEQ]}
  missing_is_true: {attributes_by: {missing: [1]}}
  missing_is_false: {attributes_by: {missing: [0]}}
  far_thresholds:
    types: *every
    attributes_by: {thresholds: [inf, -inf, -0.0, 65504], trees: 12}
    values: [specials, extremes]
  stumps: {attributes_by: {depth: 1, trees: 18}}
  lone_leaves: {attributes_by: {depth: 0}, values: [ordinary, nan]}
  ragged: {attributes_by: {shape: ragged, depth: 7, order: false_first, missing: [0, 1]}}
  by_level: {attributes_by: {order: by_level}}
  deep:  # past any path that fits the bits of a word
    attributes_by: {shape: chain, depth: 70, trees: 3, modes: [LT]}
    values: [ordinary]
  hitrates: {attributes_by: {hitrates: true}, values: [ordinary]}
  one_feature:
    inputs: {X: {shape: [29, 1]}}
    attributes_by: {features: 1}
  unused_features:
    inputs: {X: {shape: [29, 11]}}
    values: [ordinary]
  tenth:  # the threshold is a float32, and a float64 beside it is not that number
    types: {T: [float32, float64]}
    inputs: {X: {edges: [0.1, 0.10000000149011612]}}
    attributes_by: {thresholds: [0.1]}
    values: [edges]
  large_integers:
    types: {T: [int32, int64]}
    inputs: {X: {edges: [16777215, 16777216, 16777217, 16777218, 2147483647, 2147483648, -16777217, -16777216]}}
    attributes_by: {thresholds: [16777216, 2147483648, -16777216]}
    values: [edges, extremes]
  tensors:
    types: {T: [float64]}
    inputs: {X: {edges: [0.1, 0.10000000149011612, 1.0e+300, 1]}}
    attributes_by: {as_tensors: true, hitrates: true, thresholds: [0.1, 1.0e+300, 1]}
    values: [edges, ordinary]
    vary:
      base_values_as_tensor: [[0.1, -0.7, 0.3]]
  spread_trees: {attributes_by: {tree_step: 5}, values: [ordinary]}
  root_last: {attributes_by: {order: root_last}, values: [ordinary]}
  one_vote_in_a_leaf: {attributes_by: {votes: one}, values: [ordinary]}
  two_votes_for_one_target: {attributes_by: {votes: twice}, values: [ordinary]}
  aggregates:
    values: [ordinary]
    combine: all
    vary: &aggregates
      aggregate_function: [AVERAGE, SUM, MIN, MAX]
      post_transform: [NONE, SOFTMAX, LOGISTIC, SOFTMAX_ZERO]
  aggregates_of_one_target:
    attributes_by: {targets: 1}
    values: [ordinary]
    vary: *aggregates
  two_targets:
    attributes_by: {targets: 2}
    values: [ordinary]
    vary: {post_transform: [SOFTMAX, LOGISTIC]}
  positive_weights:  # a minimum or a maximum that starts from 0 shows here, and in the next
    attributes_by: {weights: [1, 3]}
    attributes: {aggregate_function: MIN}
    values: [ordinary]
  negative_weights:
    attributes_by: {weights: [-3, -1]}
    attributes: {aggregate_function: MAX}
    values: [ordinary]
  a_tree_for_each_target:
    attributes_by: {votes: tree}
    values: [ordinary]
    vary: {aggregate_function: [AVERAGE, MIN, MAX]}
  targets_without_votes:
    attributes_by: {votes: first}
    values: [ordinary]
    vary: {aggregate_function: [AVERAGE, MIN], base_values: [[1, 2, 3]]}
  base_values:
    attributes: {base_values: [0.1, -7, 2.5]}
    values: [ordinary]
    vary: {aggregate_function: [AVERAGE, MIN, MAX], post_transform: [SOFTMAX, LOGISTIC]}
  base_value_of_one_target:
    attributes_by: {targets: 1}
    attributes: {base_values: [-7]}
    values: [ordinary]
    vary: {aggregate_function: [AVERAGE, MIN, MAX]}
  probit:
    attributes_by: {weights: [0.01, 0.16]}
    attributes: {post_transform: PROBIT}
    values: [ordinary]
    vary: {aggregate_function: [AVERAGE, MIN, MAX]}
  probit_of_one_target:
    attributes_by: {weights: [0.01, 0.16], targets: 1}
    attributes: {post_transform: PROBIT}
    values: [ordinary]
  as_exported:
    advisory: the text says neither that an average is over all trees, nor that base values come before the transform
    checker: ml_examples.as_exporters_mean
    attributes_by: {votes: tree}
    attributes: {aggregate_function: AVERAGE, base_values: [0.1, -1, 2.5], post_transform: LOGISTIC}
    values: [ordinary]
  real_sizes:  # runtimes part the work by trees or by examples, according to how many there are of each
    costly: true
    inputs: {X: {shapes: [[131, 503], [1, 503], [40, 503], [67, 503]]}}
    attributes_by: {trees: 83, depth: 3, features: 503, missing: [0, 1], whole: true, weights: [-4, 4]}
    values: [nan]
    vary: {aggregate_function: [AVERAGE, MIN, MAX]}
  real_sizes_of_one_target:
    costly: true
    inputs: {X: {shapes: [[131, 503], [1, 503], [40, 503], [67, 503]]}}
    attributes_by: {trees: 83, depth: 3, features: 503, targets: 1, modes: [LEQ], whole: true, weights: [-4, 4]}
    attributes: {base_values: [100]}
    values: [ordinary]
