"""pattern.around_Transpose

Generated from specs/layout/Transpose.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_TRANSPOSE_19 = Operator(
    "around_Transpose",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"data_in": "uint8", "data_step": "float32", "data_zero": "uint8", "transposed_step": "float32", "transposed_zero": "uint8"},
    outputs={"transposed_1": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step, data_zero) transposed = Transpose <perm: ints = [1, 2, 0]> (data) transposed_1 = QuantizeLinear (transposed, transposed_step, transposed_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TRANSPOSE_19.scenario("qdq_uint8", data_in=tensor((3, 5, 19), range=(23, 219)), data_step=0.0405, data_zero=121, transposed_step=0.0405, transposed_zero=121, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_transpose_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_TRANSPOSE_19 = Operator(
    "around_Transpose",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"data_in": "int8", "data_step": "float32"},
    outputs={"transposed": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step) transposed = Transpose <perm: ints = [1, 2, 0]> (data)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TRANSPOSE_19.scenario("dq_int8_no_zero_point", data_in=tensor((3, 5, 19), range=(-98, 98)), data_step=0.0405, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_transpose_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_TRANSPOSE_21 = Operator(
    "around_Transpose",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data": "float32", "transposed_step": "float32"},
    outputs={"transposed_1": ""},
    types=["T"],
    graph="transposed = Transpose <perm: ints = [1, 2, 0]> (data) transposed_1 = QuantizeLinear (transposed, transposed_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TRANSPOSE_21.scenario("q_uint8_no_zero_point", data=(3, 5, 19), transposed_step=0.0511, calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_transpose_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_TRANSPOSE_21 = Operator(
    "around_Transpose",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "int8", "data_step": "float32", "data_zero": "int8", "transposed_step": "float32", "transposed_zero": "int8"},
    outputs={"transposed_1": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step, data_zero) transposed = Transpose <perm: ints = [1, 2, 0]> (data) transposed_1 = QuantizeLinear (transposed, transposed_step, transposed_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TRANSPOSE_21.scenario("qdq_int8", data_in=tensor((3, 5, 19), range=(-105, 91)), data_step=0.0405, data_zero=-7, transposed_step=0.0511, transposed_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_transpose_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_TRANSPOSE_21 = Operator(
    "around_Transpose",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "uint8", "data_step": "float32", "data_zero": "uint8", "transposed_step": "float32", "transposed_zero": "uint8"},
    outputs={"transposed_1": ""},
    types=["T"],
    graph="data = DequantizeLinear <axis: int = 1> (data_in, data_step, data_zero) transposed = Transpose <perm: ints = [1, 2, 0]> (data) transposed_1 = QuantizeLinear <axis: int = 1> (transposed, transposed_step, transposed_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TRANSPOSE_21.scenario("qdq_uint8_per_axis", data_in=tensor((3, 5, 19), range=(23, 219)), data_step=tensor((5,), range=(0.0243, 0.0405)), data_zero=tensor((5,), range=(118, 124)), transposed_step=tensor((19,), range=(0.0243, 0.0405)), transposed_zero=tensor((19,), range=(118, 124)), constant=["data_step", "data_zero", "transposed_step", "transposed_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_transpose_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_TRANSPOSE_21 = Operator(
    "around_Transpose",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "int8", "data_step": "float32", "data_zero": "int8"},
    outputs={"transposed": ""},
    types=["T"],
    graph="data = DequantizeLinear <axis: int = 1, block_size: int = 2> (data_in, data_step, data_zero) transposed = Transpose <perm: ints = [1, 2, 0]> (data)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TRANSPOSE_21.scenario("dq_int8_blocked", data_in=tensor((3, 5, 19), range=(-105, 91)), data_step=tensor((3, 3, 19), range=(0.0243, 0.0405)), data_zero=tensor((3, 3, 19), range=(-10, -4)), constant=["data_step", "data_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_transpose_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_TRANSPOSE_21 = Operator(
    "around_Transpose",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32"},
    outputs={"transposed_1": ""},
    types=["T"],
    graph="data = Transpose <perm: ints = [0, 2, 1]> (data_in) transposed = Transpose <perm: ints = [1, 2, 0]> (data) transposed_1 = Transpose <perm: ints = [0, 2, 1]> (transposed)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TRANSPOSE_21.scenario("transposes", data_in=(3, 19, 5), calls={"Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_transpose_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_TRANSPOSE_21 = Operator(
    "around_Transpose",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32"},
    outputs={"transposed_1": ""},
    types=["T"],
    graph="data = Cast <to: int = 10> (data_in) transposed = Transpose <perm: ints = [1, 2, 0]> (data) transposed_1 = Cast <to: int = 1> (transposed)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TRANSPOSE_21.scenario("in_float16", data_in=(3, 5, 19), calls={"Cast": ("cast.cast_19", "conversion"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_transpose_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_TRANSPOSE_21 = Operator(
    "around_Transpose",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32"},
    outputs={"transposed_2": ""},
    types=["T"],
    graph="data_narrow = Cast <to: int = 10> (data_in) data = Cast <to: int = 1> (data_narrow) transposed = Transpose <perm: ints = [1, 2, 0]> (data) transposed_1 = Cast <to: int = 10> (transposed) transposed_2 = Cast <to: int = 1> (transposed_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TRANSPOSE_21.scenario("through_float16", data_in=(3, 5, 19), calls={"Cast": ("cast.cast_19", "conversion"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_transpose_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_TRANSPOSE_21 = Operator(
    "around_Transpose",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "data_sizes": "int64"},
    outputs={"transposed": ""},
    types=["T"],
    graph="data = Reshape (data_in, data_sizes) transposed = Transpose <perm: ints = [1, 2, 0]> (data)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TRANSPOSE_21.scenario("reshaped_inputs", data_in=(285,), data_sizes=[3, 5, 19], calls={"Reshape": ("reshaping.reshape", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_transpose_21_reshaped_inputs(backend, case):
    backend.check(case)
