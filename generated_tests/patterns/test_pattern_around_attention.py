"""pattern.around_Attention

Generated from specs/attention/Attention.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_ATTENTION_23 = Operator(
    "around_Attention",
    23,
    family="patterns",
    opsets=(23, 23),
    accuracy="composed",
    inputs={"Q_in": "uint8", "K_in": "uint8", "V": "float32", "attn_mask": "float32", "Q_step": "float32", "Q_zero": "uint8", "K_step": "float32", "K_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Q = DequantizeLinear (Q_in, Q_step, Q_zero) K = DequantizeLinear (K_in, K_step, K_zero) Y = Attention (Q, K, V, attn_mask) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ATTENTION_23.scenario("qdq_uint8", Q_in=tensor((2, 2, 3, 4), range=(23, 219)), K_in=tensor((2, 2, 5, 4), range=(31, 211)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2)), Q_step=0.0152, Q_zero=121, K_step=0.0166, K_zero=121, Y_step=0.0411, Y_zero=121, constant=["K_in", "V", "attn_mask"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_23", "selection"), "Attention": ("attention.attention_23", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_attention_23_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_ATTENTION_23 = Operator(
    "around_Attention",
    23,
    family="patterns",
    opsets=(23, 23),
    accuracy="composed",
    inputs={"Q_in": "int8", "K_in": "int8", "V": "float32", "attn_mask": "float32", "Q_step": "float32", "K_step": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="Q = DequantizeLinear (Q_in, Q_step) K = DequantizeLinear (K_in, K_step) Y = Attention (Q, K, V, attn_mask)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ATTENTION_23.scenario("dq_int8_no_zero_point", Q_in=tensor((2, 2, 3, 4), range=(-98, 98)), K_in=tensor((2, 2, 5, 4), range=(-90, 90)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2)), Q_step=0.0152, K_step=0.0166, constant=["K_in", "V", "attn_mask"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Attention": ("attention.attention_23", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_attention_23_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_ATTENTION_23 = Operator(
    "around_Attention",
    23,
    family="patterns",
    opsets=(23, 23),
    accuracy="composed",
    inputs={"Q": "float32", "K": "float32", "V": "float32", "attn_mask": "float32", "Y_step": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Y = Attention (Q, K, V, attn_mask) Y_1 = QuantizeLinear (Y, Y_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ATTENTION_23.scenario("q_uint8_no_zero_point", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2)), Y_step=0.0411, constant=["K", "V", "attn_mask"], calls={"QuantizeLinear": ("quantization.quantize_23", "selection"), "Attention": ("attention.attention_23", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_attention_23_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_ATTENTION_23 = Operator(
    "around_Attention",
    23,
    family="patterns",
    opsets=(23, 23),
    accuracy="composed",
    inputs={"Q_in": "int8", "K_in": "int8", "V": "float32", "attn_mask": "float32", "Q_step": "float32", "Q_zero": "int8", "K_step": "float32", "K_zero": "int8", "Y_step": "float32", "Y_zero": "int8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Q = DequantizeLinear (Q_in, Q_step, Q_zero) K = DequantizeLinear (K_in, K_step, K_zero) Y = Attention (Q, K, V, attn_mask) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ATTENTION_23.scenario("qdq_int8", Q_in=tensor((2, 2, 3, 4), range=(-105, 91)), K_in=tensor((2, 2, 5, 4), range=(-97, 83)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2)), Q_step=0.0152, Q_zero=-7, K_step=0.0166, K_zero=-7, Y_step=0.0411, Y_zero=-7, constant=["K_in", "V", "attn_mask"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_23", "selection"), "Attention": ("attention.attention_23", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_attention_23_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_ATTENTION_23 = Operator(
    "around_Attention",
    23,
    family="patterns",
    opsets=(23, 23),
    accuracy="composed",
    inputs={"Q_in": "uint8", "K_in": "uint8", "V": "float32", "attn_mask": "float32", "Q_step": "float32", "Q_zero": "uint8", "K_step": "float32", "K_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Q = DequantizeLinear <axis: int = 1> (Q_in, Q_step, Q_zero) K = DequantizeLinear <axis: int = 0> (K_in, K_step, K_zero) Y = Attention (Q, K, V, attn_mask) Y_1 = QuantizeLinear <axis: int = 1> (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ATTENTION_23.scenario("qdq_uint8_per_axis", Q_in=tensor((2, 2, 3, 4), range=(23, 219)), K_in=tensor((2, 2, 5, 4), range=(31, 211)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2)), Q_step=tensor((2,), range=(0.00912, 0.0152)), Q_zero=tensor((2,), range=(121, 121)), K_step=tensor((2,), range=(0.00996, 0.0166)), K_zero=tensor((2,), range=(121, 121)), Y_step=tensor((2,), range=(0.02466, 0.0411)), Y_zero=tensor((2,), range=(118, 124)), constant=["K_in", "V", "attn_mask", "Q_step", "Q_zero", "K_step", "K_zero", "Y_step", "Y_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_23", "selection"), "Attention": ("attention.attention_23", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_attention_23_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_ATTENTION_23 = Operator(
    "around_Attention",
    23,
    family="patterns",
    opsets=(23, 23),
    accuracy="composed",
    inputs={"Q_in": "int8", "K_in": "int8", "V": "float32", "attn_mask": "float32", "Q_step": "float32", "Q_zero": "int8", "K_step": "float32", "K_zero": "int8"},
    outputs={"Y": ""},
    types=["T"],
    graph="Q = DequantizeLinear <axis: int = 1, block_size: int = 2> (Q_in, Q_step, Q_zero) K = DequantizeLinear <axis: int = 0, block_size: int = 2> (K_in, K_step, K_zero) Y = Attention (Q, K, V, attn_mask)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ATTENTION_23.scenario("dq_int8_blocked", Q_in=tensor((2, 2, 3, 4), range=(-105, 91)), K_in=tensor((2, 2, 5, 4), range=(-97, 83)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2)), Q_step=tensor((2, 1, 3, 4), range=(0.00912, 0.0152)), Q_zero=tensor((2, 1, 3, 4), range=(-7, -7)), K_step=tensor((1, 2, 5, 4), range=(0.00996, 0.0166)), K_zero=tensor((1, 2, 5, 4), range=(-7, -7)), constant=["K_in", "V", "attn_mask", "Q_step", "Q_zero", "K_step", "K_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Attention": ("attention.attention_23", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_attention_23_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_ATTENTION_23 = Operator(
    "around_Attention",
    23,
    family="patterns",
    opsets=(23, 23),
    accuracy="composed",
    inputs={"Q_in": "float32", "K": "float32", "V": "float32", "attn_mask": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Q = Transpose <perm: ints = [0, 3, 1, 2]> (Q_in) Y = Attention (Q, K, V, attn_mask) Y_1 = Transpose <perm: ints = [0, 2, 3, 1]> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ATTENTION_23.scenario("transposes", Q_in=tensor((2, 3, 4, 2), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2)), constant=["K", "V", "attn_mask"], calls={"Transpose": ("reshaping.transpose", "copy"), "Attention": ("attention.attention_23", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_attention_23_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_ATTENTION_23 = Operator(
    "around_Attention",
    23,
    family="patterns",
    opsets=(23, 23),
    accuracy="composed",
    inputs={"Q_in": "float32", "K_in": "float32", "V_in": "float32", "attn_mask_in": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Q = Cast <to: int = 10> (Q_in) K = Cast <to: int = 10> (K_in) V = Cast <to: int = 10> (V_in) attn_mask = Cast <to: int = 10> (attn_mask_in) Y = Attention (Q, K, V, attn_mask) Y_1 = Cast <to: int = 1> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ATTENTION_23.scenario("in_float16", Q_in=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K_in=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V_in=(2, 2, 5, 6), attn_mask_in=tensor((3, 5), range=(-2, 2)), constant=["K_in", "V_in", "attn_mask_in"], calls={"Cast": ("cast.cast_19", "conversion"), "Attention": ("attention.attention_23", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_attention_23_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_ATTENTION_23 = Operator(
    "around_Attention",
    23,
    family="patterns",
    opsets=(23, 23),
    accuracy="composed",
    inputs={"Q_in": "float32", "K_in": "float32", "V_in": "float32", "attn_mask_in": "float32"},
    outputs={"Y_2": ""},
    types=["T"],
    graph="Q_narrow = Cast <to: int = 10> (Q_in) Q = Cast <to: int = 1> (Q_narrow) K_narrow = Cast <to: int = 10> (K_in) K = Cast <to: int = 1> (K_narrow) V_narrow = Cast <to: int = 10> (V_in) V = Cast <to: int = 1> (V_narrow) attn_mask_narrow = Cast <to: int = 10> (attn_mask_in) attn_mask = Cast <to: int = 1> (attn_mask_narrow) Y = Attention (Q, K, V, attn_mask) Y_1 = Cast <to: int = 10> (Y) Y_2 = Cast <to: int = 1> (Y_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ATTENTION_23.scenario("through_float16", Q_in=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K_in=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V_in=(2, 2, 5, 6), attn_mask_in=tensor((3, 5), range=(-2, 2)), constant=["K_in", "V_in", "attn_mask_in"], calls={"Cast": ("cast.cast_19", "conversion"), "Attention": ("attention.attention_23", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_attention_23_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_ATTENTION_23 = Operator(
    "around_Attention",
    23,
    family="patterns",
    opsets=(23, 23),
    accuracy="composed",
    inputs={"Q_in": "float32", "K_in": "float32", "V_in": "float32", "attn_mask_in": "float32", "Q_sizes": "int64", "K_sizes": "int64", "V_sizes": "int64", "attn_mask_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="Q = Reshape (Q_in, Q_sizes) K = Reshape (K_in, K_sizes) V = Reshape (V_in, V_sizes) attn_mask = Reshape (attn_mask_in, attn_mask_sizes) Y = Attention (Q, K, V, attn_mask)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ATTENTION_23.scenario("reshaped_inputs", Q_in=tensor((48,), range=(-1.5, 1.5)), K_in=tensor((80,), range=(-1.5, 1.5)), V_in=(120,), attn_mask_in=tensor((15,), range=(-2, 2)), Q_sizes=[2, 2, 3, 4], K_sizes=[2, 2, 5, 4], V_sizes=[2, 2, 5, 6], attn_mask_sizes=[3, 5], constant=["K_in", "V_in", "attn_mask_in"], calls={"Reshape": ("reshaping.reshape", "copy"), "Attention": ("attention.attention_23", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_attention_23_reshaped_inputs(backend, case):
    backend.check(case)
