"""ai.onnx.ml.pattern.around_OneHotEncoder

Generated from specs/ai.onnx.ml/OneHotEncoder.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

AI_ONNX_ML_PATTERN_AROUND_ONEHOTENCODER_1 = Operator(
    "around_OneHotEncoder",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "uint8", "X_step": "float32", "X_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) Y = ai.onnx.ml.OneHotEncoder <cats_int64s: ints = [3, -2, 0, 16777217, 1, 4294967298, 16777216]> (X) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_ONEHOTENCODER_1.scenario("qdq_uint8", X_in=tensor((2, 3, 4, 5), range=(31, 211)), X_step=0.0442, X_zero=121, Y_step=0.0138, Y_zero=121, typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("OneHotEncoder", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="selection", inputs={"X": "T"}, outputs={"Y": "float32"}, reference="ml_lookup.one_hot_encoder", types=["T"], attributes={"cats_int64s": "ints", "cats_strings": "strings", "zeros": "int"}, defaults={"zeros": 1}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_onehotencoder_1_qdq_uint8(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_ONEHOTENCODER_1 = Operator(
    "around_OneHotEncoder",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X": "float32", "Y_step": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Y = ai.onnx.ml.OneHotEncoder <cats_int64s: ints = [3, -2, 0, 16777217, 1, 4294967298, 16777216]> (X) Y_1 = QuantizeLinear (Y, Y_step)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_ONEHOTENCODER_1.scenario("q_uint8_no_zero_point", X=tensor((2, 3, 4, 5), multiple_of=1.0), Y_step=0.0129, typed={"Y": "float32"}, calls={"QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("OneHotEncoder", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="selection", inputs={"X": "T"}, outputs={"Y": "float32"}, reference="ml_lookup.one_hot_encoder", types=["T"], attributes={"cats_int64s": "ints", "cats_strings": "strings", "zeros": "int"}, defaults={"zeros": 1}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_onehotencoder_1_q_uint8_no_zero_point(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_ONEHOTENCODER_1 = Operator(
    "around_OneHotEncoder",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "int8", "X_step": "float32", "X_zero": "int8", "Y_step": "float32", "Y_zero": "int8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) Y = ai.onnx.ml.OneHotEncoder <cats_int64s: ints = [3, -2, 0, 16777217, 1, 4294967298, 16777216]> (X) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_ONEHOTENCODER_1.scenario("qdq_int8", X_in=tensor((2, 3, 4, 5), range=(-97, 83)), X_step=0.0442, X_zero=-7, Y_step=0.0138, Y_zero=-7, typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("OneHotEncoder", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="selection", inputs={"X": "T"}, outputs={"Y": "float32"}, reference="ml_lookup.one_hot_encoder", types=["T"], attributes={"cats_int64s": "ints", "cats_strings": "strings", "zeros": "int"}, defaults={"zeros": 1}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_onehotencoder_1_qdq_int8(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_ONEHOTENCODER_1 = Operator(
    "around_OneHotEncoder",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [0, 3, 1, 2]> (X_in) Y = ai.onnx.ml.OneHotEncoder <cats_int64s: ints = [3, -2, 0, 16777217, 1, 4294967298, 16777216]> (X)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_ONEHOTENCODER_1.scenario("transposes", X_in=tensor((2, 4, 5, 3), multiple_of=1.0), typed={"Y": "float32"}, calls={"Transpose": ("reshaping.transpose", "copy")}, custom_operator=Operator("OneHotEncoder", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="selection", inputs={"X": "T"}, outputs={"Y": "float32"}, reference="ml_lookup.one_hot_encoder", types=["T"], attributes={"cats_int64s": "ints", "cats_strings": "strings", "zeros": "int"}, defaults={"zeros": 1}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_onehotencoder_1_transposes(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_ONEHOTENCODER_1 = Operator(
    "around_OneHotEncoder",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "float32"},
    outputs={"Y_2": ""},
    types=["T"],
    graph="X_narrow = Cast <to: int = 10> (X_in) X = Cast <to: int = 1> (X_narrow) Y = ai.onnx.ml.OneHotEncoder <cats_int64s: ints = [3, -2, 0, 16777217, 1, 4294967298, 16777216]> (X) Y_1 = Cast <to: int = 10> (Y) Y_2 = Cast <to: int = 1> (Y_1)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_ONEHOTENCODER_1.scenario("through_float16", X_in=tensor((2, 3, 4, 5), multiple_of=1.0), typed={"Y": "float32"}, calls={"Cast": ("cast.cast_13", "conversion")}, custom_operator=Operator("OneHotEncoder", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="selection", inputs={"X": "T"}, outputs={"Y": "float32"}, reference="ml_lookup.one_hot_encoder", types=["T"], attributes={"cats_int64s": "ints", "cats_strings": "strings", "zeros": "int"}, defaults={"zeros": 1}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_onehotencoder_1_through_float16(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_ONEHOTENCODER_1 = Operator(
    "around_OneHotEncoder",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "float32", "X_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) Y = ai.onnx.ml.OneHotEncoder <cats_int64s: ints = [3, -2, 0, 16777217, 1, 4294967298, 16777216]> (X)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_ONEHOTENCODER_1.scenario("reshaped_inputs", X_in=tensor((120,), multiple_of=1.0), X_sizes=[2, 3, 4, 5], typed={"Y": "float32"}, calls={"Reshape": ("reshaping.reshape", "copy")}, custom_operator=Operator("OneHotEncoder", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="selection", inputs={"X": "T"}, outputs={"Y": "float32"}, reference="ml_lookup.one_hot_encoder", types=["T"], attributes={"cats_int64s": "ints", "cats_strings": "strings", "zeros": "int"}, defaults={"zeros": 1}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_onehotencoder_1_reshaped_inputs(backend, case):
    backend.check(case)
