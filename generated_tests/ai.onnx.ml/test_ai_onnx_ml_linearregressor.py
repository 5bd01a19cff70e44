"""ai.onnx.ml.LinearRegressor: https://onnx.ai/onnx/operators/onnx_aionnxml_LinearRegressor.html

Generated from specs/ai.onnx.ml/LinearRegressor.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

AI_ONNX_ML_LINEARREGRESSOR_1 = Operator(
    "LinearRegressor",
    1,
    family="ai.onnx.ml",
    opsets=(13, 29),
    accuracy="dot",
    inputs={"X": "T"},
    outputs={"Y": "float32"},
    reference="ml_linear.linear_regressor",
    types=["T"],
    attributes={"coefficients": "floats", "intercepts": "floats", "post_transform": "string", "targets": "int"},
    defaults={"post_transform": "NONE", "targets": 1},
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_LINEARREGRESSOR_1.scenario(X=(9, 7), targets=3, attributes_by=["ml_examples.linear_weights", '{"features": 7, "results": 3}']).cases(
    model("float32", values=["ordinary", "simple", "wide", "sparse_nan", "sparse_infinities", "sparse_large"], smoke=True),
    model("float32", runs=2, values=["ordinary", "simple"]),
    model("float64", values=["ordinary", "simple", "wide", "sparse_nan", "sparse_infinities", "sparse_large"]),
    model("int32", values=["ordinary", "simple", "wide", "sparse_large"]),
    model("int64", values=["ordinary", "simple", "wide", "sparse_large"]),
    model("float32", X=(1, 7), values=["ordinary"]),
    model("float32", X=(0, 7), values=["ordinary"]),
    model("float32", X=(7,), advisory=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", X=(11, 7), symbolic="all", values=["ordinary"]),
    model("float32", X=(8, 7), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", X=(11, 7), symbolic="batch", values=["ordinary"]),
    model("float32", X=(7, 7), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], runs=2, values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary"]),
    model("int32", constant=["X"], values=["ordinary"]),
    model("float32", domain_opset=2, values=["ordinary"]),
    model("float32", domain_opset=3, values=["ordinary"]),
    model("float32", domain_opset=4, values=["ordinary"]),
    model("float32", domain_opset=5, values=["ordinary"]),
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
    model("float32", coefficients=[0.12881278089374737, -0.8373204153148905, -0.0011882674632921475, 0.8798444037079334, -0.8252889317500578, -0.9856887472836189, 0.13244273577905763, -0.7198306460736794, -0.4043539908305791, 0.24494104232616687, 0.72323588650626, -0.20980719628448719, 0.7507278055151769, 0.4678270030399405, -0.649289655852451, -0.9788780358025904, 0.5655209773709149, 0.822332169331901, -0.5635000555323111, -0.6419167780237207], values=["invalid"], broken_rule="there is a weight for each feature", output_ranks={"Y": 2}),
    model("float32", intercepts=[0.07283821567582338, 0.1776642419485679], values=["invalid"], broken_rule="there is an intercept for each result", output_ranks={"Y": 2}),
    model("float32", post_transform="no_such_value", values=["invalid"], broken_rule="post_transform is one of NONE, SOFTMAX, LOGISTIC, SOFTMAX_ZERO, PROBIT", output_ranks={"Y": 2}),
    model("float32", targets=4, values=["invalid"], broken_rule="there is a set of coefficients for each target", output_ranks={"Y": 2}),
    model("float32", X=(9, 7, 2), values=["invalid"], broken_rule="the input has the shape [N, C] or [C]", output_ranks={"Y": 2}),
), ids=str)
def test_ai_onnx_ml_linearregressor_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LINEARREGRESSOR_1.scenario("no_intercepts", intercepts=None, X=(9, 7), targets=3, post_transform="NONE", attributes_by=["ml_examples.linear_weights", '{"features": 7, "results": 3}']).cases(
    model("float32", values=["ordinary", "simple", "wide", "sparse_nan", "sparse_infinities", "sparse_large"]),
), ids=str)
def test_ai_onnx_ml_linearregressor_1_no_intercepts(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LINEARREGRESSOR_1.scenario("one_target", X=(9, 7), attributes_by=["ml_examples.linear_weights", '{"features": 7, "results": 1}']).cases(
    model("float32", values=["ordinary", "simple", "wide", "sparse_nan", "sparse_infinities", "sparse_large"]),
    model("float32", targets=1, values=["ordinary"]),
    model("float32", without=["intercepts"], values=["ordinary"]),
    model("float32", targets=1, without=["intercepts"], values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_linearregressor_1_one_target(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LINEARREGRESSOR_1.scenario("two_targets", X=(9, 7), targets=2, attributes_by=["ml_examples.linear_weights", '{"features": 7, "results": 2}']).cases(
    model("float32", values=["ordinary", "simple", "wide", "sparse_nan", "sparse_infinities", "sparse_large"]),
), ids=str)
def test_ai_onnx_ml_linearregressor_1_two_targets(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LINEARREGRESSOR_1.scenario("one_feature", X=(9, 1), targets=3, attributes_by=["ml_examples.linear_weights", '{"features": 1, "results": 3}']).cases(
    model("float32", values=["ordinary", "simple", "wide", "sparse_nan", "sparse_infinities", "sparse_large"]),
), ids=str)
def test_ai_onnx_ml_linearregressor_1_one_feature(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LINEARREGRESSOR_1.scenario("transforms", X=(9, 7), targets=3, post_transform="SOFTMAX", accuracy="transcendental", attributes_by=["ml_examples.linear_weights", '{"features": 7, "results": 3}']).cases(
    model("float32", values=["ordinary", "wide"]),
    model("float32", post_transform="LOGISTIC", values=["ordinary"]),
    model("float32", post_transform="SOFTMAX_ZERO", advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_linearregressor_1_transforms(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LINEARREGRESSOR_1.scenario("transforms_of_one_target", X=(9, 7), targets=1, post_transform="LOGISTIC", accuracy="transcendental", attributes_by=["ml_examples.linear_weights", '{"features": 7, "results": 1}']).cases(
    model("float32", values=["ordinary"]),
    model("float32", post_transform="SOFTMAX", advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_linearregressor_1_transforms_of_one_target(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LINEARREGRESSOR_1.scenario("probit", intercepts=[0.3, 0.5, 0.7], X=tensor((29, 7), range=(-1, 1)), targets=3, post_transform="PROBIT", accuracy="transcendental", attributes_by=["ml_examples.linear_weights", '{"features": 7, "results": 3, "size": 0.06}']).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_linearregressor_1_probit(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LINEARREGRESSOR_1.scenario("real_sizes", X=(67, 1031), targets=5, attributes_by=["ml_examples.linear_weights", '{"features": 1031, "results": 5, "size": 2, "whole": "true"}']).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float32", X=(1, 1031), values=["ordinary", "exact_sums"]),
), ids=str)
def test_ai_onnx_ml_linearregressor_1_real_sizes(backend, case):
    backend.check(case)
