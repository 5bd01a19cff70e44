"""ai.onnx.ml.TreeEnsemble: https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsemble.html

Generated from specs/ai.onnx.ml/TreeEnsemble.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

AI_ONNX_ML_TREEENSEMBLE_5 = Operator(
    "TreeEnsemble",
    5,
    family="ai.onnx.ml",
    opsets=(13, 29),
    accuracy="transcendental",
    inputs={"X": "T"},
    outputs={"Y": "T"},
    reference="ml_trees.ensemble",
    types=["T"],
    attributes={"aggregate_function": "int", "leaf_targetids": "ints", "leaf_weights": "tensor", "membership_values": "tensor", "n_targets": "int", "nodes_falseleafs": "ints", "nodes_falsenodeids": "ints", "nodes_featureids": "ints", "nodes_hitrates": "tensor", "nodes_missing_value_tracks_true": "ints", "nodes_modes": "tensor", "nodes_splits": "tensor", "nodes_trueleafs": "ints", "nodes_truenodeids": "ints", "post_transform": "int", "tree_roots": "ints"},
    defaults={"aggregate_function": 1, "post_transform": 0},
    dtype_attributes={"nodes_modes": "uint8", "nodes_splits": "T", "nodes_hitrates": "float32", "membership_values": "T", "leaf_weights": "T"},
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario(X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"], smoke=True),
    model("float32", runs=2, values=["ordinary", "edges"]),
    model("float64", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("float16", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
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
    model("float16", constant=["X"], values=["ordinary"]),
    model("float32", constant=["X"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["X"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["X"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["X"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["X"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", aggregate_function=4, values=["invalid"], broken_rule="aggregate_function lies from 0 to 3", output_ranks={"Y": 2}),
    model("float32", leaf_targetids=[0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 3], values=["invalid"], broken_rule="each vote is for a known target", output_ranks={"Y": 2}),
    model("float32", leaf_targetids=[0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2], values=["invalid"], broken_rule="the attributes of the leaves have one length", output_ranks={"Y": 2}),
    model("float32", nodes_falseleafs=[0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 0], values=["invalid"], broken_rule="each branch names a node", output_ranks={"Y": 2}),
    model("float32", nodes_falseleafs=[0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1], values=["invalid"], broken_rule="the attributes of the nodes have one length", output_ranks={"Y": 2}),
    model("float32", nodes_featureids=[0, 5, 0, 6, 5, 1, 0, 5, 0, 2, 2, 1, 2, 5, 3, 6, 2, 6, 3, 5, 0, 6, 3, 2, 0, 3, 3, 2, 4, 4, 1, 2, 6, 1, 0, 6, 4, 1, 1, 3, 2, 7], values=["invalid"], broken_rule="each node tests a feature of the input", output_ranks={"Y": 2}),
    model("float32", nodes_trueleafs=[0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 0], values=["invalid"], broken_rule="each branch names a node", output_ranks={"Y": 2}),
    model("float32", post_transform=5, values=["invalid"], broken_rule="post_transform lies from 0 to 4", output_ranks={"Y": 2}),
    model("float32", tree_roots=[0, 7, 14, 21, 28, 42], values=["invalid"], broken_rule="each root is a node", output_ranks={"Y": 2}),
    model("float32", X=(61,), values=["invalid"], broken_rule="the input has the shape [N, F]", output_ranks={"Y": 2}),
), ids=str)
def test_ai_onnx_ml_treeensemble_5(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("leq", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{"missing": [0, 1], "modes": ["LEQ"]}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("float64", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("float16", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_leq(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("lt", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{"missing": [0, 1], "modes": ["LT"]}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("float64", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("float16", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_lt(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("gte", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{"missing": [0, 1], "modes": ["GTE"]}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("float64", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("float16", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_gte(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("gt", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{"missing": [0, 1], "modes": ["GT"]}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("float64", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("float16", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_gt(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("eq", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{"missing": [0, 1], "modes": ["EQ"]}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("float64", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("float16", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_eq(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("neq", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{"missing": [0, 1], "modes": ["NEQ"]}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("float64", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("float16", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_neq(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("one_mode_and_no_missing", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{"modes": ["LEQ"]}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_one_mode_and_no_missing(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("missing_is_true", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{"missing": [1]}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_missing_is_true(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("missing_is_false", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{"missing": [0]}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_missing_is_false(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("far_thresholds", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{"thresholds": ["inf", "-inf", -0.0, 65504], "trees": 12}']).cases(
    model("float32", values=["specials", "extremes"]),
    model("float64", values=["specials", "extremes"]),
    model("float16", values=["specials", "extremes"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_far_thresholds(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("stumps", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{"depth": 1, "trees": 18}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_stumps(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("lone_leaves", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{"depth": 0}']).cases(
    model("float32", values=["ordinary", "nan"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_lone_leaves(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("ragged", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{"depth": 7, "missing": [0, 1], "order": "false_first", "shape": "ragged"}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_ragged(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("by_level", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{"order": "by_level"}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_by_level(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("deep", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{"depth": 70, "modes": ["LT"], "shape": "chain", "trees": 3}']).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_deep(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("hitrates", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{"hitrates": "true"}']).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_hitrates(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("one_feature", X=tensor((29, 1), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{"features": 1}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_one_feature(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("unused_features", X=tensor((29, 11), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{}']).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_unused_features(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("member", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{"missing": [0, 1], "modes": ["MEMBER"]}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("float64", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("float16", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_member(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("members_among_others", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{"modes": ["LT", "MEMBER", "EQ", "MEMBER", "MEMBER", "GTE"]}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("float64", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
    model("float16", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_members_among_others(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("members_by_level", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{"modes": ["MEMBER", "LEQ", "MEMBER"], "order": "by_level"}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_members_by_level(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("zero_among_members", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{"modes": ["MEMBER"], "sets": [[0, 1], [2, 0, -2], [0]]}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_zero_among_members(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("fractions", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{"modes": ["MEMBER"], "sets": [[0.5, 2.5], [-2, -0.5, 1], [1.5]]}']).cases(
    model("float32", values=["ordinary", "edges"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_fractions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("categories", X=tensor((61, 7), edges=[0, 1, 2, 3, 31, 32, 33, 63, 64, 65, -1, 1000], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{"modes": ["MEMBER"], "sets": [[1, 2], [1, 31, 32], [3, 33], [2, 63, 64], [65, 1000, 1], [32]]}']).cases(
    model("float32", values=["edges"]),
    model("float64", values=["edges"]),
    model("float16", values=["edges"]),
    model("float32", X=(1, 7), values=["edges"]),
    model("float32", X=(0, 7), values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_categories(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("whole_inputs", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=1.0), attributes_by=["ml_forests.ensemble", '{"modes": ["MEMBER"]}']).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_whole_inputs(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("equal_chains", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{"depth": 5, "modes": ["EQ"], "shape": "chain", "trees": 3}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_equal_chains(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("tenth", X=tensor((61, 7), edges=[0.1, 0.10000000149011612], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{"modes": ["LEQ", "LT", "GTE", "GT", "EQ", "NEQ", "MEMBER"], "sets": [[0.1]], "thresholds": [0.1]}']).cases(
    model("float32", values=["edges"]),
    model("float64", values=["edges"]),
    model("float16", values=["edges"]),
    model("float32", X=(1, 7), values=["edges"]),
    model("float32", X=(0, 7), values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_tenth(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("root_last", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{"modes": ["LEQ", "MEMBER", "GT"], "order": "root_last"}']).cases(
    model("float32", values=["ordinary", "edges", "specials", "nan", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_root_last(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("any_target_in_a_leaf", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{"votes": "one"}']).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_any_target_in_a_leaf(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("shared_leaves", nodes_featureids=[0, 1, 1], n_targets=1, tree_roots=[0], nodes_modes=[0, 1, 3], nodes_splits=[0, 1, -2], leaf_targetids=[0, 0], leaf_weights=[1.5, -7], nodes_truenodeids=[1, 0, 0], nodes_trueleafs=[0, 1, 1], nodes_falsenodeids=[2, 1, 1], nodes_falseleafs=[0, 1, 1], X=tensor((29, 2), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{}']).cases(
    model("float32", values=["ordinary"]),
    model("float32", nodes_truenodeids=[1, 2, 0], nodes_trueleafs=[0, 0, 1], advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_shared_leaves(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("aggregates", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{}']).cases(
    model("float32", values=["ordinary"]),
    model("float32", aggregate_function=0, values=["ordinary"]),
    model("float32", aggregate_function=1, values=["ordinary"]),
    model("float32", aggregate_function=2, values=["ordinary"]),
    model("float32", aggregate_function=3, values=["ordinary"]),
    model("float32", post_transform=0, values=["ordinary"]),
    model("float32", post_transform=1, values=["ordinary"]),
    model("float32", post_transform=2, values=["ordinary"]),
    model("float32", post_transform=3, advisory=["ordinary"]),
    model("float32", aggregate_function=0, post_transform=0, values=["ordinary"]),
    model("float32", aggregate_function=0, post_transform=1, values=["ordinary"]),
    model("float32", aggregate_function=0, post_transform=2, values=["ordinary"]),
    model("float32", aggregate_function=0, post_transform=3, advisory=["ordinary"]),
    model("float32", aggregate_function=1, post_transform=0, values=["ordinary"]),
    model("float32", aggregate_function=1, post_transform=1, values=["ordinary"]),
    model("float32", aggregate_function=1, post_transform=2, values=["ordinary"]),
    model("float32", aggregate_function=1, post_transform=3, advisory=["ordinary"]),
    model("float32", aggregate_function=2, post_transform=0, values=["ordinary"]),
    model("float32", aggregate_function=2, post_transform=1, values=["ordinary"]),
    model("float32", aggregate_function=2, post_transform=2, values=["ordinary"]),
    model("float32", aggregate_function=2, post_transform=3, advisory=["ordinary"]),
    model("float32", aggregate_function=3, post_transform=0, values=["ordinary"]),
    model("float32", aggregate_function=3, post_transform=1, values=["ordinary"]),
    model("float32", aggregate_function=3, post_transform=2, values=["ordinary"]),
    model("float32", aggregate_function=3, post_transform=3, advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_aggregates(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("aggregates_of_one_target", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{"targets": 1}']).cases(
    model("float32", values=["ordinary"]),
    model("float32", aggregate_function=0, values=["ordinary"]),
    model("float32", aggregate_function=1, values=["ordinary"]),
    model("float32", aggregate_function=2, values=["ordinary"]),
    model("float32", aggregate_function=3, values=["ordinary"]),
    model("float32", post_transform=0, values=["ordinary"]),
    model("float32", post_transform=1, advisory=["ordinary"]),
    model("float32", post_transform=2, values=["ordinary"]),
    model("float32", post_transform=3, advisory=["ordinary"]),
    model("float32", aggregate_function=0, post_transform=0, values=["ordinary"]),
    model("float32", aggregate_function=0, post_transform=1, advisory=["ordinary"]),
    model("float32", aggregate_function=0, post_transform=2, values=["ordinary"]),
    model("float32", aggregate_function=0, post_transform=3, advisory=["ordinary"]),
    model("float32", aggregate_function=1, post_transform=0, values=["ordinary"]),
    model("float32", aggregate_function=1, post_transform=1, advisory=["ordinary"]),
    model("float32", aggregate_function=1, post_transform=2, values=["ordinary"]),
    model("float32", aggregate_function=1, post_transform=3, advisory=["ordinary"]),
    model("float32", aggregate_function=2, post_transform=0, values=["ordinary"]),
    model("float32", aggregate_function=2, post_transform=1, advisory=["ordinary"]),
    model("float32", aggregate_function=2, post_transform=2, values=["ordinary"]),
    model("float32", aggregate_function=2, post_transform=3, advisory=["ordinary"]),
    model("float32", aggregate_function=3, post_transform=0, values=["ordinary"]),
    model("float32", aggregate_function=3, post_transform=1, advisory=["ordinary"]),
    model("float32", aggregate_function=3, post_transform=2, values=["ordinary"]),
    model("float32", aggregate_function=3, post_transform=3, advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_aggregates_of_one_target(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("aggregates_of_each_type", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{}']).cases(
    model("float32", values=["ordinary"]),
    model("float32", aggregate_function=0, values=["ordinary"]),
    model("float32", aggregate_function=2, values=["ordinary"]),
    model("float32", aggregate_function=3, values=["ordinary"]),
    model("float32", post_transform=1, values=["ordinary"]),
    model("float32", post_transform=2, values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float64", aggregate_function=0, values=["ordinary"]),
    model("float64", aggregate_function=2, values=["ordinary"]),
    model("float64", aggregate_function=3, values=["ordinary"]),
    model("float64", post_transform=1, values=["ordinary"]),
    model("float64", post_transform=2, values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("float16", aggregate_function=0, values=["ordinary"]),
    model("float16", aggregate_function=2, values=["ordinary"]),
    model("float16", aggregate_function=3, values=["ordinary"]),
    model("float16", post_transform=1, values=["ordinary"]),
    model("float16", post_transform=2, values=["ordinary"]),
    model("float32", aggregate_function=0, post_transform=1, values=["ordinary"]),
    model("float32", aggregate_function=0, post_transform=2, values=["ordinary"]),
    model("float32", aggregate_function=2, post_transform=1, values=["ordinary"]),
    model("float32", aggregate_function=2, post_transform=2, values=["ordinary"]),
    model("float32", aggregate_function=3, post_transform=1, values=["ordinary"]),
    model("float32", aggregate_function=3, post_transform=2, values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_aggregates_of_each_type(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("two_targets", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{"targets": 2}']).cases(
    model("float32", values=["ordinary"]),
    model("float32", post_transform=1, values=["ordinary"]),
    model("float32", post_transform=2, values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_two_targets(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("positive_weights", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), aggregate_function=2, attributes_by=["ml_forests.ensemble", '{"weights": [1, 3]}']).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_positive_weights(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("negative_weights", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), aggregate_function=3, attributes_by=["ml_forests.ensemble", '{"weights": [-3, -1]}']).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_negative_weights(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("targets_without_votes", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{"votes": "first"}']).cases(
    model("float32", values=["ordinary"]),
    model("float32", aggregate_function=0, values=["ordinary"]),
    model("float32", aggregate_function=2, advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_targets_without_votes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("probit", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), post_transform=4, attributes_by=["ml_forests.ensemble", '{"weights": [0.02, 0.48]}']).cases(
    model("float32", values=["ordinary"]),
    model("float32", aggregate_function=0, values=["ordinary"]),
    model("float32", aggregate_function=2, values=["ordinary"]),
    model("float32", aggregate_function=3, values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_probit(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("probit_of_each_type", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), post_transform=4, attributes_by=["ml_forests.ensemble", '{"weights": [0.02, 0.48]}']).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_probit_of_each_type(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("probit_of_one_target", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), post_transform=4, attributes_by=["ml_forests.ensemble", '{"targets": 1, "weights": [0.01, 0.16]}']).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_probit_of_one_target(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("as_exported", X=tensor((61, 7), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), aggregate_function=0, advisory="the text does not say that an average is over all trees", checker="ml_examples.as_exporters_mean", attributes_by=["ml_forests.ensemble", '{}']).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_as_exported(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_TREEENSEMBLE_5.scenario("real_sizes", X=tensor((131, 503), edges=[-2, -0.5, 0, 1, 2.5], multiple_of=0.5), attributes_by=["ml_forests.ensemble", '{"depth": 3, "features": 503, "missing": [0, 1], "trees": 83, "weights": [-4, 4], "whole": "true"}']).cases(
    model("float32", values=["nan"]),
    model("float32", aggregate_function=0, values=["nan"]),
    model("float32", aggregate_function=2, values=["nan"]),
    model("float32", aggregate_function=3, values=["nan"]),
    model("float32", X=(1, 503), values=["nan"]),
    model("float32", X=(40, 503), values=["nan"]),
    model("float32", X=(67, 503), values=["nan"]),
), ids=str)
def test_ai_onnx_ml_treeensemble_5_real_sizes(backend, case):
    backend.check(case)
