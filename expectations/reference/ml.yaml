format: 1
backend: reference
faults:
  - name: ml-results-keep-the-inputs-type
    outcome: fail
    versions: ">=1.24"
    message: 'wrong dtype: expected float32, got float64'
    where:
      - op: &float32_results
          - ai.onnx.ml.FeatureVectorizer
          - ai.onnx.ml.LinearRegressor
          - ai.onnx.ml.Normalizer
          - ai.onnx.ml.SVMRegressor
          - ai.onnx.ml.Scaler
          - ai.onnx.ml.TreeEnsembleRegressor
        dtype: [float64, int32, int64]
      - {op: ai.onnx.ml.LinearClassifier, dtype: float64}
    wrong: >-
      got == expected or near(got, expected, 0.001) or abs(got - expected) <= tiny or
      norm == 'MAX' and near(got, first / max(abs(first), -1), 0.001) or isinf(expected) and float32(got) == expected
    does: The result is of float64 if the input is, and for some operators if the input is of integers.
    standard: The result is a tensor of float32, whatever the input is.
  - name: ml-results-of-integers-are-integers
    outcome: fail
    versions: ">=1.24"
    message: 'wrong dtype: expected float32, got (int32|int64)'
    where: {op: *float32_results, dtype: [int32, int64]}
    wrong: >-
      abs(got - expected) <= 1 or near(got, expected, 0.001) or abs(got - expected) <= sum(nodes_nodeids == 0) or
      near(got, answer(coefficients=trunc(coefficients), intercepts=trunc(intercepts)), 0.001) or
      near(got, answer(coefficients=trunc(coefficients)), 0.001) or
      abs(expected) >= 2**31 and (got == 0 or abs(got) >= 2**31)
    does: The result has the input's type. The coefficients and each tree's vote lose their fractions too, and it may overflow.
    standard: The result is a tensor of float32, whatever the input is.
  - name: dictvectorizer-zeros-are-integers
    outcome: fail
    versions: ">=1.24"
    message: 'wrong dtype: expected float32, got (float64|int64)'
    where: {op: ai.onnx.ml.DictVectorizer, dtype: float32, when: size(first) < size(expected)}
    wrong: got == expected
    does: It fills in Python's integer 0 for an absent key, which widens the whole result.
    standard: The output is a tensor of the map's value type.
  - name: ml-vector-is-no-example
    outcome: error
    stage: run
    versions: ">=1.24"
    message: 'axis 1 is out of bounds|tuple index out of range|dimensions except for the concatenation axis must match'
    where: {op: [ai.onnx.ml.Normalizer, ai.onnx.ml.LinearClassifier, ai.onnx.ml.FeatureVectorizer], when: rank(first) == 1 or rank(second) == 1}
    does: It takes an input of one axis for a column, or fails on it.
    standard: An input of the shape [C] is one example.
  - name: svmregressor-takes-a-vector-for-a-column
    outcome: fail
    versions: ">=1.24"
    message: 'wrong shape'
    where: {op: ai.onnx.ml.SVMRegressor, rank: 1}
    wrong: size(got) == size(first)
    does: For an input of the shape [C] it returns C results.
    standard: The input is [C] or [N, C], and there is one score for each example.
  - name: ml-empty-batch
    outcome: error
    stage: run
    versions: ">=1.24"
    message: 'cannot reshape array of size 0|zero-size array to reduction|Cannot apply_along_axis when any iteration dimensions are 0'
    where: {op: [ai.onnx.ml.Normalizer, ai.onnx.ml.TreeEnsemble], empty: true}
  - name: labelencoder-1-is-run-as-a-later-version
    outcome: error
    stage: run
    versions: ">=1.24"
    message: "unexpected keyword argument 'classes_strings'"
    where: {op: ai.onnx.ml.LabelEncoder, version: 1}
  - name: labelencoder-needs-default-tensor
    outcome: error
    stage: run
    versions: ">=1.24"
    message: "'NoneType' object has no attribute 'item'"
    where: {op: ai.onnx.ml.LabelEncoder, present: values_tensor, attributes: {default_tensor: null}}
    does: With values_tensor it fails unless default_tensor is set too.
    standard: default_tensor has a default for each type of values.
  - name: labelencoder-compares-floats-as-numbers
    outcome: fail
    versions: ">=1.24"
    where:
      - op: ai.onnx.ml.LabelEncoder
        version: 2
        when: isnan(first) and not signbit(first) and any(isnan(keys_floats)) or first == 0 and any(keys_floats == 0) and (signbit(first) or sum(keys_floats == 0) > 1)
      - {op: ai.onnx.ml.LabelEncoder, version: 4, when: isnan(first) and (any(isnan(keys_floats)) or any(isnan(keys_tensor)))}
    wrong: >-
      isnan(first) and (got == default_string or got == default_int64 or got == default_float or got == default_tensor) or
      first == 0 and (among(got, values_strings) or among(got, values_int64s) or among(got, values_floats))
    does: A NaN finds no key, and the two zeros are one key.
    standard: Version 2 compares keys bit by bit. In version 4 a key of NaN matches any NaN.
  - name: linearregressor-without-intercepts-is-nan
    outcome: fail
    versions: ">=1.24"
    where: {op: ai.onnx.ml.LinearRegressor, dtype: float32, attributes: {intercepts: null}}
    wrong: isnan(got)
    does: Without intercepts every result is NaN.
    standard: The intercepts are optional.
  - name: onehotencoder-does-not-cast-fractions
    outcome: fail
    versions: ">=1.24"
    where:
      op: ai.onnx.ml.OneHotEncoder
      dtype: [float32, float64]
      when: >-  # however it rounds, some fraction has a category
        any(first % 1 != 0 and among(floor(first), cats_int64s)) and any(first % 1 != 0 and among(ceil(first), cats_int64s))
        and any(first % 1 != 0 and among(trunc(first), cats_int64s)) and any(first % 1 != 0 and among(round(first), cats_int64s))
    wrong: got == 0 and item(first != trunc(first), floor(positions(got) / size(cats_int64s)))
    does: It looks a float up as it is, so a fraction finds no category.
    standard: Floats are cast to integers, and then looked up.
  - name: normalizer-max-takes-magnitudes
    outcome: fail
    versions: ">=1.24"
    where: {op: ai.onnx.ml.Normalizer, dtype: float32, when: "norm == 'MAX' and max(abs(first), -1) > max(first, -1)"}
    wrong: near(got, first / max(abs(first), -1))
    does: With MAX it divides by the largest magnitude.
    standard: With MAX, Y = X / max(X).
  - name: normalizer-max-takes-magnitudes-among-neighbours
    outcome: fail
    versions: ">=1.24"
    where: {op: ai.onnx.ml.pattern.around_Normalizer}
    wrong: abs(got) < abs(expected) and got * expected >= 0
    does: With MAX it divides by the largest magnitude, so its results shrink.
    standard: With MAX, Y = X / max(X).
  - name: normalizer-l2-of-integers
    outcome: error
    stage: run
    versions: ">=1.24"
    message: "Cannot cast ufunc 'sqrt' output"
    where: {op: ai.onnx.ml.Normalizer, dtype: [int32, int64], attributes: {norm: L2}}
  - name: scaler-gives-a-scalar-an-axis
    outcome: fail
    versions: ">=1.24"
    message: 'wrong shape: expected \[\], got \[1\]'
    where: {op: ai.onnx.ml.Scaler, rank: 0}
    wrong: near(got, expected)
    does: For an input of rank 0 it returns a vector of one element.
    standard: A lone offset and scale apply regardless of dimension count.
  - name: trees-need-missing-value-tracks-true
    outcome: error
    stage: run
    versions: ">=1.24"
    message: "'NoneType' object is not subscriptable"
    where:
      op: [ai.onnx.ml.TreeEnsembleClassifier, ai.onnx.ml.TreeEnsembleRegressor]
      attributes: {nodes_missing_value_tracks_true: null}
      when: isnan(first)
    does: It fails on a NaN unless nodes_missing_value_tracks_true is set.
    standard: The attribute may be left undefined, and is then false for all nodes.
  - name: trees-ignore-attributes-as-tensors
    outcome: error
    stage: run
    versions: ">=1.24"
    message: "'NoneType' object is not subscriptable"
    where: {op: [ai.onnx.ml.TreeEnsembleClassifier, ai.onnx.ml.TreeEnsembleRegressor], present: nodes_values_as_tensor}
    does: It reads nodes_values, although nodes_values_as_tensor is set in its place.
    standard: From version 3 a field that ends in _as_tensor can be used instead of the one without that suffix.
  - name: treeensemble-ignores-post-transform
    outcome: fail
    versions: ">=1.24"
    where: {op: ai.onnx.ml.TreeEnsemble, attributes: {post_transform: [1, 2, 4]}}
    wrong: as_if(post_transform=0)
    does: It returns the scores as they are, whatever post_transform says.
    standard: post_transform is the transform to apply to the score.
  - name: treeensemble-sends-nan-down-the-true-branch-of-neq
    outcome: fail
    versions: ">=1.24"
    where: {op: ai.onnx.ml.TreeEnsemble, when: matters(nodes_missing_value_tracks_true=nodes_missing_value_tracks_true or nodes_modes == 5)}
    wrong: as_if(nodes_missing_value_tracks_true=nodes_missing_value_tracks_true or nodes_modes == 5)
    does: At a node that tests for inequality, NaN always takes the true branch.
    standard: NaN takes the branch that nodes_missing_value_tracks_true names, which by default is the false one.
  - name: treeensemble-zero-ends-a-set
    outcome: fail
    versions: ">=1.24"
    where: {op: ai.onnx.ml.TreeEnsemble, when: membership_values == 0}
    wrong: abs(got) <= size(tree_roots) * max(abs(leaf_weights))
    does: A 0 among the members ends a set as a NaN does, so all later nodes get the wrong sets.
    standard: The sets are delimited by NaN.
  - name: treeensemble-takes-sets-in-the-order-of-its-walk
    outcome: fail
    versions: ">=1.24"
    where: {op: ai.onnx.ml.TreeEnsemble, scenario: [members_by_level, root_last]}
    wrong: abs(got) <= size(tree_roots) * max(abs(leaf_weights))
    does: It hands out the sets as it walks each tree depth first.
    standard: The sets are listed in the order in which BRANCH_MEMBER appears in nodes_modes.
