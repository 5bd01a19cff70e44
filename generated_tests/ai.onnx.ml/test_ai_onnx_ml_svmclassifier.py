"""ai.onnx.ml.SVMClassifier: https://onnx.ai/onnx/operators/onnx_aionnxml_SVMClassifier.html

Generated from specs/ai.onnx.ml/SVMClassifier.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

AI_ONNX_ML_SVMCLASSIFIER_1 = Operator(
    "SVMClassifier",
    1,
    family="ai.onnx.ml",
    opsets=(13, 29),
    accuracy="transcendental",
    inputs={"X": "T1"},
    outputs={"Y": "T2", "Z": "float32"},
    reference="ml_linear.svm_classifier",
    types=["T1", "T2"],
    attributes={"classlabels_ints": "ints", "classlabels_strings": "strings", "coefficients": "floats", "kernel_params": "floats", "kernel_type": "string", "post_transform": "string", "prob_a": "floats", "prob_b": "floats", "rho": "floats", "support_vectors": "floats", "vectors_per_class": "ints"},
    defaults={"kernel_type": "LINEAR", "post_transform": "NONE"},
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_SVMCLASSIFIER_1.scenario(X=tensor((29, 7), range=(-2, 2)), kernel_type="RBF", kernel_params=[0.05, 0, 0], attributes_by=["ml_examples.support_classes", '{"counts": [2, 1, 3, 2], "features": 7}']).cases(
    model("float32", "int64", advisory=["ordinary"], smoke=True),
    model("float64", "int64", advisory=["ordinary"]),
    model("int32", "int64", advisory=["ordinary"]),
    model("int64", "int64", advisory=["ordinary"]),
    model("float32", "int64", X=(1, 7), advisory=["ordinary"]),
    model("float32", "int64", X=(7,), advisory=["ordinary"]),
    model("float32", "int64", symbolic="all", advisory=["ordinary"]),
    model("float32", "int64", symbolic="batch", advisory=["ordinary"]),
    model("float32", "int64", constant=["X"], runs=2, advisory=["ordinary"]),
    model("float32", "int64", constant=["X"], advisory=["ordinary"]),
    model("int32", "int64", constant=["X"], advisory=["ordinary"]),
    model("float32", "int64", domain_opset=2, advisory=["ordinary"]),
    model("float32", "int64", domain_opset=3, advisory=["ordinary"]),
    model("float32", "int64", domain_opset=4, advisory=["ordinary"]),
    model("float32", "int64", domain_opset=5, advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_svmclassifier_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_SVMCLASSIFIER_1.scenario("kernels", X=tensor((29, 7), range=(-2, 2)), kernel_type="RBF", kernel_params=[0.05, 0, 0], attributes_by=["ml_examples.support_classes", '{"counts": [2, 1, 3, 2], "features": 7}']).cases(
    model("float32", "int64", kernel_type="LINEAR", kernel_params=[0, 0, 0], advisory=["ordinary"]),
    model("float32", "int64", kernel_type="POLY", kernel_params=[0.2, 0.5, 3], advisory=["ordinary"]),
    model("float32", "int64", kernel_type="SIGMOID", kernel_params=[0.2, -0.5, 0], advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_svmclassifier_1_kernels(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_SVMCLASSIFIER_1.scenario("strings", classlabels_ints=None, X=tensor((29, 7), range=(-2, 2)), kernel_type="RBF", kernel_params=[0.05, 0, 0], classlabels_strings=["dog", "", '\xe9', "cat"], attributes_by=["ml_examples.support_classes", '{"counts": [2, 1, 3, 2], "features": 7}']).cases(
    model("float32", "string", advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_svmclassifier_1_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_SVMCLASSIFIER_1.scenario("two_classes", X=tensor((29, 7), range=(-2, 2)), kernel_type="RBF", kernel_params=[0.05, 0, 0], attributes_by=["ml_examples.support_classes", '{"counts": [3, 2], "features": 7}']).cases(
    model("float32", "int64", advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_svmclassifier_1_two_classes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_SVMCLASSIFIER_1.scenario("probabilities", X=tensor((29, 7), range=(-2, 2)), kernel_type="RBF", kernel_params=[0.05, 0, 0], attributes_by=["ml_examples.support_classes", '{"counts": [2, 1, 3, 2], "features": 7, "probabilities": "true"}']).cases(
    model("float32", "int64", advisory=["ordinary"]),
    model("float32", "int64", post_transform="NONE", advisory=["ordinary"]),
    model("float32", "int64", post_transform="PROBIT", advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_svmclassifier_1_probabilities(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_SVMCLASSIFIER_1.scenario("probabilities_of_two_classes", X=tensor((29, 7), range=(-2, 2)), kernel_type="RBF", kernel_params=[0.05, 0, 0], attributes_by=["ml_examples.support_classes", '{"counts": [3, 2], "features": 7, "probabilities": "true"}']).cases(
    model("float32", "int64", advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_svmclassifier_1_probabilities_of_two_classes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_SVMCLASSIFIER_1.scenario("transforms", X=tensor((29, 7), range=(-2, 2)), kernel_type="RBF", kernel_params=[0.05, 0, 0], attributes_by=["ml_examples.support_classes", '{"counts": [2, 1, 3, 2], "features": 7}']).cases(
    model("float32", "int64", advisory=["ordinary"]),
    model("float32", "int64", post_transform="SOFTMAX", advisory=["ordinary"]),
    model("float32", "int64", post_transform="LOGISTIC", advisory=["ordinary"]),
    model("float32", "int64", post_transform="SOFTMAX_ZERO", advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_svmclassifier_1_transforms(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_SVMCLASSIFIER_1.scenario("real_sizes", X=tensor((131, 503), range=(-2, 2)), kernel_type="RBF", kernel_params=[0.001, 0, 0], attributes_by=["ml_examples.support_classes", '{"counts": [12, 9, 16], "features": 503}']).cases(
    model("float32", "int64", advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_svmclassifier_1_real_sizes(backend, case):
    backend.check(case)
