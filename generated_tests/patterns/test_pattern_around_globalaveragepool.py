"""pattern.around_GlobalAveragePool

Generated from specs/pooling/GlobalAveragePool.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_GLOBALAVERAGEPOOL_19 = Operator(
    "around_GlobalAveragePool",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"X_in": "uint8", "X_step": "float32", "X_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) Y = GlobalAveragePool (X) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GLOBALAVERAGEPOOL_19.scenario("qdq_uint8", X_in=tensor((2, 3, 5, 4), range=(23, 219)), X_step=0.0405, X_zero=121, Y_step=0.0134, Y_zero=121, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "GlobalAveragePool": ("pooling.global_average_pool", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_globalaveragepool_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_GLOBALAVERAGEPOOL_19 = Operator(
    "around_GlobalAveragePool",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"X_in": "int8", "X_step": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step) Y = GlobalAveragePool (X)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GLOBALAVERAGEPOOL_19.scenario("dq_int8_no_zero_point", X_in=tensor((2, 3, 5, 4), range=(-98, 98)), X_step=0.0405, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "GlobalAveragePool": ("pooling.global_average_pool", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_globalaveragepool_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_GLOBALAVERAGEPOOL_21 = Operator(
    "around_GlobalAveragePool",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X": "float32", "Y_step": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Y = GlobalAveragePool (X) Y_1 = QuantizeLinear (Y, Y_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GLOBALAVERAGEPOOL_21.scenario("q_uint8_no_zero_point", X=(2, 3, 5, 4), Y_step=0.0134, calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "GlobalAveragePool": ("pooling.global_average_pool", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_globalaveragepool_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_GLOBALAVERAGEPOOL_21 = Operator(
    "around_GlobalAveragePool",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "X_step": "float32", "X_zero": "int8", "Y_step": "float32", "Y_zero": "int8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) Y = GlobalAveragePool (X) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GLOBALAVERAGEPOOL_21.scenario("qdq_int8", X_in=tensor((2, 3, 5, 4), range=(-105, 91)), X_step=0.0405, X_zero=-7, Y_step=0.0134, Y_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "GlobalAveragePool": ("pooling.global_average_pool", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_globalaveragepool_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_GLOBALAVERAGEPOOL_21 = Operator(
    "around_GlobalAveragePool",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "uint8", "X_step": "float32", "X_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1> (X_in, X_step, X_zero) Y = GlobalAveragePool (X) Y_1 = QuantizeLinear <axis: int = 1> (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GLOBALAVERAGEPOOL_21.scenario("qdq_uint8_per_axis", X_in=tensor((2, 3, 5, 4), range=(23, 219)), X_step=tensor((3,), range=(0.0243, 0.0405)), X_zero=tensor((3,), range=(118, 124)), Y_step=tensor((3,), range=(0.00804, 0.0134)), Y_zero=tensor((3,), range=(118, 124)), constant=["X_step", "X_zero", "Y_step", "Y_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "GlobalAveragePool": ("pooling.global_average_pool", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_globalaveragepool_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_GLOBALAVERAGEPOOL_21 = Operator(
    "around_GlobalAveragePool",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "X_step": "float32", "X_zero": "int8"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1, block_size: int = 2> (X_in, X_step, X_zero) Y = GlobalAveragePool (X)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GLOBALAVERAGEPOOL_21.scenario("dq_int8_blocked", X_in=tensor((2, 3, 5, 4), range=(-105, 91)), X_step=tensor((2, 2, 5, 4), range=(0.0243, 0.0405)), X_zero=tensor((2, 2, 5, 4), range=(-10, -4)), constant=["X_step", "X_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "GlobalAveragePool": ("pooling.global_average_pool", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_globalaveragepool_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_GLOBALAVERAGEPOOL_21 = Operator(
    "around_GlobalAveragePool",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [0, 3, 1, 2]> (X_in) Y = GlobalAveragePool (X) Y_1 = Transpose <perm: ints = [0, 2, 3, 1]> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GLOBALAVERAGEPOOL_21.scenario("transposes", X_in=(2, 5, 4, 3), calls={"Transpose": ("reshaping.transpose", "copy"), "GlobalAveragePool": ("pooling.global_average_pool", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_globalaveragepool_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_GLOBALAVERAGEPOOL_21 = Operator(
    "around_GlobalAveragePool",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Cast <to: int = 10> (X_in) Y = GlobalAveragePool (X) Y_1 = Cast <to: int = 1> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GLOBALAVERAGEPOOL_21.scenario("in_float16", X_in=tensor((2, 3, 5, 4), range=(0, 4)), calls={"Cast": ("cast.cast_19", "conversion"), "GlobalAveragePool": ("pooling.global_average_pool", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_globalaveragepool_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_GLOBALAVERAGEPOOL_21 = Operator(
    "around_GlobalAveragePool",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32"},
    outputs={"Y_2": ""},
    types=["T"],
    graph="X_narrow = Cast <to: int = 10> (X_in) X = Cast <to: int = 1> (X_narrow) Y = GlobalAveragePool (X) Y_1 = Cast <to: int = 10> (Y) Y_2 = Cast <to: int = 1> (Y_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GLOBALAVERAGEPOOL_21.scenario("through_float16", X_in=(2, 3, 5, 4), calls={"Cast": ("cast.cast_19", "conversion"), "GlobalAveragePool": ("pooling.global_average_pool", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_globalaveragepool_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_GLOBALAVERAGEPOOL_21 = Operator(
    "around_GlobalAveragePool",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "X_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) Y = GlobalAveragePool (X)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GLOBALAVERAGEPOOL_21.scenario("reshaped_inputs", X_in=(120,), X_sizes=[2, 3, 5, 4], calls={"Reshape": ("reshaping.reshape", "copy"), "GlobalAveragePool": ("pooling.global_average_pool", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_globalaveragepool_21_reshaped_inputs(backend, case):
    backend.check(case)
