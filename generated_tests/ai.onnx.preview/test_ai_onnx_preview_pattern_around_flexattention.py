"""ai.onnx.preview.pattern.around_FlexAttention

Generated from specs/ai.onnx.preview/FlexAttention.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

AI_ONNX_PREVIEW_PATTERN_AROUND_FLEXATTENTION_1 = Operator(
    "around_FlexAttention",
    1,
    family="ai.onnx.preview",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"Q_in": "uint8", "K_in": "uint8", "V": "float32", "Q_step": "float32", "Q_zero": "uint8", "K_step": "float32", "K_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Q = DequantizeLinear (Q_in, Q_step, Q_zero) K = DequantizeLinear (K_in, K_step, K_zero) Y = ai.onnx.preview.FlexAttention (Q, K, V) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
    domain="ai.onnx.preview",
)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_PATTERN_AROUND_FLEXATTENTION_1.scenario("qdq_uint8", Q_in=tensor((2, 2, 3, 4), range=(23, 219)), K_in=tensor((2, 2, 5, 4), range=(31, 211)), V=(2, 2, 5, 6), Q_step=0.0152, Q_zero=121, K_step=0.0166, K_zero=121, Y_step=0.032, Y_zero=121, constant=["K_in", "V"], typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection")}, custom_operator=Operator("FlexAttention", 1, family="ai.onnx.preview", opsets=(21, 29), accuracy="transcendental", inputs={"Q": "T1", "K": "T1", "V": "T1"}, outputs={"Y": "T1"}, reference="attention.flex_attention", types=["T1"], attributes={"prob_mod": "graph", "scale": "float", "score_mod": "graph", "softmax_precision": "int"}, domain="ai.onnx.preview")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_pattern_around_flexattention_1_qdq_uint8(backend, case):
    backend.check(case)


AI_ONNX_PREVIEW_PATTERN_AROUND_FLEXATTENTION_1 = Operator(
    "around_FlexAttention",
    1,
    family="ai.onnx.preview",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"Q_in": "int8", "K_in": "int8", "V": "float32", "Q_step": "float32", "K_step": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="Q = DequantizeLinear (Q_in, Q_step) K = DequantizeLinear (K_in, K_step) Y = ai.onnx.preview.FlexAttention (Q, K, V)",
    domain="ai.onnx.preview",
)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_PATTERN_AROUND_FLEXATTENTION_1.scenario("dq_int8_no_zero_point", Q_in=tensor((2, 2, 3, 4), range=(-98, 98)), K_in=tensor((2, 2, 5, 4), range=(-90, 90)), V=(2, 2, 5, 6), Q_step=0.0152, K_step=0.0166, constant=["K_in", "V"], typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic")}, custom_operator=Operator("FlexAttention", 1, family="ai.onnx.preview", opsets=(21, 29), accuracy="transcendental", inputs={"Q": "T1", "K": "T1", "V": "T1"}, outputs={"Y": "T1"}, reference="attention.flex_attention", types=["T1"], attributes={"prob_mod": "graph", "scale": "float", "score_mod": "graph", "softmax_precision": "int"}, domain="ai.onnx.preview")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_pattern_around_flexattention_1_dq_int8_no_zero_point(backend, case):
    backend.check(case)


AI_ONNX_PREVIEW_PATTERN_AROUND_FLEXATTENTION_1 = Operator(
    "around_FlexAttention",
    1,
    family="ai.onnx.preview",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"Q": "float32", "K": "float32", "V": "float32", "Y_step": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Y = ai.onnx.preview.FlexAttention (Q, K, V) Y_1 = QuantizeLinear (Y, Y_step)",
    domain="ai.onnx.preview",
)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_PATTERN_AROUND_FLEXATTENTION_1.scenario("q_uint8_no_zero_point", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), Y_step=0.032, constant=["K", "V"], typed={"Y": "float32"}, calls={"QuantizeLinear": ("quantization.quantize_21", "selection")}, custom_operator=Operator("FlexAttention", 1, family="ai.onnx.preview", opsets=(21, 29), accuracy="transcendental", inputs={"Q": "T1", "K": "T1", "V": "T1"}, outputs={"Y": "T1"}, reference="attention.flex_attention", types=["T1"], attributes={"prob_mod": "graph", "scale": "float", "score_mod": "graph", "softmax_precision": "int"}, domain="ai.onnx.preview")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_pattern_around_flexattention_1_q_uint8_no_zero_point(backend, case):
    backend.check(case)


AI_ONNX_PREVIEW_PATTERN_AROUND_FLEXATTENTION_1 = Operator(
    "around_FlexAttention",
    1,
    family="ai.onnx.preview",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"Q_in": "int8", "K_in": "int8", "V": "float32", "Q_step": "float32", "Q_zero": "int8", "K_step": "float32", "K_zero": "int8", "Y_step": "float32", "Y_zero": "int8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Q = DequantizeLinear (Q_in, Q_step, Q_zero) K = DequantizeLinear (K_in, K_step, K_zero) Y = ai.onnx.preview.FlexAttention (Q, K, V) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
    domain="ai.onnx.preview",
)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_PATTERN_AROUND_FLEXATTENTION_1.scenario("qdq_int8", Q_in=tensor((2, 2, 3, 4), range=(-105, 91)), K_in=tensor((2, 2, 5, 4), range=(-97, 83)), V=(2, 2, 5, 6), Q_step=0.0152, Q_zero=-7, K_step=0.0166, K_zero=-7, Y_step=0.032, Y_zero=-7, constant=["K_in", "V"], typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection")}, custom_operator=Operator("FlexAttention", 1, family="ai.onnx.preview", opsets=(21, 29), accuracy="transcendental", inputs={"Q": "T1", "K": "T1", "V": "T1"}, outputs={"Y": "T1"}, reference="attention.flex_attention", types=["T1"], attributes={"prob_mod": "graph", "scale": "float", "score_mod": "graph", "softmax_precision": "int"}, domain="ai.onnx.preview")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_pattern_around_flexattention_1_qdq_int8(backend, case):
    backend.check(case)


AI_ONNX_PREVIEW_PATTERN_AROUND_FLEXATTENTION_1 = Operator(
    "around_FlexAttention",
    1,
    family="ai.onnx.preview",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"Q_in": "uint8", "K_in": "uint8", "V": "float32", "Q_step": "float32", "Q_zero": "uint8", "K_step": "float32", "K_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Q = DequantizeLinear <axis: int = 1> (Q_in, Q_step, Q_zero) K = DequantizeLinear <axis: int = 0> (K_in, K_step, K_zero) Y = ai.onnx.preview.FlexAttention (Q, K, V) Y_1 = QuantizeLinear <axis: int = 1> (Y, Y_step, Y_zero)",
    domain="ai.onnx.preview",
)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_PATTERN_AROUND_FLEXATTENTION_1.scenario("qdq_uint8_per_axis", Q_in=tensor((2, 2, 3, 4), range=(23, 219)), K_in=tensor((2, 2, 5, 4), range=(31, 211)), V=(2, 2, 5, 6), Q_step=tensor((2,), range=(0.00912, 0.0152)), Q_zero=tensor((2,), range=(121, 121)), K_step=tensor((2,), range=(0.00996, 0.0166)), K_zero=tensor((2,), range=(121, 121)), Y_step=tensor((2,), range=(0.0192, 0.032)), Y_zero=tensor((2,), range=(118, 124)), constant=["K_in", "V", "Q_step", "Q_zero", "K_step", "K_zero", "Y_step", "Y_zero"], typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection")}, custom_operator=Operator("FlexAttention", 1, family="ai.onnx.preview", opsets=(21, 29), accuracy="transcendental", inputs={"Q": "T1", "K": "T1", "V": "T1"}, outputs={"Y": "T1"}, reference="attention.flex_attention", types=["T1"], attributes={"prob_mod": "graph", "scale": "float", "score_mod": "graph", "softmax_precision": "int"}, domain="ai.onnx.preview")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_pattern_around_flexattention_1_qdq_uint8_per_axis(backend, case):
    backend.check(case)


AI_ONNX_PREVIEW_PATTERN_AROUND_FLEXATTENTION_1 = Operator(
    "around_FlexAttention",
    1,
    family="ai.onnx.preview",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"Q_in": "int8", "K_in": "int8", "V": "float32", "Q_step": "float32", "Q_zero": "int8", "K_step": "float32", "K_zero": "int8"},
    outputs={"Y": ""},
    types=["T"],
    graph="Q = DequantizeLinear <axis: int = 1, block_size: int = 2> (Q_in, Q_step, Q_zero) K = DequantizeLinear <axis: int = 0, block_size: int = 2> (K_in, K_step, K_zero) Y = ai.onnx.preview.FlexAttention (Q, K, V)",
    domain="ai.onnx.preview",
)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_PATTERN_AROUND_FLEXATTENTION_1.scenario("dq_int8_blocked", Q_in=tensor((2, 2, 3, 4), range=(-105, 91)), K_in=tensor((2, 2, 5, 4), range=(-97, 83)), V=(2, 2, 5, 6), Q_step=tensor((2, 1, 3, 4), range=(0.00912, 0.0152)), Q_zero=tensor((2, 1, 3, 4), range=(-7, -7)), K_step=tensor((1, 2, 5, 4), range=(0.00996, 0.0166)), K_zero=tensor((1, 2, 5, 4), range=(-7, -7)), constant=["K_in", "V", "Q_step", "Q_zero", "K_step", "K_zero"], typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic")}, custom_operator=Operator("FlexAttention", 1, family="ai.onnx.preview", opsets=(21, 29), accuracy="transcendental", inputs={"Q": "T1", "K": "T1", "V": "T1"}, outputs={"Y": "T1"}, reference="attention.flex_attention", types=["T1"], attributes={"prob_mod": "graph", "scale": "float", "score_mod": "graph", "softmax_precision": "int"}, domain="ai.onnx.preview")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_pattern_around_flexattention_1_dq_int8_blocked(backend, case):
    backend.check(case)


AI_ONNX_PREVIEW_PATTERN_AROUND_FLEXATTENTION_1 = Operator(
    "around_FlexAttention",
    1,
    family="ai.onnx.preview",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"Q_in": "float32", "K": "float32", "V": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Q = Transpose <perm: ints = [0, 3, 1, 2]> (Q_in) Y = ai.onnx.preview.FlexAttention (Q, K, V) Y_1 = Transpose <perm: ints = [0, 2, 3, 1]> (Y)",
    domain="ai.onnx.preview",
)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_PATTERN_AROUND_FLEXATTENTION_1.scenario("transposes", Q_in=tensor((2, 3, 4, 2), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), constant=["K", "V"], typed={"Y": "float32"}, calls={"Transpose": ("reshaping.transpose", "copy")}, custom_operator=Operator("FlexAttention", 1, family="ai.onnx.preview", opsets=(21, 29), accuracy="transcendental", inputs={"Q": "T1", "K": "T1", "V": "T1"}, outputs={"Y": "T1"}, reference="attention.flex_attention", types=["T1"], attributes={"prob_mod": "graph", "scale": "float", "score_mod": "graph", "softmax_precision": "int"}, domain="ai.onnx.preview")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_pattern_around_flexattention_1_transposes(backend, case):
    backend.check(case)


AI_ONNX_PREVIEW_PATTERN_AROUND_FLEXATTENTION_1 = Operator(
    "around_FlexAttention",
    1,
    family="ai.onnx.preview",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"Q_in": "float32", "K_in": "float32", "V_in": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Q = Cast <to: int = 10> (Q_in) K = Cast <to: int = 10> (K_in) V = Cast <to: int = 10> (V_in) Y = ai.onnx.preview.FlexAttention (Q, K, V) Y_1 = Cast <to: int = 1> (Y)",
    domain="ai.onnx.preview",
)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_PATTERN_AROUND_FLEXATTENTION_1.scenario("in_float16", Q_in=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K_in=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V_in=(2, 2, 5, 6), constant=["K_in", "V_in"], typed={"Y": "float16"}, calls={"Cast": ("cast.cast_19", "conversion")}, custom_operator=Operator("FlexAttention", 1, family="ai.onnx.preview", opsets=(21, 29), accuracy="transcendental", inputs={"Q": "T1", "K": "T1", "V": "T1"}, outputs={"Y": "T1"}, reference="attention.flex_attention", types=["T1"], attributes={"prob_mod": "graph", "scale": "float", "score_mod": "graph", "softmax_precision": "int"}, domain="ai.onnx.preview")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_pattern_around_flexattention_1_in_float16(backend, case):
    backend.check(case)


AI_ONNX_PREVIEW_PATTERN_AROUND_FLEXATTENTION_1 = Operator(
    "around_FlexAttention",
    1,
    family="ai.onnx.preview",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"Q_in": "float32", "K_in": "float32", "V_in": "float32"},
    outputs={"Y_2": ""},
    types=["T"],
    graph="Q_narrow = Cast <to: int = 10> (Q_in) Q = Cast <to: int = 1> (Q_narrow) K_narrow = Cast <to: int = 10> (K_in) K = Cast <to: int = 1> (K_narrow) V_narrow = Cast <to: int = 10> (V_in) V = Cast <to: int = 1> (V_narrow) Y = ai.onnx.preview.FlexAttention (Q, K, V) Y_1 = Cast <to: int = 10> (Y) Y_2 = Cast <to: int = 1> (Y_1)",
    domain="ai.onnx.preview",
)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_PATTERN_AROUND_FLEXATTENTION_1.scenario("through_float16", Q_in=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K_in=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V_in=(2, 2, 5, 6), constant=["K_in", "V_in"], typed={"Y": "float32"}, calls={"Cast": ("cast.cast_19", "conversion")}, custom_operator=Operator("FlexAttention", 1, family="ai.onnx.preview", opsets=(21, 29), accuracy="transcendental", inputs={"Q": "T1", "K": "T1", "V": "T1"}, outputs={"Y": "T1"}, reference="attention.flex_attention", types=["T1"], attributes={"prob_mod": "graph", "scale": "float", "score_mod": "graph", "softmax_precision": "int"}, domain="ai.onnx.preview")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_pattern_around_flexattention_1_through_float16(backend, case):
    backend.check(case)


AI_ONNX_PREVIEW_PATTERN_AROUND_FLEXATTENTION_1 = Operator(
    "around_FlexAttention",
    1,
    family="ai.onnx.preview",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"Q_in": "float32", "K_in": "float32", "V_in": "float32", "Q_sizes": "int64", "K_sizes": "int64", "V_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="Q = Reshape (Q_in, Q_sizes) K = Reshape (K_in, K_sizes) V = Reshape (V_in, V_sizes) Y = ai.onnx.preview.FlexAttention (Q, K, V)",
    domain="ai.onnx.preview",
)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_PATTERN_AROUND_FLEXATTENTION_1.scenario("reshaped_inputs", Q_in=tensor((48,), range=(-1.5, 1.5)), K_in=tensor((80,), range=(-1.5, 1.5)), V_in=(120,), Q_sizes=[2, 2, 3, 4], K_sizes=[2, 2, 5, 4], V_sizes=[2, 2, 5, 6], constant=["K_in", "V_in"], typed={"Y": "float32"}, calls={"Reshape": ("reshaping.reshape", "copy")}, custom_operator=Operator("FlexAttention", 1, family="ai.onnx.preview", opsets=(21, 29), accuracy="transcendental", inputs={"Q": "T1", "K": "T1", "V": "T1"}, outputs={"Y": "T1"}, reference="attention.flex_attention", types=["T1"], attributes={"prob_mod": "graph", "scale": "float", "score_mod": "graph", "softmax_precision": "int"}, domain="ai.onnx.preview")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_pattern_around_flexattention_1_reshaped_inputs(backend, case):
    backend.check(case)
