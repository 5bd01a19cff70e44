format: 1
backend: onnxruntime
faults:
  - name: arrayfeatureextractor-rejects-no-indices
    outcome: error
    stage: run
    versions: ">=1.32"
    message: 'Invalid Y argument: num_indices = 0'
    where: {op: ai.onnx.ml.ArrayFeatureExtractor, when: size(second) == 0}
  - name: binarizer-rejects-nan
    outcome: error
    stage: run
    versions: ">=1.32"
    message: 'Input data with index: \d+ is NaN'
    where: {op: ai.onnx.ml.Binarizer, when: isnan(first)}
    does: It raises an error for an input that holds NaN.
    standard: Values greater than the threshold become 1, and all others 0.
  - name: castmap-returns-a-row
    outcome: fail
    versions: ">=1.32"
    message: 'wrong shape: expected \[\d+\], got \[1, \d+\]'
    where: {op: [ai.onnx.ml.CastMap, ai.onnx.ml.pattern.around_CastMap]}
    wrong: got == expected or abs(got - expected) < 1 and got == trunc(got) or near(got, expected)
    does: Its result has the shape [1, C].
    standard: The output is a 1-D tensor.
  - name: map-into-a-nested-function
    outcome: error
    stage: compile
    versions: ">=1.32"
    message: "Type 'map\\(.*' of input parameter .* is invalid"
    where: {op: [ai.onnx.ml.CastMap, ai.onnx.ml.DictVectorizer], spelling: nested_functions}
    does: It rejects a map as the input of a local function that reads it only within a subgraph.
    standard: A function's inputs have no declared types.
  - name: featurevectorizer-aborts-without-rows
    outcome: crash
    stage: run
    versions: ">=1.32"
    where: {op: ai.onnx.ml.FeatureVectorizer, when: 'length(first, 0) == 0'}
    does: It aborts the process for inputs that have no rows.
    standard: The inputs are concatenated along the second dimension, which gives an empty tensor.
  - name: labelencoder-2-compares-floats-as-numbers
    outcome: fail
    versions: ">=1.32"
    where:
      op: ai.onnx.ml.LabelEncoder
      version: 2
      when: isnan(first) and not signbit(first) and any(isnan(keys_floats)) or first == 0 and signbit(first) and any(keys_floats == 0)
    wrong: >-
      isnan(first) and (got == default_string or got == default_int64 or got == default_float) or
      first == 0 and signbit(first) and (among(got, values_strings) or among(got, values_int64s) or among(got, values_floats))
    does: A NaN finds no key, and -0 finds the key 0.
    standard: Keys are compared bit by bit, so that even a NaN can be mapped.
  - name: labelencoder-4-takes-the-first-of-equal-keys
    outcome: fail
    versions: ">=1.32"
    where:
      - {op: ai.onnx.ml.LabelEncoder, version: 4, scenario: [repeated_keys, repeated_nan]}
      - {op: ai.onnx.ml.LabelEncoder, version: 4, scenario: floats_to_integers, when: first == 0 and signbit(first)}
    wrong: got == 'a' or got == 'b' and first == 2 or got == 5 and first == 0
    does: Of repeated keys the first counts.
    standard: If a key is repeated, the last key takes precedence.
  - name: lone-target-skips-the-logistic
    outcome: fail
    versions: ">=1.32"
    where:
      - {op: [ai.onnx.ml.LinearRegressor, ai.onnx.ml.TreeEnsembleRegressor], attributes: {post_transform: LOGISTIC}, when: 'length(expected, 1) == 1'}
    wrong: as_if(post_transform='NONE')
    does: With one target it returns the score as it is, although post_transform is LOGISTIC.
    standard: post_transform is the transform to apply to the score.
  - name: svmregressor-ignores-post-transform
    outcome: fail
    versions: ">=1.32"
    where: {op: ai.onnx.ml.SVMRegressor, attributes: {post_transform: [LOGISTIC, PROBIT]}}
    wrong: as_if(post_transform='NONE')
    does: It returns the score as it is, whatever post_transform says.
    standard: post_transform is the transform to apply to the score.
  - name: scaler-rejects-a-scalar
    outcome: error
    stage: run
    versions: ">=1.32"
    message: 'input has empty dimensions'
    where: {op: ai.onnx.ml.Scaler, rank: 0}
    does: It raises an error for an input of rank 0.
    standard: A lone offset and scale apply regardless of dimension count.
  - name: castmap-row-does-not-fit-its-reader
    outcome: error
    stage: run
    tier: full
    versions: ">=1.32"
    message: 'For per axis quantization, scale must be 1D tensor with size 1'
    where: {op: ai.onnx.ml.pattern.around_CastMap, scenario: [q_uint8_per_axis, q_int8_per_axis, q_uint8_per_axis_no_zero_point]}
    does: CastMap's result has the shape [1, C], so scales along its first axis do not fit.
    standard: The output is a 1-D tensor.
  - name: normalizer-max-starts-from-the-lowest-number
    outcome: fail
    tier: full
    versions: ">=1.32"
    where: {op: ai.onnx.ml.Normalizer, when: "norm == 'MAX' and max(first, -1) == -inf"}
    wrong: first == -inf and got == inf
    does: The largest of a row of -inf is the lowest finite number, so the quotient is infinite.
    standard: With MAX, Y = X / max(X), and -inf / -inf is NaN.
  - name: treeensemble-swaps-softmax-and-logistic
    outcome: fail
    versions: ">=1.32"
    where: {op: ai.onnx.ml.TreeEnsemble, attributes: {post_transform: [1, 2]}}
    wrong: n_targets > 1 and as_if(post_transform=3 - post_transform) or n_targets == 1 and as_if(post_transform=0) or n_targets > 1 and near(got, answer(post_transform=3 - post_transform), 1e-6)
    does: For post_transform 1 it applies the logistic function, and for 2 the softmax. With one target it applies neither.
    standard: 1 is SOFTMAX, and 2 is LOGISTIC.
  - name: treeensemble-probit-of-float64-in-float32
    outcome: fail
    versions: ">=1.32"
    where: {op: ai.onnx.ml.TreeEnsemble, dtype: float64, attributes: {post_transform: 4}}
    wrong: got == float32(got) and near(got, expected, 0.003)
    does: For float64 it computes Winitzki's probit in float32, so the result has the precision of neither that method nor the type.
    standard: The result has the type of the input.
  - name: treeensemble-truncates-before-it-tests-membership
    outcome: fail
    versions: ">=1.32"
    where:
      op: ai.onnx.ml.TreeEnsemble
      when: any(membership_values < 0 or membership_values > 31) and matters(X=trunc(first))
      # In these no fraction reaches a node that has such a set.
      unless: {id: ['*/categories/X:1x7/edges', '*/root_last/nan']}
    wrong: any(first != trunc(first), 1) and abs(got) <= size(tree_roots) * max(abs(leaf_weights))
    does: For some sets it drops the fraction of the input, so 1.5 counts as a member of {1, 31, 32}.
    standard: A node of BRANCH_MEMBER tests whether the input is among its members.
  - name: treeensemble-float16-is-cast-without-its-attributes
    outcome: error
    stage: compile
    versions: ">=1.32"
    message: "Attribute 'nodes_splits' must have same type as input"
    where: {op: ai.onnx.ml.TreeEnsemble, dtype: float16}
    does: It casts the input to float32 and leaves the attributes as they are, and then rejects its own node.
    standard: TreeEnsemble takes float16.
  - name: trees-send-nan-down-the-true-branch-of-neq
    outcome: fail
    versions: ">=1.32"
    where:
      - op: [ai.onnx.ml.TreeEnsembleClassifier, ai.onnx.ml.TreeEnsembleRegressor]
        when: >-
          matters(nodes_missing_value_tracks_true=nodes_missing_value_tracks_true or nodes_modes == 'BRANCH_NEQ')
      - op: ai.onnx.ml.TreeEnsemble
        when: matters(nodes_missing_value_tracks_true=nodes_missing_value_tracks_true or nodes_modes == 5)
    wrong: >-
      as_if(nodes_missing_value_tracks_true=nodes_missing_value_tracks_true or nodes_modes == 'BRANCH_NEQ')
      or as_if(nodes_missing_value_tracks_true=nodes_missing_value_tracks_true or nodes_modes == 5)
    does: At a node that tests for inequality, NaN always takes the true branch.
    standard: NaN takes the branch that nodes_missing_value_tracks_true names, which by default is the false one.
  - name: treeensembleclassifier-rejects-gaps-in-node-ids
    outcome: error
    stage: compile
    versions: ">=1.32"
    message: 'coor\.node_id < n_nodes_\) was false'
    where: {op: ai.onnx.ml.TreeEnsembleClassifier, when: nodes_nodeids >= size(nodes_nodeids)}
    does: It rejects a node id that is not below the number of nodes.
    standard: Only the regressor's text asks for ids that count up from 0.
  - name: treeensembleclassifier-of-two-classes
    outcome: fail
    versions: ">=1.32"
    where: {op: ai.onnx.ml.TreeEnsembleClassifier, when: size(classlabels_int64s) == 2}
    wrong: >-
      rank(got) == 1 and (got == 0 or got == 1)
      or rank(got) == 2 and size(base_values) == 2 and (sum(got, 1) == 0 or abs(sum(got, 1) - 1) < 1e-6)
    does: >-
      With two classes Y is 0 or 1, whatever the labels are, by the sign of the second score alone. With base values, the
      first score becomes the negative of the second.
    standard: Y is the top class for each point, and class_ids are indices into the labels.
  - name: treeensembleregressor-drops-base-values-without-votes
    outcome: fail
    versions: ">=1.32"
    where: {op: ai.onnx.ml.TreeEnsembleRegressor, when: 'n_targets > 1 and all(target_ids == 0) and any(base_values != 0)'}
    wrong: got == 0 and expected == base_values
    does: A target that no leaf votes for is 0, without its base value.
    standard: The base values are added to the final prediction.
  - name: treeensemble-reads-hitrates-in-the-inputs-type
    outcome: error
    stage: compile
    versions: ">=1.32"
    message: 'could not unpack tensor attribute nodes_hitrates'
    where: {op: ai.onnx.ml.TreeEnsemble, dtype: float64, present: nodes_hitrates}
    does: With an input of float64 it reads nodes_hitrates as float64 too, and fails.
    standard: onnx.checker accepts nodes_hitrates only as float32.
