"""ai.onnx.ml.SVMRegressor: https://onnx.ai/onnx/operators/onnx_aionnxml_SVMRegressor.html

Generated from specs/ai.onnx.ml/SVMRegressor.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

AI_ONNX_ML_SVMREGRESSOR_1 = Operator(
    "SVMRegressor",
    1,
    family="ai.onnx.ml",
    opsets=(13, 29),
    accuracy="transcendental",
    inputs={"X": "T"},
    outputs={"Y": "float32"},
    reference="ml_linear.svm_regressor",
    types=["T"],
    attributes={"coefficients": "floats", "kernel_params": "floats", "kernel_type": "string", "n_supports": "int", "one_class": "int", "post_transform": "string", "rho": "floats", "support_vectors": "floats"},
    defaults={"kernel_type": "LINEAR", "n_supports": 0, "one_class": 0, "post_transform": "NONE"},
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_SVMREGRESSOR_1.scenario(X=tensor((9, 7), range=(-2, 2)), rho=[0.3], kernel_type="RBF", kernel_params=[0.1, 0, 0], attributes_by=["ml_examples.support_vectors", '{"features": 7, "vectors": 5}']).cases(
    model("float32", values=["ordinary", "sparse_nan"], smoke=True),
    model("float32", runs=2, values=["ordinary", "sparse_nan"]),
    model("float64", values=["ordinary", "sparse_nan"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("float32", X=(1, 7), values=["ordinary"]),
    model("float32", X=(0, 7), values=["ordinary"]),
    model("float32", X=(7,), values=["ordinary"]),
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
    model("float32", kernel_params=[0.1, 0], values=["invalid"], broken_rule="kernel_params has three elements", output_ranks={"Y": 2}),
    model("float32", kernel_type="no_such_value", values=["invalid"], broken_rule="kernel_type is one of LINEAR, POLY, RBF, SIGMOID", output_ranks={"Y": 2}),
    model("float32", n_supports=0, values=["invalid"], broken_rule="there is a weight for each feature", output_ranks={"Y": 2}),
    model("float32", n_supports=-1, values=["invalid"], broken_rule="there are n_supports vectors and coefficients", output_ranks={"Y": 2}),
    model("float32", post_transform="no_such_value", values=["invalid"], broken_rule="post_transform is one of NONE, SOFTMAX, LOGISTIC, SOFTMAX_ZERO, PROBIT", output_ranks={"Y": 2}),
    model("float32", rho=[0.3, 0.3], values=["invalid"], broken_rule="there is an intercept for each result", output_ranks={"Y": 2}),
    model("float32", X=(9, 7, 2), values=["invalid"], broken_rule="the input has the shape [N, C] or [C]", output_ranks={"Y": 2}),
), ids=str)
def test_ai_onnx_ml_svmregressor_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_SVMREGRESSOR_1.scenario("kernels", X=tensor((9, 7), range=(-2, 2)), kernel_type="RBF", kernel_params=[0.1, 0, 0], rho=[0], attributes_by=["ml_examples.support_vectors", '{"features": 7, "vectors": 5}']).cases(
    model("float32", kernel_type="LINEAR", kernel_params=[0, 0, 0], values=["ordinary", "sparse_nan"]),
    model("float32", kernel_params=[0, 0, 0], without=["kernel_type"], values=["ordinary", "sparse_nan"]),
    model("float32", kernel_type="POLY", kernel_params=[0.3, 1.5, 1], values=["ordinary", "sparse_nan"]),
    model("float32", kernel_type="POLY", kernel_params=[0.3, -1, 2], values=["ordinary", "sparse_nan"]),
    model("float32", kernel_type="POLY", kernel_params=[0.2, 0.5, 3], values=["ordinary", "sparse_nan"]),
    model("float32", kernel_type="POLY", kernel_params=[0.1, 0, 5], values=["ordinary", "sparse_nan"]),
    model("float32", kernel_params=[0.03, 0, 0], values=["ordinary", "sparse_nan"]),
    model("float32", kernel_type="SIGMOID", kernel_params=[0.2, -0.5, 0], values=["ordinary", "sparse_nan"]),
    model("float32", kernel_type="SIGMOID", kernel_params=[0.05, 0, 0], values=["ordinary", "sparse_nan"]),
    model("float64", kernel_type="LINEAR", kernel_params=[0, 0, 0], values=["ordinary", "sparse_nan"]),
    model("float64", kernel_params=[0, 0, 0], without=["kernel_type"], values=["ordinary", "sparse_nan"]),
    model("float64", kernel_type="POLY", kernel_params=[0.3, 1.5, 1], values=["ordinary", "sparse_nan"]),
    model("float64", kernel_type="POLY", kernel_params=[0.3, -1, 2], values=["ordinary", "sparse_nan"]),
    model("float64", kernel_type="POLY", kernel_params=[0.2, 0.5, 3], values=["ordinary", "sparse_nan"]),
    model("float64", kernel_type="POLY", kernel_params=[0.1, 0, 5], values=["ordinary", "sparse_nan"]),
    model("float64", kernel_params=[0.03, 0, 0], values=["ordinary", "sparse_nan"]),
    model("float64", kernel_type="SIGMOID", kernel_params=[0.2, -0.5, 0], values=["ordinary", "sparse_nan"]),
    model("float64", kernel_type="SIGMOID", kernel_params=[0.05, 0, 0], values=["ordinary", "sparse_nan"]),
    model("int32", kernel_type="LINEAR", kernel_params=[0, 0, 0], values=["ordinary"]),
    model("int32", kernel_params=[0, 0, 0], without=["kernel_type"], values=["ordinary"]),
    model("int32", kernel_type="POLY", kernel_params=[0.3, 1.5, 1], values=["ordinary"]),
    model("int32", kernel_type="POLY", kernel_params=[0.3, -1, 2], values=["ordinary"]),
    model("int32", kernel_type="POLY", kernel_params=[0.2, 0.5, 3], values=["ordinary"]),
    model("int32", kernel_type="POLY", kernel_params=[0.1, 0, 5], values=["ordinary"]),
    model("int32", kernel_params=[0.03, 0, 0], values=["ordinary"]),
    model("int32", kernel_type="SIGMOID", kernel_params=[0.2, -0.5, 0], values=["ordinary"]),
    model("int32", kernel_type="SIGMOID", kernel_params=[0.05, 0, 0], values=["ordinary"]),
    model("int64", kernel_type="LINEAR", kernel_params=[0, 0, 0], values=["ordinary"]),
    model("int64", kernel_params=[0, 0, 0], without=["kernel_type"], values=["ordinary"]),
    model("int64", kernel_type="POLY", kernel_params=[0.3, 1.5, 1], values=["ordinary"]),
    model("int64", kernel_type="POLY", kernel_params=[0.3, -1, 2], values=["ordinary"]),
    model("int64", kernel_type="POLY", kernel_params=[0.2, 0.5, 3], values=["ordinary"]),
    model("int64", kernel_type="POLY", kernel_params=[0.1, 0, 5], values=["ordinary"]),
    model("int64", kernel_params=[0.03, 0, 0], values=["ordinary"]),
    model("int64", kernel_type="SIGMOID", kernel_params=[0.2, -0.5, 0], values=["ordinary"]),
    model("int64", kernel_type="SIGMOID", kernel_params=[0.05, 0, 0], values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_svmregressor_1_kernels(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_SVMREGRESSOR_1.scenario("no_parameters", X=tensor((9, 7), range=(-2, 2)), rho=[0.3], kernel_type="LINEAR", attributes_by=["ml_examples.support_vectors", '{"features": 7, "vectors": 5}']).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_svmregressor_1_no_parameters(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_SVMREGRESSOR_1.scenario("one_vector", X=tensor((9, 7), range=(-2, 2)), rho=[0.3], kernel_type="RBF", kernel_params=[0.1, 0, 0], one_class=0, post_transform="NONE", attributes_by=["ml_examples.support_vectors", '{"features": 7, "vectors": 1}']).cases(
    model("float32", values=["ordinary", "sparse_nan"]),
), ids=str)
def test_ai_onnx_ml_svmregressor_1_one_vector(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_SVMREGRESSOR_1.scenario("transforms", X=tensor((9, 7), range=(-2, 2)), rho=[0.3], kernel_type="RBF", kernel_params=[0.1, 0, 0], attributes_by=["ml_examples.support_vectors", '{"features": 7, "vectors": 5}']).cases(
    model("float32", values=["ordinary"]),
    model("float32", post_transform="LOGISTIC", values=["ordinary"]),
    model("float32", post_transform="SOFTMAX", advisory=["ordinary"]),
    model("float32", post_transform="SOFTMAX_ZERO", advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_svmregressor_1_transforms(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_SVMREGRESSOR_1.scenario("probit", coefficients=[0.2, 0.1, 0.3, 0.15, 0.2], X=tensor((9, 7), range=(-2, 2)), kernel_type="RBF", post_transform="PROBIT", rho=[0], kernel_params=[0.03, 0, 0], attributes_by=["ml_examples.support_vectors", '{"features": 7, "vectors": 5}']).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_svmregressor_1_probit(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_SVMREGRESSOR_1.scenario("one_class", X=tensor((9, 7), range=(-2, 2)), kernel_type="RBF", kernel_params=[0.1, 0, 0], one_class=1, rho=[-0.05], attributes_by=["ml_examples.support_vectors", '{"features": 7, "vectors": 5}']).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_svmregressor_1_one_class(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_SVMREGRESSOR_1.scenario("no_vectors", support_vectors=None, coefficients=[1, -2, 0.5, 3, 0, -1, 0.1], n_supports=None, X=tensor((9, 7), range=(-2, 2)), rho=[0.3], kernel_params=[0.1, 0, 0], kernel_type="LINEAR", attributes_by=["ml_examples.support_vectors", '{"features": 7, "vectors": 5}']).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_svmregressor_1_no_vectors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_SVMREGRESSOR_1.scenario("as_exported", X=tensor((9, 7), range=(-2, 2)), rho=[0.3], kernel_type="RBF", kernel_params=[0.1, 0, 0], advisory="the text does not say that rho is added, as exporters mean it", checker="ml_examples.as_exporters_mean", attributes_by=["ml_examples.support_vectors", '{"features": 7, "vectors": 5}']).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_svmregressor_1_as_exported(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_SVMREGRESSOR_1.scenario("real_sizes", X=tensor((131, 503), range=(-2, 2)), kernel_type="RBF", kernel_params=[0.1, 0, 0], rho=[0], attributes_by=["ml_examples.support_vectors", '{"features": 503, "size": 2, "vectors": 37, "whole": "true"}']).cases(
    model("float32", kernel_type="LINEAR", kernel_params=[0, 0, 0], values=["ordinary", "exact_sums"]),
    model("float32", kernel_params=[0.001, 0, 0], values=["ordinary", "exact_sums"]),
), ids=str)
def test_ai_onnx_ml_svmregressor_1_real_sizes(backend, case):
    backend.check(case)
