format: 1
op: TreeEnsemble
domain: ai.onnx.ml
versions: [5]
reference: ml_trees.ensemble
accuracy: transcendental
any_shape: [X]
dtype_attributes: {nodes_modes: uint8, nodes_splits: T, nodes_hitrates: float32, membership_values: T, leaf_weights: T}
inputs:
  X: {shapes: [[61, 7], [1, 7], [0, 7]], multiple_of: 0.5, edges: [-2, -0.5, 0, 1, 2.5]}
values: [ordinary, edges, specials, nan, subnormals]
attributes_by: {function: ml_forests.ensemble}
enums:
  aggregate_function: [0, 1, 2, 3]  # AVERAGE, SUM, MIN, MAX
  post_transform: [0, 1, 2, 3, 4]   # NONE, SOFTMAX, LOGISTIC, SOFTMAX_ZERO, PROBIT
  nodes_modes: [0, 1, 2, 3, 4, 5, 6]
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
  hitrates: {attributes_by: {hitrates: true}, types: *every, values: [ordinary]}
  one_feature:
    inputs: {X: {shape: [29, 1]}}
    attributes_by: {features: 1}
  unused_features:
    inputs: {X: {shape: [29, 11]}}
    values: [ordinary]
  member: {attributes_by: {modes: [MEMBER], missing: [0, 1]}, types: *every}
  members_among_others: {attributes_by: {modes: [LT, MEMBER, EQ, MEMBER, MEMBER, GTE]}, types: *every}
  members_by_level: {attributes_by: {modes: [MEMBER, LEQ, MEMBER], order: by_level}}
  zero_among_members: {attributes_by: {modes: [MEMBER], sets: [[0, 1], [2, 0, -2], [0]]}}
  fractions:
    attributes_by: {modes: [MEMBER], sets: [[0.5, 2.5], [-2, -0.5, 1], [1.5]]}
    values: [ordinary, edges]
  categories:  # runtimes keep small whole numbers as the bits of a word
    types: *every
    inputs: {X: {edges: [0, 1, 2, 3, 31, 32, 33, 63, 64, 65, -1, 1000]}}
    attributes_by: {modes: [MEMBER], sets: [[1, 2], [1, 31, 32], [3, 33], [2, 63, 64], [65, 1000, 1], [32]]}
    values: [edges]
  whole_inputs:
    inputs: {X: {shape: [61, 7], multiple_of: 1}}
    attributes_by: {modes: [MEMBER]}
    values: [ordinary]
  equal_chains:  # a chain of tests for equality is the same as a set
    attributes_by: {modes: [EQ], shape: chain, depth: 5, trees: 3}
  tenth:
    types: *every
    inputs: {X: {edges: [0.1, 0.10000000149011612]}}
    attributes_by: {thresholds: [0.1], sets: [[0.1]], modes: [LEQ, LT, GTE, GT, EQ, NEQ, MEMBER]}
    values: [edges]
  root_last: {attributes_by: {order: root_last, modes: [LEQ, MEMBER, GT]}}
  any_target_in_a_leaf: {attributes_by: {votes: one}, values: [ordinary]}
  shared_leaves:
    inputs: {X: {shape: [29, 2]}}
    attributes:
      n_targets: 1
      tree_roots: [0]
      nodes_modes: [0, 1, 3]
      nodes_featureids: [0, 1, 1]
      nodes_splits: [0, 1, -2]
      nodes_truenodeids: [1, 0, 0]
      nodes_trueleafs: [0, 1, 1]
      nodes_falsenodeids: [2, 1, 1]
      nodes_falseleafs: [0, 1, 1]
      leaf_targetids: [0, 0]
      leaf_weights: [1.5, -7]
    values: [ordinary]
    combine: zip
    vary:  # in the second, two branches lead to one inner node
      nodes_truenodeids: [[1, 0, 0], [1, 2, 0]]
      nodes_trueleafs: [[0, 1, 1], [0, 0, 1]]
  aggregates:
    values: [ordinary]
    combine: all
    vary: &aggregates
      aggregate_function: [0, 1, 2, 3]
      post_transform: [0, 1, 2, 3]
  aggregates_of_one_target:
    attributes_by: {targets: 1}
    values: [ordinary]
    vary: *aggregates
  aggregates_of_each_type:
    types: *every
    values: [ordinary]
    vary: {aggregate_function: [0, 2, 3], post_transform: [1, 2]}
  two_targets:
    attributes_by: {targets: 2}
    values: [ordinary]
    vary: {post_transform: [1, 2]}
  positive_weights:  # a minimum or a maximum that starts from 0 shows here, and in the next
    attributes_by: {weights: [1, 3]}
    attributes: {aggregate_function: 2}
    values: [ordinary]
  negative_weights:
    attributes_by: {weights: [-3, -1]}
    attributes: {aggregate_function: 3}
    values: [ordinary]
  targets_without_votes:
    attributes_by: {votes: first}
    values: [ordinary]
    vary: {aggregate_function: [0, 2]}
  probit:
    attributes_by: {weights: [0.02, 0.48]}
    attributes: {post_transform: 4}
    values: [ordinary]
    vary: {aggregate_function: [0, 2, 3]}
  probit_of_each_type:
    types: *every
    attributes_by: {weights: [0.02, 0.48]}
    attributes: {post_transform: 4}
    values: [ordinary]
  probit_of_one_target:
    attributes_by: {weights: [0.01, 0.16], targets: 1}
    attributes: {post_transform: 4}
    values: [ordinary]
  as_exported:
    advisory: the text does not say that an average is over all trees
    checker: ml_examples.as_exporters_mean
    attributes: {aggregate_function: 0}
    values: [ordinary]
  real_sizes:  # runtimes part the work by trees or by examples, according to how many there are of each
    costly: true
    inputs: {X: {shapes: [[131, 503], [1, 503], [40, 503], [67, 503]]}}
    attributes_by: {trees: 83, depth: 3, features: 503, missing: [0, 1], whole: true, weights: [-4, 4]}
    values: [nan]
    vary: {aggregate_function: [0, 2, 3]}
