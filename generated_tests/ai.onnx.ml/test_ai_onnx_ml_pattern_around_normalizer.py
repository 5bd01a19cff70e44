"""ai.onnx.ml.pattern.around_Normalizer

Generated from specs/ai.onnx.ml/Normalizer.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

AI_ONNX_ML_PATTERN_AROUND_NORMALIZER_1 = Operator(
    "around_Normalizer",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "uint8", "X_step": "float32", "X_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) Y = ai.onnx.ml.Normalizer (X) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_NORMALIZER_1.scenario("qdq_uint8", X_in=tensor((23, 7), range=(23, 219)), X_step=0.0405, X_zero=121, Y_step=0.045, Y_zero=121, typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("Normalizer", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="dot", inputs={"X": "T"}, outputs={"Y": "float32"}, reference="ml_features.normalizer", types=["T"], attributes={"norm": "string"}, defaults={"norm": "MAX"}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_normalizer_1_qdq_uint8(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_NORMALIZER_1 = Operator(
    "around_Normalizer",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "int8", "X_step": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step) Y = ai.onnx.ml.Normalizer (X)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_NORMALIZER_1.scenario("dq_int8_no_zero_point", X_in=tensor((23, 7), range=(-98, 98)), X_step=0.0405, typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic")}, custom_operator=Operator("Normalizer", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="dot", inputs={"X": "T"}, outputs={"Y": "float32"}, reference="ml_features.normalizer", types=["T"], attributes={"norm": "string"}, defaults={"norm": "MAX"}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_normalizer_1_dq_int8_no_zero_point(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_NORMALIZER_1 = Operator(
    "around_Normalizer",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X": "float32", "Y_step": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Y = ai.onnx.ml.Normalizer (X) Y_1 = QuantizeLinear (Y, Y_step)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_NORMALIZER_1.scenario("q_uint8_no_zero_point", X=(23, 7), Y_step=0.045, typed={"Y": "float32"}, calls={"QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("Normalizer", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="dot", inputs={"X": "T"}, outputs={"Y": "float32"}, reference="ml_features.normalizer", types=["T"], attributes={"norm": "string"}, defaults={"norm": "MAX"}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_normalizer_1_q_uint8_no_zero_point(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_NORMALIZER_1 = Operator(
    "around_Normalizer",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "int8", "X_step": "float32", "X_zero": "int8", "Y_step": "float32", "Y_zero": "int8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) Y = ai.onnx.ml.Normalizer (X) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_NORMALIZER_1.scenario("qdq_int8", X_in=tensor((23, 7), range=(-105, 91)), X_step=0.0405, X_zero=-7, Y_step=0.045, Y_zero=-7, typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("Normalizer", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="dot", inputs={"X": "T"}, outputs={"Y": "float32"}, reference="ml_features.normalizer", types=["T"], attributes={"norm": "string"}, defaults={"norm": "MAX"}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_normalizer_1_qdq_int8(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_NORMALIZER_1 = Operator(
    "around_Normalizer",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "uint8", "X_step": "float32", "X_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1> (X_in, X_step, X_zero) Y = ai.onnx.ml.Normalizer (X) Y_1 = QuantizeLinear <axis: int = 1> (Y, Y_step, Y_zero)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_NORMALIZER_1.scenario("qdq_uint8_per_axis", X_in=tensor((23, 7), range=(23, 219)), X_step=tensor((7,), range=(0.0243, 0.0405)), X_zero=tensor((7,), range=(118, 124)), Y_step=tensor((7,), range=(0.027, 0.045)), Y_zero=tensor((7,), range=(118, 124)), constant=["X_step", "X_zero", "Y_step", "Y_zero"], typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("Normalizer", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="dot", inputs={"X": "T"}, outputs={"Y": "float32"}, reference="ml_features.normalizer", types=["T"], attributes={"norm": "string"}, defaults={"norm": "MAX"}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_normalizer_1_qdq_uint8_per_axis(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_NORMALIZER_1 = Operator(
    "around_Normalizer",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [1, 0]> (X_in) Y = ai.onnx.ml.Normalizer (X) Y_1 = Transpose <perm: ints = [1, 0]> (Y)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_NORMALIZER_1.scenario("transposes", X_in=(7, 23), typed={"Y": "float32"}, calls={"Transpose": ("reshaping.transpose", "copy")}, custom_operator=Operator("Normalizer", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="dot", inputs={"X": "T"}, outputs={"Y": "float32"}, reference="ml_features.normalizer", types=["T"], attributes={"norm": "string"}, defaults={"norm": "MAX"}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_normalizer_1_transposes(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_NORMALIZER_1 = Operator(
    "around_Normalizer",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "float32"},
    outputs={"Y_2": ""},
    types=["T"],
    graph="X_narrow = Cast <to: int = 10> (X_in) X = Cast <to: int = 1> (X_narrow) Y = ai.onnx.ml.Normalizer (X) Y_1 = Cast <to: int = 10> (Y) Y_2 = Cast <to: int = 1> (Y_1)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_NORMALIZER_1.scenario("through_float16", X_in=(23, 7), typed={"Y": "float32"}, calls={"Cast": ("cast.cast_13", "conversion")}, custom_operator=Operator("Normalizer", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="dot", inputs={"X": "T"}, outputs={"Y": "float32"}, reference="ml_features.normalizer", types=["T"], attributes={"norm": "string"}, defaults={"norm": "MAX"}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_normalizer_1_through_float16(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_NORMALIZER_1 = Operator(
    "around_Normalizer",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "float32", "X_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) Y = ai.onnx.ml.Normalizer (X)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_NORMALIZER_1.scenario("reshaped_inputs", X_in=(161,), X_sizes=[23, 7], typed={"Y": "float32"}, calls={"Reshape": ("reshaping.reshape", "copy")}, custom_operator=Operator("Normalizer", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="dot", inputs={"X": "T"}, outputs={"Y": "float32"}, reference="ml_features.normalizer", types=["T"], attributes={"norm": "string"}, defaults={"norm": "MAX"}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_normalizer_1_reshaped_inputs(backend, case):
    backend.check(case)
