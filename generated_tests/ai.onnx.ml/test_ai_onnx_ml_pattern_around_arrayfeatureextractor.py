"""ai.onnx.ml.pattern.around_ArrayFeatureExtractor

Generated from specs/ai.onnx.ml/ArrayFeatureExtractor.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

AI_ONNX_ML_PATTERN_AROUND_ARRAYFEATUREEXTRACTOR_1 = Operator(
    "around_ArrayFeatureExtractor",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "uint8", "Y": "int64", "X_step": "float32", "X_zero": "uint8", "Z_step": "float32", "Z_zero": "uint8"},
    outputs={"Z_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) Z = ai.onnx.ml.ArrayFeatureExtractor (X, Y) Z_1 = QuantizeLinear (Z, Z_step, Z_zero)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_ARRAYFEATUREEXTRACTOR_1.scenario("qdq_uint8", X_in=tensor((5, 29), range=(23, 219)), Y=[28, 0, 7, 7, 3], X_step=0.0405, X_zero=121, Z_step=0.0405, Z_zero=121, typed={"Z": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("ArrayFeatureExtractor", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="copy", inputs={"X": "T", "Y": "int64"}, outputs={"Z": "T"}, reference="ml_features.array_feature_extractor", types=["T"], domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_arrayfeatureextractor_1_qdq_uint8(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_ARRAYFEATUREEXTRACTOR_1 = Operator(
    "around_ArrayFeatureExtractor",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "int8", "Y": "int64", "X_step": "float32"},
    outputs={"Z": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step) Z = ai.onnx.ml.ArrayFeatureExtractor (X, Y)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_ARRAYFEATUREEXTRACTOR_1.scenario("dq_int8_no_zero_point", X_in=tensor((5, 29), range=(-98, 98)), Y=[28, 0, 7, 7, 3], X_step=0.0405, typed={"Z": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic")}, custom_operator=Operator("ArrayFeatureExtractor", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="copy", inputs={"X": "T", "Y": "int64"}, outputs={"Z": "T"}, reference="ml_features.array_feature_extractor", types=["T"], domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_arrayfeatureextractor_1_dq_int8_no_zero_point(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_ARRAYFEATUREEXTRACTOR_1 = Operator(
    "around_ArrayFeatureExtractor",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X": "float32", "Y": "int64", "Z_step": "float32"},
    outputs={"Z_1": ""},
    types=["T"],
    graph="Z = ai.onnx.ml.ArrayFeatureExtractor (X, Y) Z_1 = QuantizeLinear (Z, Z_step)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_ARRAYFEATUREEXTRACTOR_1.scenario("q_uint8_no_zero_point", X=(5, 29), Y=[28, 0, 7, 7, 3], Z_step=0.0472, typed={"Z": "float32"}, calls={"QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("ArrayFeatureExtractor", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="copy", inputs={"X": "T", "Y": "int64"}, outputs={"Z": "T"}, reference="ml_features.array_feature_extractor", types=["T"], domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_arrayfeatureextractor_1_q_uint8_no_zero_point(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_ARRAYFEATUREEXTRACTOR_1 = Operator(
    "around_ArrayFeatureExtractor",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "int8", "Y": "int64", "X_step": "float32", "X_zero": "int8", "Z_step": "float32", "Z_zero": "int8"},
    outputs={"Z_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) Z = ai.onnx.ml.ArrayFeatureExtractor (X, Y) Z_1 = QuantizeLinear (Z, Z_step, Z_zero)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_ARRAYFEATUREEXTRACTOR_1.scenario("qdq_int8", X_in=tensor((5, 29), range=(-105, 91)), Y=[28, 0, 7, 7, 3], X_step=0.0405, X_zero=-7, Z_step=0.0472, Z_zero=-7, typed={"Z": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("ArrayFeatureExtractor", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="copy", inputs={"X": "T", "Y": "int64"}, outputs={"Z": "T"}, reference="ml_features.array_feature_extractor", types=["T"], domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_arrayfeatureextractor_1_qdq_int8(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_ARRAYFEATUREEXTRACTOR_1 = Operator(
    "around_ArrayFeatureExtractor",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "uint8", "Y": "int64", "X_step": "float32", "X_zero": "uint8", "Z_step": "float32", "Z_zero": "uint8"},
    outputs={"Z_1": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1> (X_in, X_step, X_zero) Z = ai.onnx.ml.ArrayFeatureExtractor (X, Y) Z_1 = QuantizeLinear <axis: int = 1> (Z, Z_step, Z_zero)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_ARRAYFEATUREEXTRACTOR_1.scenario("qdq_uint8_per_axis", X_in=tensor((5, 29), range=(23, 219)), Y=[28, 0, 7, 7, 3], X_step=tensor((29,), range=(0.0243, 0.0405)), X_zero=tensor((29,), range=(118, 124)), Z_step=tensor((5,), range=(0.0243, 0.0405)), Z_zero=tensor((5,), range=(118, 124)), constant=["X_step", "X_zero", "Z_step", "Z_zero"], typed={"Z": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("ArrayFeatureExtractor", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="copy", inputs={"X": "T", "Y": "int64"}, outputs={"Z": "T"}, reference="ml_features.array_feature_extractor", types=["T"], domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_arrayfeatureextractor_1_qdq_uint8_per_axis(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_ARRAYFEATUREEXTRACTOR_1 = Operator(
    "around_ArrayFeatureExtractor",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "float32", "Y": "int64"},
    outputs={"Z_1": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [1, 0]> (X_in) Z = ai.onnx.ml.ArrayFeatureExtractor (X, Y) Z_1 = Transpose <perm: ints = [1, 0]> (Z)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_ARRAYFEATUREEXTRACTOR_1.scenario("transposes", X_in=(29, 5), Y=[28, 0, 7, 7, 3], typed={"Z": "float32"}, calls={"Transpose": ("reshaping.transpose", "copy")}, custom_operator=Operator("ArrayFeatureExtractor", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="copy", inputs={"X": "T", "Y": "int64"}, outputs={"Z": "T"}, reference="ml_features.array_feature_extractor", types=["T"], domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_arrayfeatureextractor_1_transposes(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_ARRAYFEATUREEXTRACTOR_1 = Operator(
    "around_ArrayFeatureExtractor",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "float32", "Y": "int64"},
    outputs={"Z_2": ""},
    types=["T"],
    graph="X_narrow = Cast <to: int = 10> (X_in) X = Cast <to: int = 1> (X_narrow) Z = ai.onnx.ml.ArrayFeatureExtractor (X, Y) Z_1 = Cast <to: int = 10> (Z) Z_2 = Cast <to: int = 1> (Z_1)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_ARRAYFEATUREEXTRACTOR_1.scenario("through_float16", X_in=(5, 29), Y=[28, 0, 7, 7, 3], typed={"Z": "float32"}, calls={"Cast": ("cast.cast_13", "conversion")}, custom_operator=Operator("ArrayFeatureExtractor", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="copy", inputs={"X": "T", "Y": "int64"}, outputs={"Z": "T"}, reference="ml_features.array_feature_extractor", types=["T"], domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_arrayfeatureextractor_1_through_float16(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_ARRAYFEATUREEXTRACTOR_1 = Operator(
    "around_ArrayFeatureExtractor",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "float32", "Y": "int64", "X_sizes": "int64"},
    outputs={"Z": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) Z = ai.onnx.ml.ArrayFeatureExtractor (X, Y)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_ARRAYFEATUREEXTRACTOR_1.scenario("reshaped_inputs", X_in=(145,), Y=[28, 0, 7, 7, 3], X_sizes=[5, 29], typed={"Z": "float32"}, calls={"Reshape": ("reshaping.reshape", "copy")}, custom_operator=Operator("ArrayFeatureExtractor", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="copy", inputs={"X": "T", "Y": "int64"}, outputs={"Z": "T"}, reference="ml_features.array_feature_extractor", types=["T"], domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_arrayfeatureextractor_1_reshaped_inputs(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_ARRAYFEATUREEXTRACTOR_1 = Operator(
    "around_ArrayFeatureExtractor",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X": "float32", "Y_in": "int32"},
    outputs={"Z": ""},
    types=["T"],
    graph="Y = Cast <to: int = 7> (Y_in) Z = ai.onnx.ml.ArrayFeatureExtractor (X, Y)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_ARRAYFEATUREEXTRACTOR_1.scenario("computed_operands", X=(5, 29), Y_in=[28, 0, 7, 7, 3], typed={"Z": "float32"}, calls={"Cast": ("cast.cast_13", "conversion")}, custom_operator=Operator("ArrayFeatureExtractor", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="copy", inputs={"X": "T", "Y": "int64"}, outputs={"Z": "T"}, reference="ml_features.array_feature_extractor", types=["T"], domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_arrayfeatureextractor_1_computed_operands(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_ARRAYFEATUREEXTRACTOR_1 = Operator(
    "around_ArrayFeatureExtractor",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X": "float32", "Y_in": "int64", "Y_at": "int64"},
    outputs={"Z": ""},
    types=["T"],
    graph="data_sizes = Shape (X) Y_near = Gather (data_sizes, Y_at) Y = Sub (Y_near, Y_in) Z = ai.onnx.ml.ArrayFeatureExtractor (X, Y)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_ARRAYFEATUREEXTRACTOR_1.scenario("operands_from_shape", X=(5, 29), Y_in=[1, 5, -2, -2, 2], Y_at=[1, 0, 0, 0, 0], typed={"Z": "float32"}, calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic")}, custom_operator=Operator("ArrayFeatureExtractor", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="copy", inputs={"X": "T", "Y": "int64"}, outputs={"Z": "T"}, reference="ml_features.array_feature_extractor", types=["T"], domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_arrayfeatureextractor_1_operands_from_shape(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_ARRAYFEATUREEXTRACTOR_1 = Operator(
    "around_ArrayFeatureExtractor",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X": "float32", "Y_in": "int64", "Y_at": "int64"},
    outputs={"Z": ""},
    types=["T"],
    graph="data_sizes = Shape (X) Y_near = Gather (data_sizes, Y_at) Y = Sub (Y_near, Y_in) Z = ai.onnx.ml.ArrayFeatureExtractor (X, Y)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_ARRAYFEATUREEXTRACTOR_1.scenario("operands_from_symbolic_shape", X=(5, 29), Y_in=[1, 5, -2, -2, 2], Y_at=[1, 0, 0, 0, 0], typed={"Z": "float32"}, calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic")}, custom_operator=Operator("ArrayFeatureExtractor", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="copy", inputs={"X": "T", "Y": "int64"}, outputs={"Z": "T"}, reference="ml_features.array_feature_extractor", types=["T"], domain="ai.onnx.ml")).cases(
    model("float32", symbolic="all", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_arrayfeatureextractor_1_operands_from_symbolic_shape(backend, case):
    backend.check(case)
