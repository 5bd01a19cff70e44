"""ai.onnx.ml.pattern.around_ZipMap

Generated from specs/ai.onnx.ml/ZipMap.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

AI_ONNX_ML_PATTERN_AROUND_ZIPMAP_1 = Operator(
    "around_ZipMap",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "int8", "X_step": "float32"},
    outputs={"Z": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step) Z = ai.onnx.ml.ZipMap <classlabels_int64s: ints = [3, -7, 0, 9223372036854775807, 4294967297, 1, -9223372036854775808]> (X)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_ZIPMAP_1.scenario("dq_int8_no_zero_point", X_in=tensor((5, 7), range=(-98, 98)), X_step=0.0405, typed={"Z": "seq(map(int64:float32))"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic")}, custom_operator=Operator("ZipMap", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="copy", inputs={"X": "float32"}, outputs={"Z": "T"}, reference="ml_maps.zip_map", types=["T"], attributes={"classlabels_int64s": "ints", "classlabels_strings": "strings"}, domain="ai.onnx.ml")).cases(
    model("seq(map(int64:float32))", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_zipmap_1_dq_int8_no_zero_point(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_ZIPMAP_1 = Operator(
    "around_ZipMap",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "float32"},
    outputs={"Z": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [1, 0]> (X_in) Z = ai.onnx.ml.ZipMap <classlabels_int64s: ints = [3, -7, 0, 9223372036854775807, 4294967297, 1, -9223372036854775808]> (X)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_ZIPMAP_1.scenario("transposes", X_in=(7, 5), typed={"Z": "seq(map(int64:float32))"}, calls={"Transpose": ("reshaping.transpose", "copy")}, custom_operator=Operator("ZipMap", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="copy", inputs={"X": "float32"}, outputs={"Z": "T"}, reference="ml_maps.zip_map", types=["T"], attributes={"classlabels_int64s": "ints", "classlabels_strings": "strings"}, domain="ai.onnx.ml")).cases(
    model("seq(map(int64:float32))", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_zipmap_1_transposes(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_ZIPMAP_1 = Operator(
    "around_ZipMap",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "float32", "X_sizes": "int64"},
    outputs={"Z": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) Z = ai.onnx.ml.ZipMap <classlabels_int64s: ints = [3, -7, 0, 9223372036854775807, 4294967297, 1, -9223372036854775808]> (X)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_ZIPMAP_1.scenario("reshaped_inputs", X_in=(35,), X_sizes=[5, 7], typed={"Z": "seq(map(int64:float32))"}, calls={"Reshape": ("reshaping.reshape", "copy")}, custom_operator=Operator("ZipMap", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="copy", inputs={"X": "float32"}, outputs={"Z": "T"}, reference="ml_maps.zip_map", types=["T"], attributes={"classlabels_int64s": "ints", "classlabels_strings": "strings"}, domain="ai.onnx.ml")).cases(
    model("seq(map(int64:float32))", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_zipmap_1_reshaped_inputs(backend, case):
    backend.check(case)
