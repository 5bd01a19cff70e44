"""ai.onnx.ml.pattern.around_FeatureVectorizer

Generated from specs/ai.onnx.ml/FeatureVectorizer.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

AI_ONNX_ML_PATTERN_AROUND_FEATUREVECTORIZER_1 = Operator(
    "around_FeatureVectorizer",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_0_in": "uint8", "X_1_in": "uint8", "X_2": "float32", "X_0_step": "float32", "X_0_zero": "uint8", "X_1_step": "float32", "X_1_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X_0 = DequantizeLinear (X_0_in, X_0_step, X_0_zero) X_1 = DequantizeLinear (X_1_in, X_1_step, X_1_zero) Y = ai.onnx.ml.FeatureVectorizer <inputdimensions: ints = [7, 1, 29]> (X_0, X_1, X_2) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_FEATUREVECTORIZER_1.scenario("qdq_uint8", X_0_in=tensor((5, 7), range=(23, 219)), X_1_in=tensor((5, 1), range=(31, 211)), X_2=(5, 29), X_0_step=0.0405, X_0_zero=121, X_1_step=0.0442, X_1_zero=121, Y_step=0.0512, Y_zero=121, constant=["X_1_in", "X_2"], typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("FeatureVectorizer", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="conversion", inputs={"X_0": "T1", "X_1": "T1", "X_2": "T1"}, outputs={"Y": "float32"}, reference="ml_features.feature_vectorizer", types=["T1"], attributes={"inputdimensions": "ints"}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_featurevectorizer_1_qdq_uint8(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_FEATUREVECTORIZER_1 = Operator(
    "around_FeatureVectorizer",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_0_in": "int8", "X_1_in": "int8", "X_2": "float32", "X_0_step": "float32", "X_1_step": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="X_0 = DequantizeLinear (X_0_in, X_0_step) X_1 = DequantizeLinear (X_1_in, X_1_step) Y = ai.onnx.ml.FeatureVectorizer <inputdimensions: ints = [7, 1, 29]> (X_0, X_1, X_2)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_FEATUREVECTORIZER_1.scenario("dq_int8_no_zero_point", X_0_in=tensor((5, 7), range=(-98, 98)), X_1_in=tensor((5, 1), range=(-90, 90)), X_2=(5, 29), X_0_step=0.0405, X_1_step=0.0442, constant=["X_1_in", "X_2"], typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic")}, custom_operator=Operator("FeatureVectorizer", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="conversion", inputs={"X_0": "T1", "X_1": "T1", "X_2": "T1"}, outputs={"Y": "float32"}, reference="ml_features.feature_vectorizer", types=["T1"], attributes={"inputdimensions": "ints"}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_featurevectorizer_1_dq_int8_no_zero_point(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_FEATUREVECTORIZER_1 = Operator(
    "around_FeatureVectorizer",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_0": "float32", "X_1": "float32", "X_2": "float32", "Y_step": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Y = ai.onnx.ml.FeatureVectorizer <inputdimensions: ints = [7, 1, 29]> (X_0, X_1, X_2) Y_1 = QuantizeLinear (Y, Y_step)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_FEATUREVECTORIZER_1.scenario("q_uint8_no_zero_point", X_0=(5, 7), X_1=(5, 1), X_2=(5, 29), Y_step=0.0512, constant=["X_1", "X_2"], typed={"Y": "float32"}, calls={"QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("FeatureVectorizer", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="conversion", inputs={"X_0": "T1", "X_1": "T1", "X_2": "T1"}, outputs={"Y": "float32"}, reference="ml_features.feature_vectorizer", types=["T1"], attributes={"inputdimensions": "ints"}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_featurevectorizer_1_q_uint8_no_zero_point(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_FEATUREVECTORIZER_1 = Operator(
    "around_FeatureVectorizer",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_0_in": "int8", "X_1_in": "int8", "X_2": "float32", "X_0_step": "float32", "X_0_zero": "int8", "X_1_step": "float32", "X_1_zero": "int8", "Y_step": "float32", "Y_zero": "int8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X_0 = DequantizeLinear (X_0_in, X_0_step, X_0_zero) X_1 = DequantizeLinear (X_1_in, X_1_step, X_1_zero) Y = ai.onnx.ml.FeatureVectorizer <inputdimensions: ints = [7, 1, 29]> (X_0, X_1, X_2) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_FEATUREVECTORIZER_1.scenario("qdq_int8", X_0_in=tensor((5, 7), range=(-105, 91)), X_1_in=tensor((5, 1), range=(-97, 83)), X_2=(5, 29), X_0_step=0.0405, X_0_zero=-7, X_1_step=0.0442, X_1_zero=-7, Y_step=0.0512, Y_zero=-7, constant=["X_1_in", "X_2"], typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("FeatureVectorizer", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="conversion", inputs={"X_0": "T1", "X_1": "T1", "X_2": "T1"}, outputs={"Y": "float32"}, reference="ml_features.feature_vectorizer", types=["T1"], attributes={"inputdimensions": "ints"}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_featurevectorizer_1_qdq_int8(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_FEATUREVECTORIZER_1 = Operator(
    "around_FeatureVectorizer",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_0_in": "uint8", "X_1_in": "uint8", "X_2": "float32", "X_0_step": "float32", "X_0_zero": "uint8", "X_1_step": "float32", "X_1_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X_0 = DequantizeLinear <axis: int = 1> (X_0_in, X_0_step, X_0_zero) X_1 = DequantizeLinear <axis: int = 0> (X_1_in, X_1_step, X_1_zero) Y = ai.onnx.ml.FeatureVectorizer <inputdimensions: ints = [7, 1, 29]> (X_0, X_1, X_2) Y_1 = QuantizeLinear <axis: int = 1> (Y, Y_step, Y_zero)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_FEATUREVECTORIZER_1.scenario("qdq_uint8_per_axis", X_0_in=tensor((5, 7), range=(23, 219)), X_1_in=tensor((5, 1), range=(31, 211)), X_2=(5, 29), X_0_step=tensor((7,), range=(0.0243, 0.0405)), X_0_zero=tensor((7,), range=(118, 124)), X_1_step=tensor((5,), range=(0.02652, 0.0442)), X_1_zero=tensor((5,), range=(118, 124)), Y_step=tensor((37,), range=(0.03072, 0.0512)), Y_zero=tensor((37,), range=(118, 124)), constant=["X_1_in", "X_2", "X_0_step", "X_0_zero", "X_1_step", "X_1_zero", "Y_step", "Y_zero"], typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("FeatureVectorizer", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="conversion", inputs={"X_0": "T1", "X_1": "T1", "X_2": "T1"}, outputs={"Y": "float32"}, reference="ml_features.feature_vectorizer", types=["T1"], attributes={"inputdimensions": "ints"}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_featurevectorizer_1_qdq_uint8_per_axis(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_FEATUREVECTORIZER_1 = Operator(
    "around_FeatureVectorizer",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_0_in": "float32", "X_1": "float32", "X_2": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X_0 = Transpose <perm: ints = [1, 0]> (X_0_in) Y = ai.onnx.ml.FeatureVectorizer <inputdimensions: ints = [7, 1, 29]> (X_0, X_1, X_2) Y_1 = Transpose <perm: ints = [1, 0]> (Y)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_FEATUREVECTORIZER_1.scenario("transposes", X_0_in=(7, 5), X_1=(5, 1), X_2=(5, 29), constant=["X_1", "X_2"], typed={"Y": "float32"}, calls={"Transpose": ("reshaping.transpose", "copy")}, custom_operator=Operator("FeatureVectorizer", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="conversion", inputs={"X_0": "T1", "X_1": "T1", "X_2": "T1"}, outputs={"Y": "float32"}, reference="ml_features.feature_vectorizer", types=["T1"], attributes={"inputdimensions": "ints"}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_featurevectorizer_1_transposes(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_FEATUREVECTORIZER_1 = Operator(
    "around_FeatureVectorizer",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_0_in": "float32", "X_1_in": "float32", "X_2_in": "float32"},
    outputs={"Y_2": ""},
    types=["T"],
    graph="X_0_narrow = Cast <to: int = 10> (X_0_in) X_0 = Cast <to: int = 1> (X_0_narrow) X_1_narrow = Cast <to: int = 10> (X_1_in) X_1 = Cast <to: int = 1> (X_1_narrow) X_2_narrow = Cast <to: int = 10> (X_2_in) X_2 = Cast <to: int = 1> (X_2_narrow) Y = ai.onnx.ml.FeatureVectorizer <inputdimensions: ints = [7, 1, 29]> (X_0, X_1, X_2) Y_1 = Cast <to: int = 10> (Y) Y_2 = Cast <to: int = 1> (Y_1)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_FEATUREVECTORIZER_1.scenario("through_float16", X_0_in=(5, 7), X_1_in=(5, 1), X_2_in=(5, 29), constant=["X_1_in", "X_2_in"], typed={"Y": "float32"}, calls={"Cast": ("cast.cast_13", "conversion")}, custom_operator=Operator("FeatureVectorizer", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="conversion", inputs={"X_0": "T1", "X_1": "T1", "X_2": "T1"}, outputs={"Y": "float32"}, reference="ml_features.feature_vectorizer", types=["T1"], attributes={"inputdimensions": "ints"}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_featurevectorizer_1_through_float16(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_FEATUREVECTORIZER_1 = Operator(
    "around_FeatureVectorizer",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_0_in": "float32", "X_1_in": "float32", "X_2_in": "float32", "X_0_sizes": "int64", "X_1_sizes": "int64", "X_2_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="X_0 = Reshape (X_0_in, X_0_sizes) X_1 = Reshape (X_1_in, X_1_sizes) X_2 = Reshape (X_2_in, X_2_sizes) Y = ai.onnx.ml.FeatureVectorizer <inputdimensions: ints = [7, 1, 29]> (X_0, X_1, X_2)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_FEATUREVECTORIZER_1.scenario("reshaped_inputs", X_0_in=(35,), X_1_in=(5,), X_2_in=(145,), X_0_sizes=[5, 7], X_1_sizes=[5, 1], X_2_sizes=[5, 29], constant=["X_1_in", "X_2_in"], typed={"Y": "float32"}, calls={"Reshape": ("reshaping.reshape", "copy")}, custom_operator=Operator("FeatureVectorizer", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="conversion", inputs={"X_0": "T1", "X_1": "T1", "X_2": "T1"}, outputs={"Y": "float32"}, reference="ml_features.feature_vectorizer", types=["T1"], attributes={"inputdimensions": "ints"}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_featurevectorizer_1_reshaped_inputs(backend, case):
    backend.check(case)
