"""ai.onnx.ml.pattern.around_LinearClassifier

Generated from specs/ai.onnx.ml/LinearClassifier.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

AI_ONNX_ML_PATTERN_AROUND_LINEARCLASSIFIER_1 = Operator(
    "around_LinearClassifier",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "uint8", "X_step": "float32", "X_zero": "uint8", "Z_step": "float32", "Z_zero": "uint8"},
    outputs={"Y": "", "Z_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) Y, Z = ai.onnx.ml.LinearClassifier <classlabels_ints: ints = [10, -11, 12, -13], coefficients: floats = [0.12881278, -0.8373204, -0.0011882675, 0.8798444, -0.82528895, -0.98568875, 0.13244274, -0.71983063, -0.40435398, 0.24494104, 0.7232359, -0.2098072, 0.75072783, 0.467827, -0.64928967, -0.978878, 0.565521, 0.82233214, -0.56350005, -0.64191675, 0.15641363, -0.9459546, 0.4942242, 0.69701266, -0.45900428, -0.054991867, -0.14445278, 0.53254], intercepts: floats = [0.07283822, 0.17766424, -0.52532685, 0.78077704]> (X) Z_1 = QuantizeLinear (Z, Z_step, Z_zero)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_LINEARCLASSIFIER_1.scenario("qdq_uint8", X_in=tensor((29, 7), range=(23, 219)), X_step=0.0405, X_zero=121, Z_step=0.127, Z_zero=121, typed={"Y": "int64", "Z": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("LinearClassifier", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="dot", inputs={"X": "T1"}, outputs={"Y": "T2", "Z": "float32"}, reference="ml_linear.linear_classifier", types=["T1", "T2"], attributes={"classlabels_ints": "ints", "classlabels_strings": "strings", "coefficients": "floats", "intercepts": "floats", "multi_class": "int", "post_transform": "string"}, defaults={"multi_class": 0, "post_transform": "NONE"}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_linearclassifier_1_qdq_uint8(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_LINEARCLASSIFIER_1 = Operator(
    "around_LinearClassifier",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "int8", "X_step": "float32"},
    outputs={"Y": "", "Z": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step) Y, Z = ai.onnx.ml.LinearClassifier <classlabels_ints: ints = [10, -11, 12, -13], coefficients: floats = [0.12881278, -0.8373204, -0.0011882675, 0.8798444, -0.82528895, -0.98568875, 0.13244274, -0.71983063, -0.40435398, 0.24494104, 0.7232359, -0.2098072, 0.75072783, 0.467827, -0.64928967, -0.978878, 0.565521, 0.82233214, -0.56350005, -0.64191675, 0.15641363, -0.9459546, 0.4942242, 0.69701266, -0.45900428, -0.054991867, -0.14445278, 0.53254], intercepts: floats = [0.07283822, 0.17766424, -0.52532685, 0.78077704]> (X)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_LINEARCLASSIFIER_1.scenario("dq_int8_no_zero_point", X_in=tensor((29, 7), range=(-98, 98)), X_step=0.0405, typed={"Y": "int64", "Z": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic")}, custom_operator=Operator("LinearClassifier", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="dot", inputs={"X": "T1"}, outputs={"Y": "T2", "Z": "float32"}, reference="ml_linear.linear_classifier", types=["T1", "T2"], attributes={"classlabels_ints": "ints", "classlabels_strings": "strings", "coefficients": "floats", "intercepts": "floats", "multi_class": "int", "post_transform": "string"}, defaults={"multi_class": 0, "post_transform": "NONE"}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_linearclassifier_1_dq_int8_no_zero_point(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_LINEARCLASSIFIER_1 = Operator(
    "around_LinearClassifier",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X": "float32", "Z_step": "float32"},
    outputs={"Y": "", "Z_1": ""},
    types=["T"],
    graph="Y, Z = ai.onnx.ml.LinearClassifier <classlabels_ints: ints = [10, -11, 12, -13], coefficients: floats = [0.12881278, -0.8373204, -0.0011882675, 0.8798444, -0.82528895, -0.98568875, 0.13244274, -0.71983063, -0.40435398, 0.24494104, 0.7232359, -0.2098072, 0.75072783, 0.467827, -0.64928967, -0.978878, 0.565521, 0.82233214, -0.56350005, -0.64191675, 0.15641363, -0.9459546, 0.4942242, 0.69701266, -0.45900428, -0.054991867, -0.14445278, 0.53254], intercepts: floats = [0.07283822, 0.17766424, -0.52532685, 0.78077704]> (X) Z_1 = QuantizeLinear (Z, Z_step)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_LINEARCLASSIFIER_1.scenario("q_uint8_no_zero_point", X=(29, 7), Z_step=0.127, typed={"Y": "int64", "Z": "float32"}, calls={"QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("LinearClassifier", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="dot", inputs={"X": "T1"}, outputs={"Y": "T2", "Z": "float32"}, reference="ml_linear.linear_classifier", types=["T1", "T2"], attributes={"classlabels_ints": "ints", "classlabels_strings": "strings", "coefficients": "floats", "intercepts": "floats", "multi_class": "int", "post_transform": "string"}, defaults={"multi_class": 0, "post_transform": "NONE"}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_linearclassifier_1_q_uint8_no_zero_point(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_LINEARCLASSIFIER_1 = Operator(
    "around_LinearClassifier",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "int8", "X_step": "float32", "X_zero": "int8", "Z_step": "float32", "Z_zero": "int8"},
    outputs={"Y": "", "Z_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) Y, Z = ai.onnx.ml.LinearClassifier <classlabels_ints: ints = [10, -11, 12, -13], coefficients: floats = [0.12881278, -0.8373204, -0.0011882675, 0.8798444, -0.82528895, -0.98568875, 0.13244274, -0.71983063, -0.40435398, 0.24494104, 0.7232359, -0.2098072, 0.75072783, 0.467827, -0.64928967, -0.978878, 0.565521, 0.82233214, -0.56350005, -0.64191675, 0.15641363, -0.9459546, 0.4942242, 0.69701266, -0.45900428, -0.054991867, -0.14445278, 0.53254], intercepts: floats = [0.07283822, 0.17766424, -0.52532685, 0.78077704]> (X) Z_1 = QuantizeLinear (Z, Z_step, Z_zero)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_LINEARCLASSIFIER_1.scenario("qdq_int8", X_in=tensor((29, 7), range=(-105, 91)), X_step=0.0405, X_zero=-7, Z_step=0.127, Z_zero=-7, typed={"Y": "int64", "Z": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("LinearClassifier", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="dot", inputs={"X": "T1"}, outputs={"Y": "T2", "Z": "float32"}, reference="ml_linear.linear_classifier", types=["T1", "T2"], attributes={"classlabels_ints": "ints", "classlabels_strings": "strings", "coefficients": "floats", "intercepts": "floats", "multi_class": "int", "post_transform": "string"}, defaults={"multi_class": 0, "post_transform": "NONE"}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_linearclassifier_1_qdq_int8(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_LINEARCLASSIFIER_1 = Operator(
    "around_LinearClassifier",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "uint8", "X_step": "float32", "X_zero": "uint8", "Z_step": "float32", "Z_zero": "uint8"},
    outputs={"Y": "", "Z_1": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1> (X_in, X_step, X_zero) Y, Z = ai.onnx.ml.LinearClassifier <classlabels_ints: ints = [10, -11, 12, -13], coefficients: floats = [0.12881278, -0.8373204, -0.0011882675, 0.8798444, -0.82528895, -0.98568875, 0.13244274, -0.71983063, -0.40435398, 0.24494104, 0.7232359, -0.2098072, 0.75072783, 0.467827, -0.64928967, -0.978878, 0.565521, 0.82233214, -0.56350005, -0.64191675, 0.15641363, -0.9459546, 0.4942242, 0.69701266, -0.45900428, -0.054991867, -0.14445278, 0.53254], intercepts: floats = [0.07283822, 0.17766424, -0.52532685, 0.78077704]> (X) Z_1 = QuantizeLinear <axis: int = 1> (Z, Z_step, Z_zero)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_LINEARCLASSIFIER_1.scenario("qdq_uint8_per_axis", X_in=tensor((29, 7), range=(23, 219)), X_step=tensor((7,), range=(0.0243, 0.0405)), X_zero=tensor((7,), range=(118, 124)), Z_step=tensor((4,), range=(0.0762, 0.127)), Z_zero=tensor((4,), range=(118, 124)), constant=["X_step", "X_zero", "Z_step", "Z_zero"], typed={"Y": "int64", "Z": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("LinearClassifier", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="dot", inputs={"X": "T1"}, outputs={"Y": "T2", "Z": "float32"}, reference="ml_linear.linear_classifier", types=["T1", "T2"], attributes={"classlabels_ints": "ints", "classlabels_strings": "strings", "coefficients": "floats", "intercepts": "floats", "multi_class": "int", "post_transform": "string"}, defaults={"multi_class": 0, "post_transform": "NONE"}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_linearclassifier_1_qdq_uint8_per_axis(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_LINEARCLASSIFIER_1 = Operator(
    "around_LinearClassifier",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "float32"},
    outputs={"Y": "", "Z_1": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [1, 0]> (X_in) Y, Z = ai.onnx.ml.LinearClassifier <classlabels_ints: ints = [10, -11, 12, -13], coefficients: floats = [0.12881278, -0.8373204, -0.0011882675, 0.8798444, -0.82528895, -0.98568875, 0.13244274, -0.71983063, -0.40435398, 0.24494104, 0.7232359, -0.2098072, 0.75072783, 0.467827, -0.64928967, -0.978878, 0.565521, 0.82233214, -0.56350005, -0.64191675, 0.15641363, -0.9459546, 0.4942242, 0.69701266, -0.45900428, -0.054991867, -0.14445278, 0.53254], intercepts: floats = [0.07283822, 0.17766424, -0.52532685, 0.78077704]> (X) Z_1 = Transpose <perm: ints = [1, 0]> (Z)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_LINEARCLASSIFIER_1.scenario("transposes", X_in=(7, 29), typed={"Y": "int64", "Z": "float32"}, calls={"Transpose": ("reshaping.transpose", "copy")}, custom_operator=Operator("LinearClassifier", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="dot", inputs={"X": "T1"}, outputs={"Y": "T2", "Z": "float32"}, reference="ml_linear.linear_classifier", types=["T1", "T2"], attributes={"classlabels_ints": "ints", "classlabels_strings": "strings", "coefficients": "floats", "intercepts": "floats", "multi_class": "int", "post_transform": "string"}, defaults={"multi_class": 0, "post_transform": "NONE"}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_linearclassifier_1_transposes(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_LINEARCLASSIFIER_1 = Operator(
    "around_LinearClassifier",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "float32"},
    outputs={"Y": "", "Z_2": ""},
    types=["T"],
    graph="X_narrow = Cast <to: int = 10> (X_in) X = Cast <to: int = 1> (X_narrow) Y, Z = ai.onnx.ml.LinearClassifier <classlabels_ints: ints = [10, -11, 12, -13], coefficients: floats = [0.12881278, -0.8373204, -0.0011882675, 0.8798444, -0.82528895, -0.98568875, 0.13244274, -0.71983063, -0.40435398, 0.24494104, 0.7232359, -0.2098072, 0.75072783, 0.467827, -0.64928967, -0.978878, 0.565521, 0.82233214, -0.56350005, -0.64191675, 0.15641363, -0.9459546, 0.4942242, 0.69701266, -0.45900428, -0.054991867, -0.14445278, 0.53254], intercepts: floats = [0.07283822, 0.17766424, -0.52532685, 0.78077704]> (X) Z_1 = Cast <to: int = 10> (Z) Z_2 = Cast <to: int = 1> (Z_1)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_LINEARCLASSIFIER_1.scenario("through_float16", X_in=(29, 7), typed={"Y": "int64", "Z": "float32"}, calls={"Cast": ("cast.cast_13", "conversion")}, custom_operator=Operator("LinearClassifier", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="dot", inputs={"X": "T1"}, outputs={"Y": "T2", "Z": "float32"}, reference="ml_linear.linear_classifier", types=["T1", "T2"], attributes={"classlabels_ints": "ints", "classlabels_strings": "strings", "coefficients": "floats", "intercepts": "floats", "multi_class": "int", "post_transform": "string"}, defaults={"multi_class": 0, "post_transform": "NONE"}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_linearclassifier_1_through_float16(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_LINEARCLASSIFIER_1 = Operator(
    "around_LinearClassifier",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "float32", "X_sizes": "int64"},
    outputs={"Y": "", "Z": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) Y, Z = ai.onnx.ml.LinearClassifier <classlabels_ints: ints = [10, -11, 12, -13], coefficients: floats = [0.12881278, -0.8373204, -0.0011882675, 0.8798444, -0.82528895, -0.98568875, 0.13244274, -0.71983063, -0.40435398, 0.24494104, 0.7232359, -0.2098072, 0.75072783, 0.467827, -0.64928967, -0.978878, 0.565521, 0.82233214, -0.56350005, -0.64191675, 0.15641363, -0.9459546, 0.4942242, 0.69701266, -0.45900428, -0.054991867, -0.14445278, 0.53254], intercepts: floats = [0.07283822, 0.17766424, -0.52532685, 0.78077704]> (X)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_LINEARCLASSIFIER_1.scenario("reshaped_inputs", X_in=(203,), X_sizes=[29, 7], typed={"Y": "int64", "Z": "float32"}, calls={"Reshape": ("reshaping.reshape", "copy")}, custom_operator=Operator("LinearClassifier", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="dot", inputs={"X": "T1"}, outputs={"Y": "T2", "Z": "float32"}, reference="ml_linear.linear_classifier", types=["T1", "T2"], attributes={"classlabels_ints": "ints", "classlabels_strings": "strings", "coefficients": "floats", "intercepts": "floats", "multi_class": "int", "post_transform": "string"}, defaults={"multi_class": 0, "post_transform": "NONE"}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_linearclassifier_1_reshaped_inputs(backend, case):
    backend.check(case)
