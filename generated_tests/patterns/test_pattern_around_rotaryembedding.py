"""pattern.around_RotaryEmbedding

Generated from specs/attention/RotaryEmbedding.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_ROTARYEMBEDDING_23 = Operator(
    "around_RotaryEmbedding",
    23,
    family="patterns",
    opsets=(23, 23),
    accuracy="composed",
    inputs={"X_in": "uint8", "cos_cache_in": "uint8", "sin_cache": "float32", "position_ids": "int64", "X_step": "float32", "X_zero": "uint8", "cos_cache_step": "float32", "cos_cache_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) cos_cache = DequantizeLinear (cos_cache_in, cos_cache_step, cos_cache_zero) Y = RotaryEmbedding (X, cos_cache, sin_cache, position_ids) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ROTARYEMBEDDING_23.scenario("qdq_uint8", X_in=tensor((2, 3, 4, 10), range=(23, 219)), cos_cache_in=tensor((7, 5), range=(31, 211)), sin_cache=tensor((7, 5), range=(-1, 1)), position_ids=tensor((2, 4), range=(0, 6)), X_step=0.0405, X_zero=121, cos_cache_step=0.011, cos_cache_zero=121, Y_step=0.0736, Y_zero=121, constant=["cos_cache_in", "sin_cache", "position_ids"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_23", "selection"), "RotaryEmbedding": ("rotary.rotary_embedding", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_rotaryembedding_23_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_ROTARYEMBEDDING_23 = Operator(
    "around_RotaryEmbedding",
    23,
    family="patterns",
    opsets=(23, 23),
    accuracy="composed",
    inputs={"X_in": "int8", "cos_cache_in": "int8", "sin_cache": "float32", "position_ids": "int64", "X_step": "float32", "cos_cache_step": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step) cos_cache = DequantizeLinear (cos_cache_in, cos_cache_step) Y = RotaryEmbedding (X, cos_cache, sin_cache, position_ids)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ROTARYEMBEDDING_23.scenario("dq_int8_no_zero_point", X_in=tensor((2, 3, 4, 10), range=(-98, 98)), cos_cache_in=tensor((7, 5), range=(-90, 90)), sin_cache=tensor((7, 5), range=(-1, 1)), position_ids=tensor((2, 4), range=(0, 6)), X_step=0.0405, cos_cache_step=0.011, constant=["cos_cache_in", "sin_cache", "position_ids"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "RotaryEmbedding": ("rotary.rotary_embedding", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_rotaryembedding_23_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_ROTARYEMBEDDING_23 = Operator(
    "around_RotaryEmbedding",
    23,
    family="patterns",
    opsets=(23, 23),
    accuracy="composed",
    inputs={"X": "float32", "cos_cache": "float32", "sin_cache": "float32", "position_ids": "int64", "Y_step": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Y = RotaryEmbedding (X, cos_cache, sin_cache, position_ids) Y_1 = QuantizeLinear (Y, Y_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ROTARYEMBEDDING_23.scenario("q_uint8_no_zero_point", X=(2, 3, 4, 10), cos_cache=tensor((7, 5), range=(-1, 1)), sin_cache=tensor((7, 5), range=(-1, 1)), position_ids=tensor((2, 4), range=(0, 6)), Y_step=0.0736, constant=["cos_cache", "sin_cache", "position_ids"], calls={"QuantizeLinear": ("quantization.quantize_23", "selection"), "RotaryEmbedding": ("rotary.rotary_embedding", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_rotaryembedding_23_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_ROTARYEMBEDDING_23 = Operator(
    "around_RotaryEmbedding",
    23,
    family="patterns",
    opsets=(23, 23),
    accuracy="composed",
    inputs={"X_in": "int8", "cos_cache_in": "int8", "sin_cache": "float32", "position_ids": "int64", "X_step": "float32", "X_zero": "int8", "cos_cache_step": "float32", "cos_cache_zero": "int8", "Y_step": "float32", "Y_zero": "int8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) cos_cache = DequantizeLinear (cos_cache_in, cos_cache_step, cos_cache_zero) Y = RotaryEmbedding (X, cos_cache, sin_cache, position_ids) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ROTARYEMBEDDING_23.scenario("qdq_int8", X_in=tensor((2, 3, 4, 10), range=(-105, 91)), cos_cache_in=tensor((7, 5), range=(-97, 83)), sin_cache=tensor((7, 5), range=(-1, 1)), position_ids=tensor((2, 4), range=(0, 6)), X_step=0.0405, X_zero=-7, cos_cache_step=0.011, cos_cache_zero=-7, Y_step=0.0736, Y_zero=-7, constant=["cos_cache_in", "sin_cache", "position_ids"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_23", "selection"), "RotaryEmbedding": ("rotary.rotary_embedding", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_rotaryembedding_23_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_ROTARYEMBEDDING_23 = Operator(
    "around_RotaryEmbedding",
    23,
    family="patterns",
    opsets=(23, 23),
    accuracy="composed",
    inputs={"X_in": "uint8", "cos_cache_in": "uint8", "sin_cache": "float32", "position_ids": "int64", "X_step": "float32", "X_zero": "uint8", "cos_cache_step": "float32", "cos_cache_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1> (X_in, X_step, X_zero) cos_cache = DequantizeLinear <axis: int = 0> (cos_cache_in, cos_cache_step, cos_cache_zero) Y = RotaryEmbedding (X, cos_cache, sin_cache, position_ids) Y_1 = QuantizeLinear <axis: int = 1> (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ROTARYEMBEDDING_23.scenario("qdq_uint8_per_axis", X_in=tensor((2, 3, 4, 10), range=(23, 219)), cos_cache_in=tensor((7, 5), range=(31, 211)), sin_cache=tensor((7, 5), range=(-1, 1)), position_ids=tensor((2, 4), range=(0, 6)), X_step=tensor((3,), range=(0.0243, 0.0405)), X_zero=tensor((3,), range=(118, 124)), cos_cache_step=tensor((7,), range=(0.0066, 0.011)), cos_cache_zero=tensor((7,), range=(121, 121)), Y_step=tensor((3,), range=(0.04416, 0.0736)), Y_zero=tensor((3,), range=(118, 124)), constant=["cos_cache_in", "sin_cache", "position_ids", "X_step", "X_zero", "cos_cache_step", "cos_cache_zero", "Y_step", "Y_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_23", "selection"), "RotaryEmbedding": ("rotary.rotary_embedding", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_rotaryembedding_23_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_ROTARYEMBEDDING_23 = Operator(
    "around_RotaryEmbedding",
    23,
    family="patterns",
    opsets=(23, 23),
    accuracy="composed",
    inputs={"X_in": "int8", "cos_cache_in": "int8", "sin_cache": "float32", "position_ids": "int64", "X_step": "float32", "X_zero": "int8", "cos_cache_step": "float32", "cos_cache_zero": "int8"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1, block_size: int = 2> (X_in, X_step, X_zero) cos_cache = DequantizeLinear <axis: int = 0, block_size: int = 2> (cos_cache_in, cos_cache_step, cos_cache_zero) Y = RotaryEmbedding (X, cos_cache, sin_cache, position_ids)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ROTARYEMBEDDING_23.scenario("dq_int8_blocked", X_in=tensor((2, 3, 4, 10), range=(-105, 91)), cos_cache_in=tensor((7, 5), range=(-97, 83)), sin_cache=tensor((7, 5), range=(-1, 1)), position_ids=tensor((2, 4), range=(0, 6)), X_step=tensor((2, 2, 4, 10), range=(0.0243, 0.0405)), X_zero=tensor((2, 2, 4, 10), range=(-10, -4)), cos_cache_step=tensor((4, 5), range=(0.0066, 0.011)), cos_cache_zero=tensor((4, 5), range=(-7, -7)), constant=["cos_cache_in", "sin_cache", "position_ids", "X_step", "X_zero", "cos_cache_step", "cos_cache_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "RotaryEmbedding": ("rotary.rotary_embedding", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_rotaryembedding_23_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_ROTARYEMBEDDING_23 = Operator(
    "around_RotaryEmbedding",
    23,
    family="patterns",
    opsets=(23, 23),
    accuracy="composed",
    inputs={"X_in": "float32", "cos_cache": "float32", "sin_cache": "float32", "position_ids": "int64"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [0, 3, 1, 2]> (X_in) Y = RotaryEmbedding (X, cos_cache, sin_cache, position_ids) Y_1 = Transpose <perm: ints = [0, 2, 3, 1]> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ROTARYEMBEDDING_23.scenario("transposes", X_in=(2, 4, 10, 3), cos_cache=tensor((7, 5), range=(-1, 1)), sin_cache=tensor((7, 5), range=(-1, 1)), position_ids=tensor((2, 4), range=(0, 6)), constant=["cos_cache", "sin_cache", "position_ids"], calls={"Transpose": ("reshaping.transpose", "copy"), "RotaryEmbedding": ("rotary.rotary_embedding", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_rotaryembedding_23_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_ROTARYEMBEDDING_23 = Operator(
    "around_RotaryEmbedding",
    23,
    family="patterns",
    opsets=(23, 23),
    accuracy="composed",
    inputs={"X_in": "float32", "cos_cache_in": "float32", "sin_cache_in": "float32", "position_ids": "int64"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Cast <to: int = 10> (X_in) cos_cache = Cast <to: int = 10> (cos_cache_in) sin_cache = Cast <to: int = 10> (sin_cache_in) Y = RotaryEmbedding (X, cos_cache, sin_cache, position_ids) Y_1 = Cast <to: int = 1> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ROTARYEMBEDDING_23.scenario("in_float16", X_in=(2, 3, 4, 10), cos_cache_in=tensor((7, 5), range=(-1, 1)), sin_cache_in=tensor((7, 5), range=(-1, 1)), position_ids=tensor((2, 4), range=(0, 6)), constant=["cos_cache_in", "sin_cache_in", "position_ids"], calls={"Cast": ("cast.cast_19", "conversion"), "RotaryEmbedding": ("rotary.rotary_embedding", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_rotaryembedding_23_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_ROTARYEMBEDDING_23 = Operator(
    "around_RotaryEmbedding",
    23,
    family="patterns",
    opsets=(23, 23),
    accuracy="composed",
    inputs={"X_in": "float32", "cos_cache_in": "float32", "sin_cache_in": "float32", "position_ids": "int64"},
    outputs={"Y_2": ""},
    types=["T"],
    graph="X_narrow = Cast <to: int = 10> (X_in) X = Cast <to: int = 1> (X_narrow) cos_cache_narrow = Cast <to: int = 10> (cos_cache_in) cos_cache = Cast <to: int = 1> (cos_cache_narrow) sin_cache_narrow = Cast <to: int = 10> (sin_cache_in) sin_cache = Cast <to: int = 1> (sin_cache_narrow) Y = RotaryEmbedding (X, cos_cache, sin_cache, position_ids) Y_1 = Cast <to: int = 10> (Y) Y_2 = Cast <to: int = 1> (Y_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ROTARYEMBEDDING_23.scenario("through_float16", X_in=(2, 3, 4, 10), cos_cache_in=tensor((7, 5), range=(-1, 1)), sin_cache_in=tensor((7, 5), range=(-1, 1)), position_ids=tensor((2, 4), range=(0, 6)), constant=["cos_cache_in", "sin_cache_in", "position_ids"], calls={"Cast": ("cast.cast_19", "conversion"), "RotaryEmbedding": ("rotary.rotary_embedding", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_rotaryembedding_23_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_ROTARYEMBEDDING_23 = Operator(
    "around_RotaryEmbedding",
    23,
    family="patterns",
    opsets=(23, 23),
    accuracy="composed",
    inputs={"X_in": "float32", "cos_cache_in": "float32", "sin_cache_in": "float32", "position_ids_in": "int64", "X_sizes": "int64", "cos_cache_sizes": "int64", "sin_cache_sizes": "int64", "position_ids_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) cos_cache = Reshape (cos_cache_in, cos_cache_sizes) sin_cache = Reshape (sin_cache_in, sin_cache_sizes) position_ids = Reshape (position_ids_in, position_ids_sizes) Y = RotaryEmbedding (X, cos_cache, sin_cache, position_ids)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ROTARYEMBEDDING_23.scenario("reshaped_inputs", X_in=(240,), cos_cache_in=tensor((35,), range=(-1, 1)), sin_cache_in=tensor((35,), range=(-1, 1)), position_ids_in=tensor((8,), range=(0, 6)), X_sizes=[2, 3, 4, 10], cos_cache_sizes=[7, 5], sin_cache_sizes=[7, 5], position_ids_sizes=[2, 4], constant=["cos_cache_in", "sin_cache_in", "position_ids_in"], calls={"Reshape": ("reshaping.reshape", "copy"), "RotaryEmbedding": ("rotary.rotary_embedding", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_rotaryembedding_23_reshaped_inputs(backend, case):
    backend.check(case)
