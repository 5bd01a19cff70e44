"""ai.onnx.ml.pattern.around_SVMRegressor

Generated from specs/ai.onnx.ml/SVMRegressor.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

AI_ONNX_ML_PATTERN_AROUND_SVMREGRESSOR_1 = Operator(
    "around_SVMRegressor",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "int8", "X_step": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step) Y = ai.onnx.ml.SVMRegressor <coefficients: floats = [0.12881278, -0.8373204, -0.0011882675, 0.8798444, -0.82528895], kernel_params: floats = [0.1, 0, 0], kernel_type: string = \"RBF\", n_supports: int = 5, rho: floats = [0.3], support_vectors: floats = [-1.868022, -1.5685083, -0.26246324, -0.021916261, -1.4273882, -0.15050438, -1.6299627, 0.40679547, 1.4657022, -0.6071, 1.2329564, -0.6595376, -1.9210832, 1.7549478, -0.73814845, 0.7881306, 0.48001525, -1.8664677, 1.0027082, -1.8836972, -1.9231278, 0.9125327, -0.39771655, -1.1402515, -1.8932536, 0.06822023, -0.030897653, -1.3491172, -1.4752573, 1.0995233, -1.7408527, 1.8603489, -0.06870134, -1.5742239, 0.5013522]> (X)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_SVMREGRESSOR_1.scenario("dq_int8_no_zero_point", X_in=tensor((9, 7), range=(-98, 98)), X_step=0.0203, typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic")}, custom_operator=Operator("SVMRegressor", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="transcendental", inputs={"X": "T"}, outputs={"Y": "float32"}, reference="ml_linear.svm_regressor", types=["T"], attributes={"coefficients": "floats", "kernel_params": "floats", "kernel_type": "string", "n_supports": "int", "one_class": "int", "post_transform": "string", "rho": "floats", "support_vectors": "floats"}, defaults={"kernel_type": "LINEAR", "n_supports": 0, "one_class": 0, "post_transform": "NONE"}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_svmregressor_1_dq_int8_no_zero_point(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_SVMREGRESSOR_1 = Operator(
    "around_SVMRegressor",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "float32", "X_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) Y = ai.onnx.ml.SVMRegressor <coefficients: floats = [0.12881278, -0.8373204, -0.0011882675, 0.8798444, -0.82528895], kernel_params: floats = [0.1, 0, 0], kernel_type: string = \"RBF\", n_supports: int = 5, rho: floats = [0.3], support_vectors: floats = [-1.868022, -1.5685083, -0.26246324, -0.021916261, -1.4273882, -0.15050438, -1.6299627, 0.40679547, 1.4657022, -0.6071, 1.2329564, -0.6595376, -1.9210832, 1.7549478, -0.73814845, 0.7881306, 0.48001525, -1.8664677, 1.0027082, -1.8836972, -1.9231278, 0.9125327, -0.39771655, -1.1402515, -1.8932536, 0.06822023, -0.030897653, -1.3491172, -1.4752573, 1.0995233, -1.7408527, 1.8603489, -0.06870134, -1.5742239, 0.5013522]> (X)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_SVMREGRESSOR_1.scenario("reshaped_inputs", X_in=tensor((63,), range=(-2, 2)), X_sizes=[9, 7], typed={"Y": "float32"}, calls={"Reshape": ("reshaping.reshape", "copy")}, custom_operator=Operator("SVMRegressor", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="transcendental", inputs={"X": "T"}, outputs={"Y": "float32"}, reference="ml_linear.svm_regressor", types=["T"], attributes={"coefficients": "floats", "kernel_params": "floats", "kernel_type": "string", "n_supports": "int", "one_class": "int", "post_transform": "string", "rho": "floats", "support_vectors": "floats"}, defaults={"kernel_type": "LINEAR", "n_supports": 0, "one_class": 0, "post_transform": "NONE"}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_svmregressor_1_reshaped_inputs(backend, case):
    backend.check(case)
