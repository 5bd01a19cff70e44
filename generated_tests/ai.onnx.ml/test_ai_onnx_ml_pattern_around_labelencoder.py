"""ai.onnx.ml.pattern.around_LabelEncoder

Generated from specs/ai.onnx.ml/LabelEncoder.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

AI_ONNX_ML_PATTERN_AROUND_LABELENCODER_4 = Operator(
    "around_LabelEncoder",
    4,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "int64"},
    outputs={"Y_1": ""},
    types=["T"],
    graph='X = Transpose <perm: ints = [0, 3, 1, 2]> (X_in) Y = ai.onnx.ml.LabelEncoder <default_string: string = "other", keys_int64s: ints = [3, -7, 0, 11, 1, 9223372036854775807, -9223372036854775808, 4294967298, 9007199254740993], values_strings: strings = ["cat", "a", "Cat", "ab", "", "a b", "\xe9", "\u65e5\u672c", "cat"]> (X) Y_1 = Transpose <perm: ints = [0, 2, 3, 1]> (Y)',
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_LABELENCODER_4.scenario("transposes", X_in=(2, 4, 5, 3), typed={"Y": "string"}, calls={"Transpose": ("reshaping.transpose", "copy")}, custom_operator=Operator("LabelEncoder", 4, family="ai.onnx.ml", opsets=(13, 29), accuracy="exact", inputs={"X": "T1"}, outputs={"Y": "T2"}, reference="ml_lookup.label_encoder", types=["T1", "T2"], attributes={"default_float": "float", "default_int64": "int", "default_string": "string", "default_tensor": "tensor", "keys_floats": "floats", "keys_int64s": "ints", "keys_strings": "strings", "keys_tensor": "tensor", "values_floats": "floats", "values_int64s": "ints", "values_strings": "strings", "values_tensor": "tensor"}, defaults={"default_float": -0.0, "default_int64": -1, "default_string": "_Unused"}, dtype_attributes={"keys_tensor": "T1", "values_tensor": "T2", "default_tensor": "T2"}, domain="ai.onnx.ml")).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_labelencoder_4_transposes(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_LABELENCODER_4 = Operator(
    "around_LabelEncoder",
    4,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "int64", "X_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph='X = Reshape (X_in, X_sizes) Y = ai.onnx.ml.LabelEncoder <default_string: string = "other", keys_int64s: ints = [3, -7, 0, 11, 1, 9223372036854775807, -9223372036854775808, 4294967298, 9007199254740993], values_strings: strings = ["cat", "a", "Cat", "ab", "", "a b", "\xe9", "\u65e5\u672c", "cat"]> (X)',
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_LABELENCODER_4.scenario("reshaped_inputs", X_in=(120,), X_sizes=[2, 3, 4, 5], typed={"Y": "string"}, calls={"Reshape": ("reshaping.reshape", "copy")}, custom_operator=Operator("LabelEncoder", 4, family="ai.onnx.ml", opsets=(13, 29), accuracy="exact", inputs={"X": "T1"}, outputs={"Y": "T2"}, reference="ml_lookup.label_encoder", types=["T1", "T2"], attributes={"default_float": "float", "default_int64": "int", "default_string": "string", "default_tensor": "tensor", "keys_floats": "floats", "keys_int64s": "ints", "keys_strings": "strings", "keys_tensor": "tensor", "values_floats": "floats", "values_int64s": "ints", "values_strings": "strings", "values_tensor": "tensor"}, defaults={"default_float": -0.0, "default_int64": -1, "default_string": "_Unused"}, dtype_attributes={"keys_tensor": "T1", "values_tensor": "T2", "default_tensor": "T2"}, domain="ai.onnx.ml")).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_labelencoder_4_reshaped_inputs(backend, case):
    backend.check(case)
