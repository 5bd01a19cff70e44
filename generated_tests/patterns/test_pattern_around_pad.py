"""pattern.around_Pad

Generated from specs/layout/Pad.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_PAD_19 = Operator(
    "around_Pad",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"data_in": "uint8", "pads": "int64", "constant_value": "float32", "data_step": "float32", "data_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step, data_zero) output = Pad (data, pads, constant_value) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PAD_19.scenario("qdq_uint8", data_in=tensor((3, 4, 19), range=(23, 219)), pads=[0, 1, 2, 1, 0, 3], constant_value=1, data_step=0.0405, data_zero=121, output_step=0.0405, output_zero=121, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_pad_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_PAD_19 = Operator(
    "around_Pad",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"data_in": "uint8", "pads": "int64", "constant_value": "float32", "data_step": "float32", "data_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step, data_zero) output = Pad <mode: string = \"constant\"> (data, pads, constant_value) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PAD_19.scenario("qdq_uint8_mode_constant", data_in=tensor((3, 4, 19), range=(23, 219)), pads=[2, 1, 2, 1, 0, 3], constant_value=1, data_step=0.0405, data_zero=121, output_step=0.0405, output_zero=121, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_pad_19_qdq_uint8_mode_constant(backend, case):
    backend.check(case)


PATTERN_AROUND_PAD_19 = Operator(
    "around_Pad",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"data_in": "uint8", "pads": "int64", "constant_value": "float32", "data_step": "float32", "data_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step, data_zero) output = Pad <mode: string = \"reflect\"> (data, pads, constant_value) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PAD_19.scenario("qdq_uint8_mode_reflect", data_in=tensor((3, 4, 19), range=(23, 219)), pads=[2, 1, 2, 1, 0, 3], constant_value=1, data_step=0.0405, data_zero=121, output_step=0.0405, output_zero=121, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_pad_19_qdq_uint8_mode_reflect(backend, case):
    backend.check(case)


PATTERN_AROUND_PAD_19 = Operator(
    "around_Pad",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"data_in": "uint8", "pads": "int64", "constant_value": "float32", "data_step": "float32", "data_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step, data_zero) output = Pad <mode: string = \"edge\"> (data, pads, constant_value) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PAD_19.scenario("qdq_uint8_mode_edge", data_in=tensor((3, 4, 19), range=(23, 219)), pads=[2, 1, 2, 1, 0, 3], constant_value=1, data_step=0.0405, data_zero=121, output_step=0.0405, output_zero=121, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_pad_19_qdq_uint8_mode_edge(backend, case):
    backend.check(case)


PATTERN_AROUND_PAD_19 = Operator(
    "around_Pad",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"data_in": "uint8", "pads": "int64", "constant_value": "float32", "data_step": "float32", "data_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step, data_zero) output = Pad <mode: string = \"wrap\"> (data, pads, constant_value) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PAD_19.scenario("qdq_uint8_mode_wrap", data_in=tensor((3, 4, 19), range=(23, 219)), pads=[2, 1, 2, 1, 0, 3], constant_value=1, data_step=0.0405, data_zero=121, output_step=0.0405, output_zero=121, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_pad_19_qdq_uint8_mode_wrap(backend, case):
    backend.check(case)


PATTERN_AROUND_PAD_19 = Operator(
    "around_Pad",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"data_in": "int8", "pads": "int64", "constant_value": "float32", "data_step": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step) output = Pad (data, pads, constant_value)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PAD_19.scenario("dq_int8_no_zero_point", data_in=tensor((3, 4, 19), range=(-98, 98)), pads=[0, 1, 2, 1, 0, 3], constant_value=1, data_step=0.0405, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_pad_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_PAD_21 = Operator(
    "around_Pad",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data": "float32", "pads": "int64", "constant_value": "float32", "output_step": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="output = Pad (data, pads, constant_value) output_1 = QuantizeLinear (output, output_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PAD_21.scenario("q_uint8_no_zero_point", data=(3, 4, 19), pads=[0, 1, 2, 1, 0, 3], constant_value=1, output_step=0.0515, calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_pad_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_PAD_21 = Operator(
    "around_Pad",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "int8", "pads": "int64", "constant_value": "float32", "data_step": "float32", "data_zero": "int8", "output_step": "float32", "output_zero": "int8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step, data_zero) output = Pad (data, pads, constant_value) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PAD_21.scenario("qdq_int8", data_in=tensor((3, 4, 19), range=(-105, 91)), pads=[0, 1, 2, 1, 0, 3], constant_value=1, data_step=0.0405, data_zero=-7, output_step=0.0515, output_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_pad_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_PAD_21 = Operator(
    "around_Pad",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "int8", "pads": "int64", "constant_value": "float32", "data_step": "float32", "data_zero": "int8", "output_step": "float32", "output_zero": "int8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step, data_zero) output = Pad <mode: string = \"constant\"> (data, pads, constant_value) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PAD_21.scenario("qdq_int8_mode_constant", data_in=tensor((3, 4, 19), range=(-105, 91)), pads=[2, 1, 2, 1, 0, 3], constant_value=1, data_step=0.0405, data_zero=-7, output_step=0.0511, output_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_pad_21_qdq_int8_mode_constant(backend, case):
    backend.check(case)


PATTERN_AROUND_PAD_21 = Operator(
    "around_Pad",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "int8", "pads": "int64", "constant_value": "float32", "data_step": "float32", "data_zero": "int8", "output_step": "float32", "output_zero": "int8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step, data_zero) output = Pad <mode: string = \"reflect\"> (data, pads, constant_value) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PAD_21.scenario("qdq_int8_mode_reflect", data_in=tensor((3, 4, 19), range=(-105, 91)), pads=[2, 1, 2, 1, 0, 3], constant_value=1, data_step=0.0405, data_zero=-7, output_step=0.0514, output_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_pad_21_qdq_int8_mode_reflect(backend, case):
    backend.check(case)


PATTERN_AROUND_PAD_21 = Operator(
    "around_Pad",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "int8", "pads": "int64", "constant_value": "float32", "data_step": "float32", "data_zero": "int8", "output_step": "float32", "output_zero": "int8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step, data_zero) output = Pad <mode: string = \"edge\"> (data, pads, constant_value) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PAD_21.scenario("qdq_int8_mode_edge", data_in=tensor((3, 4, 19), range=(-105, 91)), pads=[2, 1, 2, 1, 0, 3], constant_value=1, data_step=0.0405, data_zero=-7, output_step=0.0515, output_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_pad_21_qdq_int8_mode_edge(backend, case):
    backend.check(case)


PATTERN_AROUND_PAD_21 = Operator(
    "around_Pad",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "int8", "pads": "int64", "constant_value": "float32", "data_step": "float32", "data_zero": "int8", "output_step": "float32", "output_zero": "int8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step, data_zero) output = Pad <mode: string = \"wrap\"> (data, pads, constant_value) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PAD_21.scenario("qdq_int8_mode_wrap", data_in=tensor((3, 4, 19), range=(-105, 91)), pads=[2, 1, 2, 1, 0, 3], constant_value=1, data_step=0.0405, data_zero=-7, output_step=0.0515, output_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_pad_21_qdq_int8_mode_wrap(backend, case):
    backend.check(case)


PATTERN_AROUND_PAD_21 = Operator(
    "around_Pad",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "uint8", "pads": "int64", "constant_value": "float32", "data_step": "float32", "data_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = DequantizeLinear <axis: int = 1> (data_in, data_step, data_zero) output = Pad (data, pads, constant_value) output_1 = QuantizeLinear <axis: int = 1> (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PAD_21.scenario("qdq_uint8_per_axis", data_in=tensor((3, 4, 19), range=(23, 219)), pads=[0, 1, 2, 1, 0, 3], constant_value=1, data_step=tensor((4,), range=(0.0243, 0.0405)), data_zero=tensor((4,), range=(118, 124)), output_step=tensor((5,), range=(0.0243, 0.0405)), output_zero=tensor((5,), range=(118, 124)), constant=["data_step", "data_zero", "output_step", "output_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_pad_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_PAD_21 = Operator(
    "around_Pad",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "int8", "pads": "int64", "constant_value": "float32", "data_step": "float32", "data_zero": "int8"},
    outputs={"output": ""},
    types=["T"],
    graph="data = DequantizeLinear <axis: int = 1, block_size: int = 2> (data_in, data_step, data_zero) output = Pad (data, pads, constant_value)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PAD_21.scenario("dq_int8_blocked", data_in=tensor((3, 4, 19), range=(-105, 91)), pads=[0, 1, 2, 1, 0, 3], constant_value=1, data_step=tensor((3, 2, 19), range=(0.0243, 0.0405)), data_zero=tensor((3, 2, 19), range=(-10, -4)), constant=["data_step", "data_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_pad_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_PAD_21 = Operator(
    "around_Pad",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "pads": "int64", "constant_value": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = Transpose <perm: ints = [0, 2, 1]> (data_in) output = Pad (data, pads, constant_value) output_1 = Transpose <perm: ints = [0, 2, 1]> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PAD_21.scenario("transposes", data_in=(3, 19, 4), pads=[0, 1, 2, 1, 0, 3], constant_value=1, calls={"Transpose": ("reshaping.transpose", "copy"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_pad_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_PAD_21 = Operator(
    "around_Pad",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "pads": "int64", "constant_value": "float32", "axes": "int64"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = Transpose <perm: ints = [0, 2, 1]> (data_in) output = Pad (data, pads, constant_value, axes) output_1 = Transpose <perm: ints = [0, 2, 1]> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PAD_21.scenario("transposes_axes", data_in=(3, 19, 4), pads=[1, 2, 3, 0], constant_value=7, axes=[2, 0], calls={"Transpose": ("reshaping.transpose", "copy"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_pad_21_transposes_axes(backend, case):
    backend.check(case)


PATTERN_AROUND_PAD_21 = Operator(
    "around_Pad",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "pads": "int64", "constant_value_in": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = Cast <to: int = 10> (data_in) constant_value = Cast <to: int = 10> (constant_value_in) output = Pad (data, pads, constant_value) output_1 = Cast <to: int = 1> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PAD_21.scenario("in_float16", data_in=(3, 4, 19), pads=[0, 1, 2, 1, 0, 3], constant_value_in=1, calls={"Cast": ("cast.cast_19", "conversion"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_pad_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_PAD_21 = Operator(
    "around_Pad",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "pads": "int64", "constant_value": "float32"},
    outputs={"output_2": ""},
    types=["T"],
    graph="data_narrow = Cast <to: int = 10> (data_in) data = Cast <to: int = 1> (data_narrow) output = Pad (data, pads, constant_value) output_1 = Cast <to: int = 10> (output) output_2 = Cast <to: int = 1> (output_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PAD_21.scenario("through_float16", data_in=(3, 4, 19), pads=[0, 1, 2, 1, 0, 3], constant_value=1, calls={"Cast": ("cast.cast_19", "conversion"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_pad_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_PAD_21 = Operator(
    "around_Pad",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "pads": "int64", "constant_value": "float32", "data_sizes": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="data = Reshape (data_in, data_sizes) output = Pad (data, pads, constant_value)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PAD_21.scenario("reshaped_inputs", data_in=(228,), pads=[0, 1, 2, 1, 0, 3], constant_value=1, data_sizes=[3, 4, 19], calls={"Reshape": ("reshaping.reshape", "copy"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_pad_21_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_PAD_21 = Operator(
    "around_Pad",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data": "float32", "pads_in": "int32", "constant_value_in": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="pads = Cast <to: int = 7> (pads_in) constant_value = Identity (constant_value_in) output = Pad (data, pads, constant_value)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PAD_21.scenario("computed_operands", data=(3, 4, 19), pads_in=[0, 1, 2, 1, 0, 3], constant_value_in=1, calls={"Cast": ("cast.cast_19", "conversion"), "Identity": ("reshaping.identity", "copy"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_pad_21_computed_operands(backend, case):
    backend.check(case)


PATTERN_AROUND_PAD_21 = Operator(
    "around_Pad",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data": "float32", "pads_in": "int64", "constant_value": "float32", "pads_at": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="data_sizes = Shape (data) pads_near = Gather (data_sizes, pads_at) pads = Sub (pads_near, pads_in) output = Pad (data, pads, constant_value)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PAD_21.scenario("operands_from_shape", data=(3, 4, 19), pads_in=[3, 2, 1, 2, 3, 0], constant_value=1, pads_at=[0, 0, 0, 0, 0, 0], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_pad_21_operands_from_shape(backend, case):
    backend.check(case)


PATTERN_AROUND_PAD_21 = Operator(
    "around_Pad",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data": "float32", "pads_in": "int64", "constant_value": "float32", "pads_at": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="data_sizes = Shape (data) pads_near = Gather (data_sizes, pads_at) pads = Sub (pads_near, pads_in) output = Pad (data, pads, constant_value)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PAD_21.scenario("operands_from_symbolic_shape", data=(3, 4, 19), pads_in=[3, 2, 1, 2, 3, 0], constant_value=1, pads_at=[0, 0, 0, 0, 0, 0], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 6, 21), symbolic="all", values=["ordinary"]),
    model("float32", data=(2, 3, 17), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_around_pad_21_operands_from_symbolic_shape(backend, case):
    backend.check(case)
