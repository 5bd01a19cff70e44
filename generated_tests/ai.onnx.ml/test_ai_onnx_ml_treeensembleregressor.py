"""ai.onnx.ml.TreeEnsembleRegressor: https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsembleRegressor.html

Generated from specs/ai.onnx.ml/TreeEnsembleRegressor.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1 = Operator(
    "TreeEnsembleRegressor",
    1,
    family="ai.onnx.ml",
    opsets=(13, 29),
    accuracy="transcendental",
    inputs={"X": "T"},
    outputs={"Y": "float32"},
    reference="ml_trees.regressor_1",
    types=["T"],
    attributes={"aggregate_function": "string", "base_values": "floats", "n_targets": "int", "nodes_falsenodeids": "ints", "nodes_featureids": "ints", "nodes_hitrates": "floats", "nodes_missing_value_tracks_true": "ints", "nodes_modes": "strings", "nodes_nodeids": "ints", "nodes_treeids": "ints", "nodes_truenodeids": "ints", "nodes_values": "floats", "post_transform": "string", "target_ids": "ints", "target_nodeids": "ints", "target_treeids": "ints", "target_weights": "floats"},
    defaults={"aggregate_function": "SUM", "post_transform": "NONE"},
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario(X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"], smoke=True),
    model("float64", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("int32", values=["ordinary", "edges", "specials"]),
    model("int64", values=["ordinary", "edges", "specials"]),
    model("float32", X=(1, 7), values=["ordinary", "specials"]),
    model("float32", X=(0, 7), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", X=(63, 9), symbolic="all", values=["ordinary"]),
    model("float32", X=(59, 7), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", X=(63, 7), symbolic="batch", values=["ordinary"]),
    model("float32", X=(59, 7), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary", "specials"]),
    model("int32", constant=["X"], values=["ordinary", "specials"]),
    model("float32", domain_opset=2, values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("leq", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"missing": [0, 1], "modes": ["LEQ"]}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("float64", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("int32", values=["ordinary", "edges", "specials"]),
    model("int64", values=["ordinary", "edges", "specials"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_leq(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("lt", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"missing": [0, 1], "modes": ["LT"]}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("float64", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("int32", values=["ordinary", "edges", "specials"]),
    model("int64", values=["ordinary", "edges", "specials"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_lt(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("gte", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"missing": [0, 1], "modes": ["GTE"]}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("float64", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("int32", values=["ordinary", "edges", "specials"]),
    model("int64", values=["ordinary", "edges", "specials"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_gte(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("gt", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"missing": [0, 1], "modes": ["GT"]}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("float64", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("int32", values=["ordinary", "edges", "specials"]),
    model("int64", values=["ordinary", "edges", "specials"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_gt(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("eq", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"missing": [0, 1], "modes": ["EQ"]}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("float64", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("int32", values=["ordinary", "edges", "specials"]),
    model("int64", values=["ordinary", "edges", "specials"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_eq(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("neq", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"missing": [0, 1], "modes": ["NEQ"]}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("float64", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("int32", values=["ordinary", "edges", "specials"]),
    model("int64", values=["ordinary", "edges", "specials"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_neq(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("one_mode_and_no_missing", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"modes": ["LEQ"]}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_one_mode_and_no_missing(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("missing_is_true", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"missing": [1]}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_missing_is_true(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("missing_is_false", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"missing": [0]}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_missing_is_false(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("far_thresholds", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"thresholds": ["inf", "-inf", -0.0, 65504], "trees": 12}']).cases(
    model("float32", values=["specials", "extremes"]),
    model("float64", values=["specials", "extremes"]),
    model("int32", values=["specials", "extremes"]),
    model("int64", values=["specials", "extremes"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_far_thresholds(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("stumps", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"depth": 1, "trees": 18}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_stumps(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("lone_leaves", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"depth": 0}']).cases(
    model("float32", values=["ordinary", "nan"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_lone_leaves(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("ragged", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"depth": 7, "missing": [0, 1], "order": "false_first", "shape": "ragged"}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_ragged(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("by_level", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"order": "by_level"}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_by_level(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("deep", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"depth": 70, "modes": ["LT"], "shape": "chain", "trees": 3}']).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_deep(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("hitrates", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"hitrates": "true"}']).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_hitrates(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("one_feature", X=tensor((29, 1), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"features": 1}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_one_feature(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("unused_features", X=tensor((29, 11), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{}']).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_unused_features(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("tenth", X=tensor((61, 7), edges=[0.1, 0.10000000149011612], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"thresholds": [0.1]}']).cases(
    model("float32", values=["edges"]),
    model("float64", values=["edges"]),
    model("float32", X=(1, 7), values=["edges"]),
    model("float32", X=(0, 7), values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_tenth(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("large_integers", X=tensor((61, 7), edges=[16777215, 16777216, 16777217, 16777218, 2147483647, 2147483648, -16777217, -16777216], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"thresholds": [16777216, 2147483648, -16777216]}']).cases(
    model("int64", values=["edges", "extremes"]),
    model("int32", values=["edges", "extremes"]),
    model("int64", X=(1, 7), values=["edges"]),
    model("int64", X=(0, 7), values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_large_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("spread_trees", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"tree_step": 5}']).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_spread_trees(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("root_last", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"order": "root_last"}']).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_root_last(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("one_vote_in_a_leaf", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"votes": "one"}']).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_one_vote_in_a_leaf(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("two_votes_for_one_target", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"votes": "twice"}']).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_two_votes_for_one_target(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("aggregates", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{}']).cases(
    model("float32", values=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", values=["ordinary"]),
    model("float32", aggregate_function="SUM", values=["ordinary"]),
    model("float32", aggregate_function="MIN", values=["ordinary"]),
    model("float32", aggregate_function="MAX", values=["ordinary"]),
    model("float32", post_transform="NONE", values=["ordinary"]),
    model("float32", post_transform="SOFTMAX", values=["ordinary"]),
    model("float32", post_transform="LOGISTIC", values=["ordinary"]),
    model("float32", post_transform="SOFTMAX_ZERO", advisory=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", post_transform="NONE", values=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", post_transform="SOFTMAX", values=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", post_transform="LOGISTIC", values=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", post_transform="SOFTMAX_ZERO", advisory=["ordinary"]),
    model("float32", aggregate_function="SUM", post_transform="NONE", values=["ordinary"]),
    model("float32", aggregate_function="SUM", post_transform="SOFTMAX", values=["ordinary"]),
    model("float32", aggregate_function="SUM", post_transform="LOGISTIC", values=["ordinary"]),
    model("float32", aggregate_function="SUM", post_transform="SOFTMAX_ZERO", advisory=["ordinary"]),
    model("float32", aggregate_function="MIN", post_transform="NONE", values=["ordinary"]),
    model("float32", aggregate_function="MIN", post_transform="SOFTMAX", values=["ordinary"]),
    model("float32", aggregate_function="MIN", post_transform="LOGISTIC", values=["ordinary"]),
    model("float32", aggregate_function="MIN", post_transform="SOFTMAX_ZERO", advisory=["ordinary"]),
    model("float32", aggregate_function="MAX", post_transform="NONE", values=["ordinary"]),
    model("float32", aggregate_function="MAX", post_transform="SOFTMAX", values=["ordinary"]),
    model("float32", aggregate_function="MAX", post_transform="LOGISTIC", values=["ordinary"]),
    model("float32", aggregate_function="MAX", post_transform="SOFTMAX_ZERO", advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_aggregates(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("aggregates_of_one_target", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"targets": 1}']).cases(
    model("float32", values=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", values=["ordinary"]),
    model("float32", aggregate_function="SUM", values=["ordinary"]),
    model("float32", aggregate_function="MIN", values=["ordinary"]),
    model("float32", aggregate_function="MAX", values=["ordinary"]),
    model("float32", post_transform="NONE", values=["ordinary"]),
    model("float32", post_transform="SOFTMAX", advisory=["ordinary"]),
    model("float32", post_transform="LOGISTIC", values=["ordinary"]),
    model("float32", post_transform="SOFTMAX_ZERO", advisory=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", post_transform="NONE", values=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", post_transform="SOFTMAX", advisory=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", post_transform="LOGISTIC", values=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", post_transform="SOFTMAX_ZERO", advisory=["ordinary"]),
    model("float32", aggregate_function="SUM", post_transform="NONE", values=["ordinary"]),
    model("float32", aggregate_function="SUM", post_transform="SOFTMAX", advisory=["ordinary"]),
    model("float32", aggregate_function="SUM", post_transform="LOGISTIC", values=["ordinary"]),
    model("float32", aggregate_function="SUM", post_transform="SOFTMAX_ZERO", advisory=["ordinary"]),
    model("float32", aggregate_function="MIN", post_transform="NONE", values=["ordinary"]),
    model("float32", aggregate_function="MIN", post_transform="SOFTMAX", advisory=["ordinary"]),
    model("float32", aggregate_function="MIN", post_transform="LOGISTIC", values=["ordinary"]),
    model("float32", aggregate_function="MIN", post_transform="SOFTMAX_ZERO", advisory=["ordinary"]),
    model("float32", aggregate_function="MAX", post_transform="NONE", values=["ordinary"]),
    model("float32", aggregate_function="MAX", post_transform="SOFTMAX", advisory=["ordinary"]),
    model("float32", aggregate_function="MAX", post_transform="LOGISTIC", values=["ordinary"]),
    model("float32", aggregate_function="MAX", post_transform="SOFTMAX_ZERO", advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_aggregates_of_one_target(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("two_targets", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"targets": 2}']).cases(
    model("float32", values=["ordinary"]),
    model("float32", post_transform="SOFTMAX", values=["ordinary"]),
    model("float32", post_transform="LOGISTIC", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_two_targets(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("positive_weights", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), aggregate_function="MIN", attributes_by=["ml_forests.regressor", '{"weights": [1, 3]}']).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_positive_weights(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("negative_weights", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), aggregate_function="MAX", attributes_by=["ml_forests.regressor", '{"weights": [-3, -1]}']).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_negative_weights(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("a_tree_for_each_target", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"votes": "tree"}']).cases(
    model("float32", values=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", values=["ordinary"]),
    model("float32", aggregate_function="MIN", values=["ordinary"]),
    model("float32", aggregate_function="MAX", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_a_tree_for_each_target(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("targets_without_votes", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"votes": "first"}']).cases(
    model("float32", values=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", values=["ordinary"]),
    model("float32", aggregate_function="MIN", advisory=["ordinary"]),
    model("float32", base_values=[1, 2, 3], values=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", base_values=[1, 2, 3], values=["ordinary"]),
    model("float32", aggregate_function="MIN", base_values=[1, 2, 3], advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_targets_without_votes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("base_values", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), base_values=[0.1, -7, 2.5], attributes_by=["ml_forests.regressor", '{}']).cases(
    model("float32", values=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", values=["ordinary"]),
    model("float32", aggregate_function="MIN", values=["ordinary"]),
    model("float32", aggregate_function="MAX", values=["ordinary"]),
    model("float32", post_transform="SOFTMAX", values=["ordinary"]),
    model("float32", post_transform="LOGISTIC", values=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", post_transform="SOFTMAX", values=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", post_transform="LOGISTIC", values=["ordinary"]),
    model("float32", aggregate_function="MIN", post_transform="SOFTMAX", values=["ordinary"]),
    model("float32", aggregate_function="MIN", post_transform="LOGISTIC", values=["ordinary"]),
    model("float32", aggregate_function="MAX", post_transform="SOFTMAX", values=["ordinary"]),
    model("float32", aggregate_function="MAX", post_transform="LOGISTIC", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_base_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("base_value_of_one_target", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), base_values=[-7], attributes_by=["ml_forests.regressor", '{"targets": 1}']).cases(
    model("float32", values=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", values=["ordinary"]),
    model("float32", aggregate_function="MIN", values=["ordinary"]),
    model("float32", aggregate_function="MAX", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_base_value_of_one_target(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("probit", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), post_transform="PROBIT", attributes_by=["ml_forests.regressor", '{"weights": [0.01, 0.16]}']).cases(
    model("float32", values=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", values=["ordinary"]),
    model("float32", aggregate_function="MIN", values=["ordinary"]),
    model("float32", aggregate_function="MAX", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_probit(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("probit_of_one_target", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), post_transform="PROBIT", attributes_by=["ml_forests.regressor", '{"targets": 1, "weights": [0.01, 0.16]}']).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_probit_of_one_target(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_1.scenario("as_exported", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), aggregate_function="AVERAGE", base_values=[0.1, -1, 2.5], post_transform="LOGISTIC", advisory="the text says neither that an average is over all trees, nor that base values come before the transform", checker="ml_examples.as_exporters_mean", attributes_by=["ml_forests.regressor", '{"votes": "tree"}']).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_1_as_exported(backend, case):
    backend.check(case)


AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3 = Operator(
    "TreeEnsembleRegressor",
    3,
    family="ai.onnx.ml",
    opsets=(13, 29),
    accuracy="transcendental",
    inputs={"X": "T"},
    outputs={"Y": "float32"},
    reference="ml_trees.regressor",
    types=["T"],
    attributes={"aggregate_function": "string", "base_values": "floats", "base_values_as_tensor": "tensor", "n_targets": "int", "nodes_falsenodeids": "ints", "nodes_featureids": "ints", "nodes_hitrates": "floats", "nodes_hitrates_as_tensor": "tensor", "nodes_missing_value_tracks_true": "ints", "nodes_modes": "strings", "nodes_nodeids": "ints", "nodes_treeids": "ints", "nodes_truenodeids": "ints", "nodes_values": "floats", "nodes_values_as_tensor": "tensor", "post_transform": "string", "target_ids": "ints", "target_nodeids": "ints", "target_treeids": "ints", "target_weights": "floats", "target_weights_as_tensor": "tensor"},
    defaults={"aggregate_function": "SUM", "post_transform": "NONE"},
    dtype_attributes={"nodes_values_as_tensor": "float64", "nodes_hitrates_as_tensor": "float64", "target_weights_as_tensor": "float64", "base_values_as_tensor": "float64"},
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario(X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"], smoke=True),
    model("float32", runs=2, values=["ordinary", "edges"]),
    model("float64", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("int32", values=["ordinary", "edges", "specials"]),
    model("int64", values=["ordinary", "edges", "specials"]),
    model("float32", X=(1, 7), values=["ordinary", "specials"]),
    model("float32", X=(0, 7), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", X=(63, 9), symbolic="all", values=["ordinary"]),
    model("float32", X=(59, 7), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", X=(63, 7), symbolic="batch", values=["ordinary"]),
    model("float32", X=(59, 7), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], runs=2, values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary", "specials"]),
    model("int32", constant=["X"], values=["ordinary", "specials"]),
    model("float32", domain_opset=4, values=["ordinary"]),
    model("float32", constant=["X"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["X"], spelling="typed_fields", values=["ordinary"]),
    model("int32", constant=["X"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["X"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["X"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", aggregate_function="no_such_value", values=["invalid"], broken_rule="aggregate_function is one of AVERAGE, SUM, MIN, MAX", output_ranks={"Y": 2}),
    model("float32", n_targets=2, values=["invalid"], broken_rule="each vote is for a known target", output_ranks={"Y": 2}),
    model("float32", nodes_falsenodeids=[8, 5, 4, 0, 0, 7, 0, 0, 12, 11, 0, 0, 14, 0, 0, 8, 5, 4, 0, 0, 7, 0, 0, 12, 11, 0, 0, 14, 0, 0, 8, 5, 4, 0, 0, 7, 0, 0, 12, 11, 0, 0, 14, 0, 0, 8, 5, 4, 0, 0, 7, 0, 0, 12, 11, 0, 0, 14, 0, 0, 8, 5, 4, 0, 0, 7, 0, 0, 12, 11, 0, 0, 14, 0, 0, 8, 5, 4, 0, 0, 7, 0, 0, 12, 11, 0, 0, 14, 0], values=["invalid"], broken_rule="nodes_falsenodeids has the length of the lists beside it", output_ranks={"Y": 2}),
    model("float32", nodes_featureids=[0, 5, 0, 0, 0, 5, 0, 0, 0, 1, 0, 0, 1, 0, 0, 1, 2, 2, 0, 0, 5, 0, 0, 6, 6, 0, 0, 0, 0, 0, 3, 2, 0, 0, 0, 0, 0, 0, 6, 5, 0, 0, 1, 0, 0, 1, 5, 0, 0, 0, 1, 0, 0, 1, 2, 0, 0, 1, 0, 0, 5, 5, 2, 0, 0, 1, 0, 0, 3, 5, 0, 0, 1, 0, 0, 6, 4, 1, 0, 0, 1, 0, 0, 5, 0, 0, 0, 6, 0], values=["invalid"], broken_rule="the attributes of the nodes have one length", output_ranks={"Y": 2}),
    model("float32", nodes_modes=["BRANCH_LEQ", "BRANCH_LT", "BRANCH_GTE", "LEAF", "LEAF", "BRANCH_GT", "LEAF", "LEAF", "BRANCH_EQ", "BRANCH_NEQ", "LEAF", "LEAF", "BRANCH_LEQ", "LEAF", "LEAF", "BRANCH_LT", "BRANCH_GTE", "BRANCH_GT", "LEAF", "LEAF", "BRANCH_EQ", "LEAF", "LEAF", "BRANCH_NEQ", "BRANCH_LEQ", "LEAF", "LEAF", "BRANCH_LT", "LEAF", "LEAF", "BRANCH_GTE", "BRANCH_GT", "BRANCH_EQ", "LEAF", "LEAF", "BRANCH_NEQ", "LEAF", "LEAF", "BRANCH_LEQ", "BRANCH_LT", "LEAF", "LEAF", "BRANCH_GTE", "LEAF", "LEAF", "BRANCH_GT", "BRANCH_EQ", "BRANCH_NEQ", "LEAF", "LEAF", "BRANCH_LEQ", "LEAF", "LEAF", "BRANCH_LT", "BRANCH_GTE", "LEAF", "LEAF", "BRANCH_GT", "LEAF", "LEAF", "BRANCH_EQ", "BRANCH_NEQ", "BRANCH_LEQ", "LEAF", "LEAF", "BRANCH_LT", "LEAF", "LEAF", "BRANCH_GTE", "BRANCH_GT", "LEAF", "LEAF", "BRANCH_EQ", "LEAF", "LEAF", "BRANCH_NEQ", "BRANCH_LEQ", "BRANCH_LT", "LEAF", "LEAF", "BRANCH_GTE", "LEAF", "LEAF", "BRANCH_GT", "BRANCH_EQ", "LEAF", "LEAF", "BRANCH_NEQ", "LEAF", "no_such_value"], values=["invalid"], broken_rule="each node has one of the listed modes", output_ranks={"Y": 2}),
    model("float32", nodes_nodeids=[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15], values=["invalid"], broken_rule="each branch and each vote names a node of its tree", output_ranks={"Y": 2}),
    model("float32", nodes_truenodeids=[1, 2, 3, 0, 0, 6, 0, 0, 9, 10, 0, 0, 13, 0, 0, 1, 2, 3, 0, 0, 6, 0, 0, 9, 10, 0, 0, 13, 0, 0, 1, 2, 3, 0, 0, 6, 0, 0, 9, 10, 0, 0, 13, 0, 0, 1, 2, 3, 0, 0, 6, 0, 0, 9, 10, 0, 0, 13, 0, 0, 1, 2, 3, 0, 0, 6, 0, 0, 9, 10, 0, 0, 13, 0, 0, 1, 2, 3, 0, 0, 6, 0, 0, 9, 10, 0, 0, 13, 0], values=["invalid"], broken_rule="nodes_truenodeids has the length of the lists beside it", output_ranks={"Y": 2}),
    model("float32", post_transform="no_such_value", values=["invalid"], broken_rule="post_transform is one of NONE, SOFTMAX, LOGISTIC, SOFTMAX_ZERO, PROBIT", output_ranks={"Y": 2}),
    model("float32", target_ids=[0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1], values=["invalid"], broken_rule="the attributes of the leaves have one length", output_ranks={"Y": 2}),
    model("float32", target_nodeids=[3, 3, 3, 4, 4, 4, 6, 6, 6, 7, 7, 7, 10, 10, 10, 11, 11, 11, 13, 13, 13, 14, 14, 14, 3, 3, 3, 4, 4, 4, 6, 6, 6, 7, 7, 7, 10, 10, 10, 11, 11, 11, 13, 13, 13, 14, 14, 14, 3, 3, 3, 4, 4, 4, 6, 6, 6, 7, 7, 7, 10, 10, 10, 11, 11, 11, 13, 13, 13, 14, 14, 14, 3, 3, 3, 4, 4, 4, 6, 6, 6, 7, 7, 7, 10, 10, 10, 11, 11, 11, 13, 13, 13, 14, 14, 14, 3, 3, 3, 4, 4, 4, 6, 6, 6, 7, 7, 7, 10, 10, 10, 11, 11, 11, 13, 13, 13, 14, 14, 14, 3, 3, 3, 4, 4, 4, 6, 6, 6, 7, 7, 7, 10, 10, 10, 11, 11, 11, 13, 13, 13, 14, 14], values=["invalid"], broken_rule="target_nodeids has the length of the lists beside it", output_ranks={"Y": 2}),
    model("float32", X=(61, 6), symbolic="all", values=["invalid"], broken_rule="each node tests a feature of the input", output_ranks={"Y": 2}),
    model("float32", X=(61,), values=["invalid"], broken_rule="the input has the shape [N, F]", output_ranks={"Y": 2}),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("leq", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"missing": [0, 1], "modes": ["LEQ"]}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("float64", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("int32", values=["ordinary", "edges", "specials"]),
    model("int64", values=["ordinary", "edges", "specials"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_leq(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("lt", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"missing": [0, 1], "modes": ["LT"]}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("float64", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("int32", values=["ordinary", "edges", "specials"]),
    model("int64", values=["ordinary", "edges", "specials"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_lt(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("gte", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"missing": [0, 1], "modes": ["GTE"]}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("float64", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("int32", values=["ordinary", "edges", "specials"]),
    model("int64", values=["ordinary", "edges", "specials"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_gte(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("gt", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"missing": [0, 1], "modes": ["GT"]}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("float64", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("int32", values=["ordinary", "edges", "specials"]),
    model("int64", values=["ordinary", "edges", "specials"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_gt(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("eq", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"missing": [0, 1], "modes": ["EQ"]}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("float64", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("int32", values=["ordinary", "edges", "specials"]),
    model("int64", values=["ordinary", "edges", "specials"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_eq(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("neq", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"missing": [0, 1], "modes": ["NEQ"]}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("float64", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("int32", values=["ordinary", "edges", "specials"]),
    model("int64", values=["ordinary", "edges", "specials"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_neq(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("one_mode_and_no_missing", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"modes": ["LEQ"]}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_one_mode_and_no_missing(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("missing_is_true", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"missing": [1]}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_missing_is_true(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("missing_is_false", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"missing": [0]}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_missing_is_false(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("far_thresholds", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"thresholds": ["inf", "-inf", -0.0, 65504], "trees": 12}']).cases(
    model("float32", values=["specials", "extremes"]),
    model("float64", values=["specials", "extremes"]),
    model("int32", values=["specials", "extremes"]),
    model("int64", values=["specials", "extremes"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_far_thresholds(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("stumps", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"depth": 1, "trees": 18}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_stumps(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("lone_leaves", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"depth": 0}']).cases(
    model("float32", values=["ordinary", "nan"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_lone_leaves(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("ragged", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"depth": 7, "missing": [0, 1], "order": "false_first", "shape": "ragged"}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_ragged(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("by_level", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"order": "by_level"}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_by_level(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("deep", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"depth": 70, "modes": ["LT"], "shape": "chain", "trees": 3}']).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_deep(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("hitrates", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"hitrates": "true"}']).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_hitrates(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("one_feature", X=tensor((29, 1), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"features": 1}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_one_feature(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("unused_features", X=tensor((29, 11), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{}']).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_unused_features(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("tenth", X=tensor((61, 7), edges=[0.1, 0.10000000149011612], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"thresholds": [0.1]}']).cases(
    model("float32", values=["edges"]),
    model("float64", values=["edges"]),
    model("float32", X=(1, 7), values=["edges"]),
    model("float32", X=(0, 7), values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_tenth(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("large_integers", X=tensor((61, 7), edges=[16777215, 16777216, 16777217, 16777218, 2147483647, 2147483648, -16777217, -16777216], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"thresholds": [16777216, 2147483648, -16777216]}']).cases(
    model("int64", values=["edges", "extremes"]),
    model("int32", values=["edges", "extremes"]),
    model("int64", X=(1, 7), values=["edges"]),
    model("int64", X=(0, 7), values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_large_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("tensors", X=tensor((61, 7), edges=[0.1, 0.10000000149011612, 1e+300, 1], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"as_tensors": "true", "hitrates": "true", "thresholds": [0.1, 1e+300, 1]}']).cases(
    model("float64", values=["edges", "ordinary"]),
    model("float64", base_values_as_tensor=[0.1, -0.7, 0.3], values=["edges", "ordinary"]),
    model("float64", X=(1, 7), values=["ordinary"]),
    model("float64", X=(0, 7), values=["ordinary"]),
    model("float64", nodes_values=[2.5, -2.0, -2.0, 0.0, 0.0, 2.5, 0.0, 0.0, -0.5, -0.5, 0.0, 0.0, -0.5, 0.0, 0.0, 1.0, -0.5, 2.5, 0.0, 0.0, 2.5, 0.0, 0.0, 2.5, 1.0, 0.0, 0.0, -2.0, 0.0, 0.0, 2.5, 0.0, -2.0, 0.0, 0.0, 0.0, 0.0, 0.0, 2.5, 2.5, 0.0, 0.0, -0.5, 0.0, 0.0, 0.0, 1.0, -0.5, 0.0, 0.0, -0.5, 0.0, 0.0, 1.0, -0.5, 0.0, 0.0, -0.5, 0.0, 0.0, -0.5, 0.0, -0.5, 0.0, 0.0, 2.5, 0.0, 0.0, 2.5, 1.0, 0.0, 0.0, -0.5, 0.0, 0.0, -0.5, -2.0, 1.0, 0.0, 0.0, -2.0, 0.0, 0.0, 0.0, -0.5, 0.0, 0.0, -0.5, 0.0, 0.0], values=["invalid"], broken_rule="only one of nodes_values and nodes_values_as_tensor is set", output_ranks={"Y": 2}),
    model("float64", target_weights=[0.46244247396153737, 0.12476379260203041, 1.5872564794890884, 1.0012803108283443, 0.05750363883160681, 1.3953160947985621, -0.9542225762266878, -1.0266363447952713, 0.6685731246862585, -1.3886706974815657, 1.7844843226621037, 1.8205642938434758, 0.7631482609603264, -0.5201671852861098, -1.7104200878321594, -1.9722928987630421, -1.7280987932750533, -0.5715485525212114, 1.8961965371360252, -0.8558080046156364, 0.4163388038314739, 0.31048379874914334, 0.3836341080121568, -1.3072834489936245, 0.29232865008124165, -1.089536214382786, 0.3319081837952855, 1.9568916555704199, -0.21400921913390825, 1.2934753120748388, 1.5723922247068103, -0.536506306876642, -1.9864478063854145, -1.7797931364372221, -1.6375093109590058, -1.1205032786071754, 1.14367299540648, -0.7447544470935337, 0.97674687328887, -1.302932890082582, 1.856832915371034, 1.1633155603670775, -1.0477613603987947, -1.6095629999019625, 1.1777191264899867, 1.6614190965699227, 0.09501519812265835, -0.28319989508393206, -0.6892388450744549, 1.4431563578580637, -1.2958211249265328, 0.43000061311355164, 0.0913597987327801, -1.3897260831014466, 1.4419368423609273, 1.2108788285363974, 0.8787732158643653, -0.7459180661281795, -0.7253228014352908, -0.25688928586515525, 1.8537815022927306, -1.2237945101434184, -1.2028798701742036, -0.628530830295098, -1.2110945066397996, -0.8749863902876998, -0.519492008163914, 0.7451031204806262, -1.6694656197368754, 1.511130227493617, -0.5453563008908628, -0.7582211558745411, -1.0013712069834964, 1.9140404604213792, 0.1875432150463432, -0.37490705194058016, 0.30098782698410576, 0.6041285557249263, -0.04185302995974727, -0.47590564803428315, -0.9360399010671556, -1.1610461380074288, -1.9091263067889899, -1.7455602327746953, 0.700507702426227, 1.024112947625925, -1.4095567965763438, -1.282369558164222, 0.7685104504430913, -1.98962693267092, 1.3952278551292125, -1.9899002839800697, -1.478317580259605, 0.2702705597218782, 0.3553127340598312, 1.2527057111121822, 1.1880713644941676, 0.3589619819094505, -0.8743860727089938, 1.344136287540949, 1.0220435416196407, 1.8402414607167175, 1.9990997004882383, -1.7964829338496875, 1.846361082876275, 0.05673022547227902, 0.7002695898826001, -0.06771432255373888, 0.24744948262113464, 1.2061071176301712, 0.9769381708681402, 1.5365635069710137, 1.434712248784177, -0.4108450991916821, -0.42756430922970967, -1.1269553123124543, 0.7686443544140809, -0.20091501753676289, -1.694648114539719, 0.2592170850894844, 0.38218820286939437, 1.3298811050371038, -1.5432919923443746, -0.5238243737253985, 0.6437641012233848, 1.6622359215645055, -0.8394214855529509, -0.048104970102255784, -1.7939659012662053, -1.1381713642467326, -1.7574838686837548, 1.961143393838193, -1.147763678851248, -0.23550410490120477, -1.5856512324319283, -0.3914335577270647, -1.2801443379475623, 0.6573130669596874, 0.660630544540953, -1.7598978850886282, -0.3689665698700084, 0.4975255178105966, 0.9152862680119545, 1.5667112320715555], values=["invalid"], broken_rule="only one of target_weights and target_weights_as_tensor is set", output_ranks={"Y": 2}),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_tensors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("spread_trees", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"tree_step": 5}']).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_spread_trees(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("root_last", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"order": "root_last"}']).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_root_last(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("one_vote_in_a_leaf", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"votes": "one"}']).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_one_vote_in_a_leaf(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("two_votes_for_one_target", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"votes": "twice"}']).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_two_votes_for_one_target(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("aggregates", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{}']).cases(
    model("float32", values=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", values=["ordinary"]),
    model("float32", aggregate_function="SUM", values=["ordinary"]),
    model("float32", aggregate_function="MIN", values=["ordinary"]),
    model("float32", aggregate_function="MAX", values=["ordinary"]),
    model("float32", post_transform="NONE", values=["ordinary"]),
    model("float32", post_transform="SOFTMAX", values=["ordinary"]),
    model("float32", post_transform="LOGISTIC", values=["ordinary"]),
    model("float32", post_transform="SOFTMAX_ZERO", advisory=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", post_transform="NONE", values=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", post_transform="SOFTMAX", values=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", post_transform="LOGISTIC", values=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", post_transform="SOFTMAX_ZERO", advisory=["ordinary"]),
    model("float32", aggregate_function="SUM", post_transform="NONE", values=["ordinary"]),
    model("float32", aggregate_function="SUM", post_transform="SOFTMAX", values=["ordinary"]),
    model("float32", aggregate_function="SUM", post_transform="LOGISTIC", values=["ordinary"]),
    model("float32", aggregate_function="SUM", post_transform="SOFTMAX_ZERO", advisory=["ordinary"]),
    model("float32", aggregate_function="MIN", post_transform="NONE", values=["ordinary"]),
    model("float32", aggregate_function="MIN", post_transform="SOFTMAX", values=["ordinary"]),
    model("float32", aggregate_function="MIN", post_transform="LOGISTIC", values=["ordinary"]),
    model("float32", aggregate_function="MIN", post_transform="SOFTMAX_ZERO", advisory=["ordinary"]),
    model("float32", aggregate_function="MAX", post_transform="NONE", values=["ordinary"]),
    model("float32", aggregate_function="MAX", post_transform="SOFTMAX", values=["ordinary"]),
    model("float32", aggregate_function="MAX", post_transform="LOGISTIC", values=["ordinary"]),
    model("float32", aggregate_function="MAX", post_transform="SOFTMAX_ZERO", advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_aggregates(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("aggregates_of_one_target", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"targets": 1}']).cases(
    model("float32", values=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", values=["ordinary"]),
    model("float32", aggregate_function="SUM", values=["ordinary"]),
    model("float32", aggregate_function="MIN", values=["ordinary"]),
    model("float32", aggregate_function="MAX", values=["ordinary"]),
    model("float32", post_transform="NONE", values=["ordinary"]),
    model("float32", post_transform="SOFTMAX", advisory=["ordinary"]),
    model("float32", post_transform="LOGISTIC", values=["ordinary"]),
    model("float32", post_transform="SOFTMAX_ZERO", advisory=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", post_transform="NONE", values=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", post_transform="SOFTMAX", advisory=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", post_transform="LOGISTIC", values=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", post_transform="SOFTMAX_ZERO", advisory=["ordinary"]),
    model("float32", aggregate_function="SUM", post_transform="NONE", values=["ordinary"]),
    model("float32", aggregate_function="SUM", post_transform="SOFTMAX", advisory=["ordinary"]),
    model("float32", aggregate_function="SUM", post_transform="LOGISTIC", values=["ordinary"]),
    model("float32", aggregate_function="SUM", post_transform="SOFTMAX_ZERO", advisory=["ordinary"]),
    model("float32", aggregate_function="MIN", post_transform="NONE", values=["ordinary"]),
    model("float32", aggregate_function="MIN", post_transform="SOFTMAX", advisory=["ordinary"]),
    model("float32", aggregate_function="MIN", post_transform="LOGISTIC", values=["ordinary"]),
    model("float32", aggregate_function="MIN", post_transform="SOFTMAX_ZERO", advisory=["ordinary"]),
    model("float32", aggregate_function="MAX", post_transform="NONE", values=["ordinary"]),
    model("float32", aggregate_function="MAX", post_transform="SOFTMAX", advisory=["ordinary"]),
    model("float32", aggregate_function="MAX", post_transform="LOGISTIC", values=["ordinary"]),
    model("float32", aggregate_function="MAX", post_transform="SOFTMAX_ZERO", advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_aggregates_of_one_target(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("two_targets", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"targets": 2}']).cases(
    model("float32", values=["ordinary"]),
    model("float32", post_transform="SOFTMAX", values=["ordinary"]),
    model("float32", post_transform="LOGISTIC", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_two_targets(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("positive_weights", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), aggregate_function="MIN", attributes_by=["ml_forests.regressor", '{"weights": [1, 3]}']).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_positive_weights(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("negative_weights", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), aggregate_function="MAX", attributes_by=["ml_forests.regressor", '{"weights": [-3, -1]}']).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_negative_weights(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("a_tree_for_each_target", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"votes": "tree"}']).cases(
    model("float32", values=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", values=["ordinary"]),
    model("float32", aggregate_function="MIN", values=["ordinary"]),
    model("float32", aggregate_function="MAX", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_a_tree_for_each_target(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("targets_without_votes", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"votes": "first"}']).cases(
    model("float32", values=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", values=["ordinary"]),
    model("float32", aggregate_function="MIN", advisory=["ordinary"]),
    model("float32", base_values=[1, 2, 3], values=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", base_values=[1, 2, 3], values=["ordinary"]),
    model("float32", aggregate_function="MIN", base_values=[1, 2, 3], advisory=["ordinary"]),
    model("float32", base_values=[1, 2], values=["invalid"], broken_rule="there is a base value for each class or target, or there is none", output_ranks={"Y": 2}),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_targets_without_votes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("base_values", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), base_values=[0.1, -7, 2.5], attributes_by=["ml_forests.regressor", '{}']).cases(
    model("float32", values=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", values=["ordinary"]),
    model("float32", aggregate_function="MIN", values=["ordinary"]),
    model("float32", aggregate_function="MAX", values=["ordinary"]),
    model("float32", post_transform="SOFTMAX", values=["ordinary"]),
    model("float32", post_transform="LOGISTIC", values=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", post_transform="SOFTMAX", values=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", post_transform="LOGISTIC", values=["ordinary"]),
    model("float32", aggregate_function="MIN", post_transform="SOFTMAX", values=["ordinary"]),
    model("float32", aggregate_function="MIN", post_transform="LOGISTIC", values=["ordinary"]),
    model("float32", aggregate_function="MAX", post_transform="SOFTMAX", values=["ordinary"]),
    model("float32", aggregate_function="MAX", post_transform="LOGISTIC", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_base_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("base_value_of_one_target", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), base_values=[-7], attributes_by=["ml_forests.regressor", '{"targets": 1}']).cases(
    model("float32", values=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", values=["ordinary"]),
    model("float32", aggregate_function="MIN", values=["ordinary"]),
    model("float32", aggregate_function="MAX", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_base_value_of_one_target(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("probit", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), post_transform="PROBIT", attributes_by=["ml_forests.regressor", '{"weights": [0.01, 0.16]}']).cases(
    model("float32", values=["ordinary"]),
    model("float32", aggregate_function="AVERAGE", values=["ordinary"]),
    model("float32", aggregate_function="MIN", values=["ordinary"]),
    model("float32", aggregate_function="MAX", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_probit(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("probit_of_one_target", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), post_transform="PROBIT", attributes_by=["ml_forests.regressor", '{"targets": 1, "weights": [0.01, 0.16]}']).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_probit_of_one_target(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("as_exported", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), aggregate_function="AVERAGE", base_values=[0.1, -1, 2.5], post_transform="LOGISTIC", advisory="the text says neither that an average is over all trees, nor that base values come before the transform", checker="ml_examples.as_exporters_mean", attributes_by=["ml_forests.regressor", '{"votes": "tree"}']).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_as_exported(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("real_sizes", X=tensor((131, 503), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.regressor", '{"depth": 3, "features": 503, "missing": [0, 1], "trees": 83, "weights": [-4, 4], "whole": "true"}']).cases(
    model("float32", values=["nan"]),
    model("float32", aggregate_function="AVERAGE", values=["nan"]),
    model("float32", aggregate_function="MIN", values=["nan"]),
    model("float32", aggregate_function="MAX", values=["nan"]),
    model("float32", X=(1, 503), values=["nan"]),
    model("float32", X=(40, 503), values=["nan"]),
    model("float32", X=(67, 503), values=["nan"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_real_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLEREGRESSOR_3.scenario("real_sizes_of_one_target", X=tensor((131, 503), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), base_values=[100], attributes_by=["ml_forests.regressor", '{"depth": 3, "features": 503, "modes": ["LEQ"], "targets": 1, "trees": 83, "weights": [-4, 4], "whole": "true"}']).cases(
    model("float32", values=["ordinary"]),
    model("float32", X=(1, 503), values=["ordinary"]),
    model("float32", X=(40, 503), values=["ordinary"]),
    model("float32", X=(67, 503), values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensembleregressor_3_real_sizes_of_one_target(backend, case):
    backend.check(case)
