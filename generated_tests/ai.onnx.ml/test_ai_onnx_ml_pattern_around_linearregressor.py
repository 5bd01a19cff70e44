"""ai.onnx.ml.pattern.around_LinearRegressor

Generated from specs/ai.onnx.ml/LinearRegressor.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

AI_ONNX_ML_PATTERN_AROUND_LINEARREGRESSOR_1 = Operator(
    "around_LinearRegressor",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "uint8", "X_step": "float32", "X_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) Y = ai.onnx.ml.LinearRegressor <coefficients: floats = [0.12881278, -0.8373204, -0.0011882675, 0.8798444, -0.82528895, -0.98568875, 0.13244274, -0.71983063, -0.40435398, 0.24494104, 0.7232359, -0.2098072, 0.75072783, 0.467827, -0.64928967, -0.978878, 0.565521, 0.82233214, -0.56350005, -0.64191675, 0.15641363], intercepts: floats = [0.07283822, 0.17766424, -0.52532685], targets: int = 3> (X) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_LINEARREGRESSOR_1.scenario("qdq_uint8", X_in=tensor((9, 7), range=(23, 219)), X_step=0.0405, X_zero=121, Y_step=0.115, Y_zero=121, typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("LinearRegressor", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="dot", inputs={"X": "T"}, outputs={"Y": "float32"}, reference="ml_linear.linear_regressor", types=["T"], attributes={"coefficients": "floats", "intercepts": "floats", "post_transform": "string", "targets": "int"}, defaults={"post_transform": "NONE", "targets": 1}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_linearregressor_1_qdq_uint8(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_LINEARREGRESSOR_1 = Operator(
    "around_LinearRegressor",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "int8", "X_step": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step) Y = ai.onnx.ml.LinearRegressor <coefficients: floats = [0.12881278, -0.8373204, -0.0011882675, 0.8798444, -0.82528895, -0.98568875, 0.13244274, -0.71983063, -0.40435398, 0.24494104, 0.7232359, -0.2098072, 0.75072783, 0.467827, -0.64928967, -0.978878, 0.565521, 0.82233214, -0.56350005, -0.64191675, 0.15641363], intercepts: floats = [0.07283822, 0.17766424, -0.52532685], targets: int = 3> (X)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_LINEARREGRESSOR_1.scenario("dq_int8_no_zero_point", X_in=tensor((9, 7), range=(-98, 98)), X_step=0.0405, typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic")}, custom_operator=Operator("LinearRegressor", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="dot", inputs={"X": "T"}, outputs={"Y": "float32"}, reference="ml_linear.linear_regressor", types=["T"], attributes={"coefficients": "floats", "intercepts": "floats", "post_transform": "string", "targets": "int"}, defaults={"post_transform": "NONE", "targets": 1}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_linearregressor_1_dq_int8_no_zero_point(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_LINEARREGRESSOR_1 = Operator(
    "around_LinearRegressor",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X": "float32", "Y_step": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Y = ai.onnx.ml.LinearRegressor <coefficients: floats = [0.12881278, -0.8373204, -0.0011882675, 0.8798444, -0.82528895, -0.98568875, 0.13244274, -0.71983063, -0.40435398, 0.24494104, 0.7232359, -0.2098072, 0.75072783, 0.467827, -0.64928967, -0.978878, 0.565521, 0.82233214, -0.56350005, -0.64191675, 0.15641363], intercepts: floats = [0.07283822, 0.17766424, -0.52532685], targets: int = 3> (X) Y_1 = QuantizeLinear (Y, Y_step)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_LINEARREGRESSOR_1.scenario("q_uint8_no_zero_point", X=(9, 7), Y_step=0.115, typed={"Y": "float32"}, calls={"QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("LinearRegressor", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="dot", inputs={"X": "T"}, outputs={"Y": "float32"}, reference="ml_linear.linear_regressor", types=["T"], attributes={"coefficients": "floats", "intercepts": "floats", "post_transform": "string", "targets": "int"}, defaults={"post_transform": "NONE", "targets": 1}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_linearregressor_1_q_uint8_no_zero_point(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_LINEARREGRESSOR_1 = Operator(
    "around_LinearRegressor",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "int8", "X_step": "float32", "X_zero": "int8", "Y_step": "float32", "Y_zero": "int8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) Y = ai.onnx.ml.LinearRegressor <coefficients: floats = [0.12881278, -0.8373204, -0.0011882675, 0.8798444, -0.82528895, -0.98568875, 0.13244274, -0.71983063, -0.40435398, 0.24494104, 0.7232359, -0.2098072, 0.75072783, 0.467827, -0.64928967, -0.978878, 0.565521, 0.82233214, -0.56350005, -0.64191675, 0.15641363], intercepts: floats = [0.07283822, 0.17766424, -0.52532685], targets: int = 3> (X) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_LINEARREGRESSOR_1.scenario("qdq_int8", X_in=tensor((9, 7), range=(-105, 91)), X_step=0.0405, X_zero=-7, Y_step=0.115, Y_zero=-7, typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("LinearRegressor", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="dot", inputs={"X": "T"}, outputs={"Y": "float32"}, reference="ml_linear.linear_regressor", types=["T"], attributes={"coefficients": "floats", "intercepts": "floats", "post_transform": "string", "targets": "int"}, defaults={"post_transform": "NONE", "targets": 1}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_linearregressor_1_qdq_int8(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_LINEARREGRESSOR_1 = Operator(
    "around_LinearRegressor",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "uint8", "X_step": "float32", "X_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1> (X_in, X_step, X_zero) Y = ai.onnx.ml.LinearRegressor <coefficients: floats = [0.12881278, -0.8373204, -0.0011882675, 0.8798444, -0.82528895, -0.98568875, 0.13244274, -0.71983063, -0.40435398, 0.24494104, 0.7232359, -0.2098072, 0.75072783, 0.467827, -0.64928967, -0.978878, 0.565521, 0.82233214, -0.56350005, -0.64191675, 0.15641363], intercepts: floats = [0.07283822, 0.17766424, -0.52532685], targets: int = 3> (X) Y_1 = QuantizeLinear <axis: int = 1> (Y, Y_step, Y_zero)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_LINEARREGRESSOR_1.scenario("qdq_uint8_per_axis", X_in=tensor((9, 7), range=(23, 219)), X_step=tensor((7,), range=(0.0243, 0.0405)), X_zero=tensor((7,), range=(118, 124)), Y_step=tensor((3,), range=(0.069, 0.115)), Y_zero=tensor((3,), range=(118, 124)), constant=["X_step", "X_zero", "Y_step", "Y_zero"], typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("LinearRegressor", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="dot", inputs={"X": "T"}, outputs={"Y": "float32"}, reference="ml_linear.linear_regressor", types=["T"], attributes={"coefficients": "floats", "intercepts": "floats", "post_transform": "string", "targets": "int"}, defaults={"post_transform": "NONE", "targets": 1}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_linearregressor_1_qdq_uint8_per_axis(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_LINEARREGRESSOR_1 = Operator(
    "around_LinearRegressor",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [1, 0]> (X_in) Y = ai.onnx.ml.LinearRegressor <coefficients: floats = [0.12881278, -0.8373204, -0.0011882675, 0.8798444, -0.82528895, -0.98568875, 0.13244274, -0.71983063, -0.40435398, 0.24494104, 0.7232359, -0.2098072, 0.75072783, 0.467827, -0.64928967, -0.978878, 0.565521, 0.82233214, -0.56350005, -0.64191675, 0.15641363], intercepts: floats = [0.07283822, 0.17766424, -0.52532685], targets: int = 3> (X) Y_1 = Transpose <perm: ints = [1, 0]> (Y)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_LINEARREGRESSOR_1.scenario("transposes", X_in=(7, 9), typed={"Y": "float32"}, calls={"Transpose": ("reshaping.transpose", "copy")}, custom_operator=Operator("LinearRegressor", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="dot", inputs={"X": "T"}, outputs={"Y": "float32"}, reference="ml_linear.linear_regressor", types=["T"], attributes={"coefficients": "floats", "intercepts": "floats", "post_transform": "string", "targets": "int"}, defaults={"post_transform": "NONE", "targets": 1}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_linearregressor_1_transposes(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_LINEARREGRESSOR_1 = Operator(
    "around_LinearRegressor",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "float32"},
    outputs={"Y_2": ""},
    types=["T"],
    graph="X_narrow = Cast <to: int = 10> (X_in) X = Cast <to: int = 1> (X_narrow) Y = ai.onnx.ml.LinearRegressor <coefficients: floats = [0.12881278, -0.8373204, -0.0011882675, 0.8798444, -0.82528895, -0.98568875, 0.13244274, -0.71983063, -0.40435398, 0.24494104, 0.7232359, -0.2098072, 0.75072783, 0.467827, -0.64928967, -0.978878, 0.565521, 0.82233214, -0.56350005, -0.64191675, 0.15641363], intercepts: floats = [0.07283822, 0.17766424, -0.52532685], targets: int = 3> (X) Y_1 = Cast <to: int = 10> (Y) Y_2 = Cast <to: int = 1> (Y_1)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_LINEARREGRESSOR_1.scenario("through_float16", X_in=(9, 7), typed={"Y": "float32"}, calls={"Cast": ("cast.cast_13", "conversion")}, custom_operator=Operator("LinearRegressor", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="dot", inputs={"X": "T"}, outputs={"Y": "float32"}, reference="ml_linear.linear_regressor", types=["T"], attributes={"coefficients": "floats", "intercepts": "floats", "post_transform": "string", "targets": "int"}, defaults={"post_transform": "NONE", "targets": 1}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_linearregressor_1_through_float16(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_LINEARREGRESSOR_1 = Operator(
    "around_LinearRegressor",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "float32", "X_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) Y = ai.onnx.ml.LinearRegressor <coefficients: floats = [0.12881278, -0.8373204, -0.0011882675, 0.8798444, -0.82528895, -0.98568875, 0.13244274, -0.71983063, -0.40435398, 0.24494104, 0.7232359, -0.2098072, 0.75072783, 0.467827, -0.64928967, -0.978878, 0.565521, 0.82233214, -0.56350005, -0.64191675, 0.15641363], intercepts: floats = [0.07283822, 0.17766424, -0.52532685], targets: int = 3> (X)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_LINEARREGRESSOR_1.scenario("reshaped_inputs", X_in=(63,), X_sizes=[9, 7], typed={"Y": "float32"}, calls={"Reshape": ("reshaping.reshape", "copy")}, custom_operator=Operator("LinearRegressor", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="dot", inputs={"X": "T"}, outputs={"Y": "float32"}, reference="ml_linear.linear_regressor", types=["T"], attributes={"coefficients": "floats", "intercepts": "floats", "post_transform": "string", "targets": "int"}, defaults={"post_transform": "NONE", "targets": 1}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_linearregressor_1_reshaped_inputs(backend, case):
    backend.check(case)
