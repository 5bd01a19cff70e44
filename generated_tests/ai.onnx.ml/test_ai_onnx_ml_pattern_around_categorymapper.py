"""ai.onnx.ml.pattern.around_CategoryMapper

Generated from specs/ai.onnx.ml/CategoryMapper.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

AI_ONNX_ML_PATTERN_AROUND_CATEGORYMAPPER_1 = Operator(
    "around_CategoryMapper",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "int64"},
    outputs={"Y_1": ""},
    types=["T"],
    graph='X = Transpose <perm: ints = [1, 0]> (X_in) Y = ai.onnx.ml.CategoryMapper <cats_int64s: ints = [3, -7, 0, 11, 1, 9223372036854775807, -9223372036854775808, 4294967298, 9007199254740993], cats_strings: strings = ["cat", "a", "Cat", "ab", "", "a b", "\xe9", "\u65e5\u672c", "42"], default_string: string = "other"> (X) Y_1 = Transpose <perm: ints = [1, 0]> (Y)',
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_CATEGORYMAPPER_1.scenario("transposes", X_in=(29, 23), typed={"Y": "string"}, calls={"Transpose": ("reshaping.transpose", "copy")}, custom_operator=Operator("CategoryMapper", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="copy", inputs={"X": "T1"}, outputs={"Y": "T2"}, reference="ml_lookup.category_mapper", types=["T1", "T2"], attributes={"cats_int64s": "ints", "cats_strings": "strings", "default_int64": "int", "default_string": "string"}, defaults={"default_int64": -1, "default_string": "_Unused"}, domain="ai.onnx.ml")).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_categorymapper_1_transposes(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_CATEGORYMAPPER_1 = Operator(
    "around_CategoryMapper",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "int64", "X_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph='X = Reshape (X_in, X_sizes) Y = ai.onnx.ml.CategoryMapper <cats_int64s: ints = [3, -7, 0, 11, 1, 9223372036854775807, -9223372036854775808, 4294967298, 9007199254740993], cats_strings: strings = ["cat", "a", "Cat", "ab", "", "a b", "\xe9", "\u65e5\u672c", "42"], default_string: string = "other"> (X)',
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_CATEGORYMAPPER_1.scenario("reshaped_inputs", X_in=(667,), X_sizes=[23, 29], typed={"Y": "string"}, calls={"Reshape": ("reshaping.reshape", "copy")}, custom_operator=Operator("CategoryMapper", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="copy", inputs={"X": "T1"}, outputs={"Y": "T2"}, reference="ml_lookup.category_mapper", types=["T1", "T2"], attributes={"cats_int64s": "ints", "cats_strings": "strings", "default_int64": "int", "default_string": "string"}, defaults={"default_int64": -1, "default_string": "_Unused"}, domain="ai.onnx.ml")).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_categorymapper_1_reshaped_inputs(backend, case):
    backend.check(case)
