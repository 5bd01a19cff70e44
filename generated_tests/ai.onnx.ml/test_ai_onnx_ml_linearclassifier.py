"""ai.onnx.ml.LinearClassifier: https://onnx.ai/onnx/operators/onnx_aionnxml_LinearClassifier.html

Generated from specs/ai.onnx.ml/LinearClassifier.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

AI_ONNX_ML_LINEARCLASSIFIER_1 = Operator(
    "LinearClassifier",
    1,
    family="ai.onnx.ml",
    opsets=(13, 29),
    accuracy="dot",
    inputs={"X": "T1"},
    outputs={"Y": "T2", "Z": "float32"},
    reference="ml_linear.linear_classifier",
    types=["T1", "T2"],
    attributes={"classlabels_ints": "ints", "classlabels_strings": "strings", "coefficients": "floats", "intercepts": "floats", "multi_class": "int", "post_transform": "string"},
    defaults={"multi_class": 0, "post_transform": "NONE"},
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_LINEARCLASSIFIER_1.scenario(X=(29, 7), attributes_by=["ml_examples.linear_classes", '{"features": 7, "results": 4}']).cases(
    model("float32", "int64", values=["ordinary", "simple", "wide", "sparse_large"], advisory=["sparse_nan"], smoke=True),
    model("float32", "int64", runs=2, values=["ordinary", "simple"]),
    model("float64", "int64", values=["ordinary", "simple", "wide", "sparse_large"], advisory=["sparse_nan"]),
    model("int32", "int64", values=["ordinary", "simple", "wide", "sparse_large"]),
    model("int64", "int64", values=["ordinary", "simple", "wide", "sparse_large"]),
    model("float32", "int64", X=(1, 7), values=["ordinary"]),
    model("float32", "int64", X=(0, 7), values=["ordinary"]),
    model("float32", "int64", X=(7,), values=["ordinary"]),
    model("float32", "int64", symbolic="all", values=["ordinary"]),
    model("float32", "int64", X=(31, 7), symbolic="all", values=["ordinary"]),
    model("float32", "int64", X=(27, 7), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary"]),
    model("float32", "int64", X=(31, 7), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", X=(27, 7), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", constant=["X"], runs=2, values=["ordinary"]),
    model("float32", "int64", constant=["X"], values=["ordinary"]),
    model("int32", "int64", constant=["X"], values=["ordinary"]),
    model("float32", "int64", domain_opset=2, values=["ordinary"]),
    model("float32", "int64", domain_opset=3, values=["ordinary"]),
    model("float32", "int64", domain_opset=4, values=["ordinary"]),
    model("float32", "int64", domain_opset=5, values=["ordinary"]),
    model("float32", "int64", constant=["X"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", "int64", constant=["X"], spelling="typed_fields", values=["ordinary"]),
    model("int32", "int64", constant=["X"], spelling="typed_fields", values=["ordinary"]),
    model("float32", "int64", spelling="exporter_names", values=["ordinary"]),
    model("float32", "int64", spelling="colliding_names", values=["ordinary"]),
    model("float32", "int64", spelling="annotated", values=["ordinary"]),
    model("float32", "int64", spelling="subgraph", values=["ordinary"]),
    model("float32", "int64", constant=["X"], spelling="listed", values=["ordinary"]),
    model("float32", "int64", spelling="unused_input", values=["ordinary"]),
    model("float32", "int64", spelling="input_as_output", values=["ordinary"]),
    model("float32", "int64", constant=["X"], spelling="external_data", values=["ordinary"]),
    model("float32", "int64", spelling="overridden", values=["ordinary"]),
    model("float32", "int64", spelling="function", values=["ordinary"]),
    model("float32", "int64", spelling="nested_functions", values=["ordinary"]),
    model("float32", "int64", coefficients=[0.12881278089374737, -0.8373204153148905, -0.0011882674632921475, 0.8798444037079334, -0.8252889317500578, -0.9856887472836189, 0.13244273577905763, -0.7198306460736794, -0.4043539908305791, 0.24494104232616687, 0.72323588650626, -0.20980719628448719, 0.7507278055151769, 0.4678270030399405, -0.649289655852451, -0.9788780358025904, 0.5655209773709149, 0.822332169331901, -0.5635000555323111, -0.6419167780237207, 0.15641363147930742, -0.9459546405349455, 0.4942241931244229, 0.6970126594518125, -0.45900428594614184, -0.05499186625515917, -0.14445278708247256], values=["invalid"], broken_rule="there is a weight for each feature", output_ranks={"Y": 1, "Z": 2}),
    model("float32", "int64", intercepts=[0.07283821567582338, 0.1776642419485679, -0.5253268627146737], values=["invalid"], broken_rule="there is an intercept for each result", output_ranks={"Y": 1, "Z": 2}),
    model("float32", "int64", post_transform="no_such_value", values=["invalid"], broken_rule="post_transform is one of NONE, SOFTMAX, LOGISTIC, SOFTMAX_ZERO, PROBIT", output_ranks={"Y": 1, "Z": 2}),
    model("float32", "int64", X=(29, 7, 2), values=["invalid"], broken_rule="the input has the shape [N, C] or [C]", output_ranks={"Y": 1, "Z": 2}),
    model("float32", "int64", without=["classlabels_ints"], values=["invalid"], broken_rule="one and only one attribute gives the class labels", output_ranks={"Y": 1, "Z": 2}),
), ids=str)
def test_ai_onnx_ml_linearclassifier_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LINEARCLASSIFIER_1.scenario("strings", classlabels_ints=None, X=(29, 7), classlabels_strings=["dog", "", '\xe9', "cat"], attributes_by=["ml_examples.linear_classes", '{"features": 7, "results": 4}']).cases(
    model("float32", "string", values=["ordinary"]),
    model("float64", "string", values=["ordinary"]),
    model("int32", "string", values=["ordinary"]),
    model("int64", "string", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_linearclassifier_1_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LINEARCLASSIFIER_1.scenario("wide_labels", classlabels_ints=["max", 4294967297, "min", 9007199254740993], X=(29, 7), post_transform="NONE", multi_class=0, attributes_by=["ml_examples.linear_classes", '{"features": 7, "results": 4}']).cases(
    model("float32", "int64", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_linearclassifier_1_wide_labels(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LINEARCLASSIFIER_1.scenario("symmetric", coefficients=[1.5, -0.3, 2, -0.3, 0.7, -1.1, 2, -1.1, -0.6], intercepts=[0.1, -0.2, 0.3], classlabels_ints=[5, 3, 9], X=(29, 3), attributes_by=["ml_examples.linear_classes", '{"features": 7, "results": 4}']).cases(
    model("float32", "int64", values=["ordinary", "simple", "wide", "sparse_large"], advisory=["sparse_nan"]),
), ids=str)
def test_ai_onnx_ml_linearclassifier_1_symmetric(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LINEARCLASSIFIER_1.scenario("all_negative", intercepts=[-30, -31, -29.5, -30.5], X=(29, 7), attributes_by=["ml_examples.linear_classes", '{"features": 7, "results": 4}']).cases(
    model("float32", "int64", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_linearclassifier_1_all_negative(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LINEARCLASSIFIER_1.scenario("two_classes", X=(29, 7), attributes_by=["ml_examples.linear_classes", '{"features": 7, "results": 2}']).cases(
    model("float32", "int64", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_linearclassifier_1_two_classes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LINEARCLASSIFIER_1.scenario("two_classes_of_one_score", classlabels_ints=[4, 9], X=(29, 7), post_transform="LOGISTIC", accuracy="transcendental", attributes_by=["ml_examples.linear_classes", '{"features": 7, "results": 1}']).cases(
    model("float32", "int64", advisory=["ordinary"]),
    model("float32", "int64", post_transform="NONE", advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_linearclassifier_1_two_classes_of_one_score(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LINEARCLASSIFIER_1.scenario("transforms", X=(29, 7), post_transform="SOFTMAX", accuracy="transcendental", attributes_by=["ml_examples.linear_classes", '{"features": 7, "results": 4}']).cases(
    model("float32", "int64", values=["ordinary", "wide"]),
    model("float32", "int64", post_transform="LOGISTIC", values=["ordinary"]),
    model("float32", "int64", post_transform="SOFTMAX_ZERO", advisory=["ordinary"]),
    model("float32", "int64", multi_class=1, values=["ordinary"]),
    model("float32", "int64", post_transform="LOGISTIC", multi_class=1, advisory=["ordinary"]),
    model("float32", "int64", post_transform="SOFTMAX_ZERO", multi_class=1, advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_linearclassifier_1_transforms(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LINEARCLASSIFIER_1.scenario("transforms_of_two_classes", X=(29, 7), post_transform="LOGISTIC", accuracy="transcendental", attributes_by=["ml_examples.linear_classes", '{"features": 7, "results": 2}']).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", post_transform="SOFTMAX", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_linearclassifier_1_transforms_of_two_classes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LINEARCLASSIFIER_1.scenario("probit", intercepts=[0.45, 0.5, 0.55, 0.5], X=tensor((29, 7), range=(-1, 1)), post_transform="PROBIT", accuracy="transcendental", attributes_by=["ml_examples.linear_classes", '{"features": 7, "results": 4, "size": 0.06}']).cases(
    model("float32", "int64", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_linearclassifier_1_probit(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LINEARCLASSIFIER_1.scenario("as_exported", X=(29, 7), advisory="the text does not say that the weights are listed class by class, as exporters list them", checker="ml_examples.as_exporters_mean", attributes_by=["ml_examples.linear_classes", '{"features": 7, "results": 4}']).cases(
    model("float32", "int64", advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_linearclassifier_1_as_exported(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LINEARCLASSIFIER_1.scenario("real_sizes", X=(67, 1031), attributes_by=["ml_examples.linear_classes", '{"features": 1031, "results": 10, "size": 2, "whole": "true"}']).cases(
    model("float32", "int64", values=["ordinary", "exact_sums"]),
    model("float32", "int64", X=(1, 1031), values=["ordinary", "exact_sums"]),
), ids=str)
def test_ai_onnx_ml_linearclassifier_1_real_sizes(backend, case):
    backend.check(case)
