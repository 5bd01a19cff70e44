"""pattern.around_Squeeze

Generated from specs/layout/Squeeze.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_SQUEEZE_19 = Operator(
    "around_Squeeze",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"data_in": "uint8", "axes": "int64", "data_step": "float32", "data_zero": "uint8", "squeezed_step": "float32", "squeezed_zero": "uint8"},
    outputs={"squeezed_1": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step, data_zero) squeezed = Squeeze (data, axes) squeezed_1 = QuantizeLinear (squeezed, squeezed_step, squeezed_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SQUEEZE_19.scenario("qdq_uint8", data_in=tensor((1, 3, 1, 19, 1), range=(23, 219)), axes=[0, 2], data_step=0.0405, data_zero=121, squeezed_step=0.0405, squeezed_zero=121, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "Squeeze": ("reshaping.squeeze", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_squeeze_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_SQUEEZE_19 = Operator(
    "around_Squeeze",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"data_in": "int8", "axes": "int64", "data_step": "float32"},
    outputs={"squeezed": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step) squeezed = Squeeze (data, axes)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SQUEEZE_19.scenario("dq_int8_no_zero_point", data_in=tensor((1, 3, 1, 19, 1), range=(-98, 98)), axes=[0, 2], data_step=0.0405, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "Squeeze": ("reshaping.squeeze", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_squeeze_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_SQUEEZE_21 = Operator(
    "around_Squeeze",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data": "float32", "axes": "int64", "squeezed_step": "float32"},
    outputs={"squeezed_1": ""},
    types=["T"],
    graph="squeezed = Squeeze (data, axes) squeezed_1 = QuantizeLinear (squeezed, squeezed_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SQUEEZE_21.scenario("q_uint8_no_zero_point", data=(1, 3, 1, 19, 1), axes=[0, 2], squeezed_step=0.0511, calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "Squeeze": ("reshaping.squeeze", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_squeeze_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_SQUEEZE_21 = Operator(
    "around_Squeeze",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "int8", "axes": "int64", "data_step": "float32", "data_zero": "int8", "squeezed_step": "float32", "squeezed_zero": "int8"},
    outputs={"squeezed_1": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step, data_zero) squeezed = Squeeze (data, axes) squeezed_1 = QuantizeLinear (squeezed, squeezed_step, squeezed_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SQUEEZE_21.scenario("qdq_int8", data_in=tensor((1, 3, 1, 19, 1), range=(-105, 91)), axes=[0, 2], data_step=0.0405, data_zero=-7, squeezed_step=0.0511, squeezed_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Squeeze": ("reshaping.squeeze", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_squeeze_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_SQUEEZE_21 = Operator(
    "around_Squeeze",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "uint8", "axes": "int64", "data_step": "float32", "data_zero": "uint8", "squeezed_step": "float32", "squeezed_zero": "uint8"},
    outputs={"squeezed_1": ""},
    types=["T"],
    graph="data = DequantizeLinear <axis: int = 1> (data_in, data_step, data_zero) squeezed = Squeeze (data, axes) squeezed_1 = QuantizeLinear <axis: int = 1> (squeezed, squeezed_step, squeezed_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SQUEEZE_21.scenario("qdq_uint8_per_axis", data_in=tensor((1, 3, 1, 19, 1), range=(23, 219)), axes=[0, 2], data_step=tensor((3,), range=(0.0243, 0.0405)), data_zero=tensor((3,), range=(118, 124)), squeezed_step=tensor((19,), range=(0.0243, 0.0405)), squeezed_zero=tensor((19,), range=(118, 124)), constant=["data_step", "data_zero", "squeezed_step", "squeezed_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Squeeze": ("reshaping.squeeze", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_squeeze_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_SQUEEZE_21 = Operator(
    "around_Squeeze",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "int8", "axes": "int64", "data_step": "float32", "data_zero": "int8"},
    outputs={"squeezed": ""},
    types=["T"],
    graph="data = DequantizeLinear <axis: int = 1, block_size: int = 2> (data_in, data_step, data_zero) squeezed = Squeeze (data, axes)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SQUEEZE_21.scenario("dq_int8_blocked", data_in=tensor((1, 3, 1, 19, 1), range=(-105, 91)), axes=[0, 2], data_step=tensor((1, 2, 1, 19, 1), range=(0.0243, 0.0405)), data_zero=tensor((1, 2, 1, 19, 1), range=(-10, -4)), constant=["data_step", "data_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Squeeze": ("reshaping.squeeze", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_squeeze_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_SQUEEZE_21 = Operator(
    "around_Squeeze",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "axes": "int64"},
    outputs={"squeezed": ""},
    types=["T"],
    graph="data = Transpose <perm: ints = [0, 4, 1, 2, 3]> (data_in) squeezed = Squeeze (data, axes)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SQUEEZE_21.scenario("transposes", data_in=(1, 1, 19, 1, 3), axes=[0, 2], calls={"Transpose": ("reshaping.transpose", "copy"), "Squeeze": ("reshaping.squeeze", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_squeeze_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_SQUEEZE_21 = Operator(
    "around_Squeeze",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "axes": "int64"},
    outputs={"squeezed_1": ""},
    types=["T"],
    graph="data = Cast <to: int = 10> (data_in) squeezed = Squeeze (data, axes) squeezed_1 = Cast <to: int = 1> (squeezed)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SQUEEZE_21.scenario("in_float16", data_in=(1, 3, 1, 19, 1), axes=[0, 2], calls={"Cast": ("cast.cast_19", "conversion"), "Squeeze": ("reshaping.squeeze", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_squeeze_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_SQUEEZE_21 = Operator(
    "around_Squeeze",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "axes": "int64"},
    outputs={"squeezed_2": ""},
    types=["T"],
    graph="data_narrow = Cast <to: int = 10> (data_in) data = Cast <to: int = 1> (data_narrow) squeezed = Squeeze (data, axes) squeezed_1 = Cast <to: int = 10> (squeezed) squeezed_2 = Cast <to: int = 1> (squeezed_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SQUEEZE_21.scenario("through_float16", data_in=(1, 3, 1, 19, 1), axes=[0, 2], calls={"Cast": ("cast.cast_19", "conversion"), "Squeeze": ("reshaping.squeeze", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_squeeze_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_SQUEEZE_21 = Operator(
    "around_Squeeze",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "axes": "int64", "data_sizes": "int64"},
    outputs={"squeezed": ""},
    types=["T"],
    graph="data = Reshape (data_in, data_sizes) squeezed = Squeeze (data, axes)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SQUEEZE_21.scenario("reshaped_inputs", data_in=(57,), axes=[0, 2], data_sizes=[1, 3, 1, 19, 1], calls={"Reshape": ("reshaping.reshape", "copy"), "Squeeze": ("reshaping.squeeze", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_squeeze_21_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_SQUEEZE_21 = Operator(
    "around_Squeeze",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data": "float32", "axes_in": "int32"},
    outputs={"squeezed": ""},
    types=["T"],
    graph="axes = Cast <to: int = 7> (axes_in) squeezed = Squeeze (data, axes)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SQUEEZE_21.scenario("computed_operands", data=(1, 3, 1, 19, 1), axes_in=[0, 2], calls={"Cast": ("cast.cast_19", "conversion"), "Squeeze": ("reshaping.squeeze", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_squeeze_21_computed_operands(backend, case):
    backend.check(case)


PATTERN_AROUND_SQUEEZE_21 = Operator(
    "around_Squeeze",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data": "float32", "axes_in": "int64", "axes_at": "int64"},
    outputs={"squeezed": ""},
    types=["T"],
    graph="data_sizes = Shape (data) axes_near = Gather (data_sizes, axes_at) axes = Sub (axes_near, axes_in) squeezed = Squeeze (data, axes)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SQUEEZE_21.scenario("operands_from_shape", data=(1, 3, 1, 19, 1), axes_in=[1, -1], axes_at=[0, 0], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "Squeeze": ("reshaping.squeeze", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_squeeze_21_operands_from_shape(backend, case):
    backend.check(case)


PATTERN_AROUND_SQUEEZE_21 = Operator(
    "around_Squeeze",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data": "float32", "axes_in": "int64", "axes_at": "int64"},
    outputs={"squeezed": ""},
    types=["T"],
    graph="data_sizes = Shape (data) axes_near = Gather (data_sizes, axes_at) axes = Sub (axes_near, axes_in) squeezed = Squeeze (data, axes)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SQUEEZE_21.scenario("operands_from_symbolic_shape", data=(1, 3, 1, 19, 1), axes_in=[1, -1], axes_at=[0, 0], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "Squeeze": ("reshaping.squeeze", "copy")}).cases(
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", data=(1, 5, 1, 21, 1), symbolic="all", values=["ordinary"]),
    model("float32", data=(1, 2, 1, 17, 1), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_around_squeeze_21_operands_from_symbolic_shape(backend, case):
    backend.check(case)
