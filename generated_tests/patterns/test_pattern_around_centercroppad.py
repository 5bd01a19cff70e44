"""pattern.around_CenterCropPad

Generated from specs/layout/CenterCropPad.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_CENTERCROPPAD_19 = Operator(
    "around_CenterCropPad",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"input_data_in": "uint8", "shape": "int64", "input_data_step": "float32", "input_data_zero": "uint8", "output_data_step": "float32", "output_data_zero": "uint8"},
    outputs={"output_data_1": ""},
    types=["T"],
    graph="input_data = DequantizeLinear (input_data_in, input_data_step, input_data_zero) output_data = CenterCropPad (input_data, shape) output_data_1 = QuantizeLinear (output_data, output_data_step, output_data_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CENTERCROPPAD_19.scenario("qdq_uint8", input_data_in=tensor((7, 4, 19), range=(23, 219)), shape=[4, 7, 19], input_data_step=0.0405, input_data_zero=121, output_data_step=0.0405, output_data_zero=121, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "CenterCropPad": ("padding.center_crop_pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_centercroppad_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_CENTERCROPPAD_19 = Operator(
    "around_CenterCropPad",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"input_data_in": "int8", "shape": "int64", "input_data_step": "float32"},
    outputs={"output_data": ""},
    types=["T"],
    graph="input_data = DequantizeLinear (input_data_in, input_data_step) output_data = CenterCropPad (input_data, shape)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CENTERCROPPAD_19.scenario("dq_int8_no_zero_point", input_data_in=tensor((7, 4, 19), range=(-98, 98)), shape=[4, 7, 19], input_data_step=0.0405, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "CenterCropPad": ("padding.center_crop_pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_centercroppad_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_CENTERCROPPAD_21 = Operator(
    "around_CenterCropPad",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_data": "float32", "shape": "int64", "output_data_step": "float32"},
    outputs={"output_data_1": ""},
    types=["T"],
    graph="output_data = CenterCropPad (input_data, shape) output_data_1 = QuantizeLinear (output_data, output_data_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CENTERCROPPAD_21.scenario("q_uint8_no_zero_point", input_data=(7, 4, 19), shape=[4, 7, 19], output_data_step=0.0514, calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "CenterCropPad": ("padding.center_crop_pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_centercroppad_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_CENTERCROPPAD_21 = Operator(
    "around_CenterCropPad",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_data_in": "int8", "shape": "int64", "input_data_step": "float32", "input_data_zero": "int8", "output_data_step": "float32", "output_data_zero": "int8"},
    outputs={"output_data_1": ""},
    types=["T"],
    graph="input_data = DequantizeLinear (input_data_in, input_data_step, input_data_zero) output_data = CenterCropPad (input_data, shape) output_data_1 = QuantizeLinear (output_data, output_data_step, output_data_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CENTERCROPPAD_21.scenario("qdq_int8", input_data_in=tensor((7, 4, 19), range=(-105, 91)), shape=[4, 7, 19], input_data_step=0.0405, input_data_zero=-7, output_data_step=0.0514, output_data_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "CenterCropPad": ("padding.center_crop_pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_centercroppad_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_CENTERCROPPAD_21 = Operator(
    "around_CenterCropPad",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_data_in": "uint8", "shape": "int64", "input_data_step": "float32", "input_data_zero": "uint8", "output_data_step": "float32", "output_data_zero": "uint8"},
    outputs={"output_data_1": ""},
    types=["T"],
    graph="input_data = DequantizeLinear <axis: int = 1> (input_data_in, input_data_step, input_data_zero) output_data = CenterCropPad (input_data, shape) output_data_1 = QuantizeLinear <axis: int = 1> (output_data, output_data_step, output_data_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CENTERCROPPAD_21.scenario("qdq_uint8_per_axis", input_data_in=tensor((7, 4, 19), range=(23, 219)), shape=[4, 7, 19], input_data_step=tensor((4,), range=(0.0243, 0.0405)), input_data_zero=tensor((4,), range=(118, 124)), output_data_step=tensor((7,), range=(0.0243, 0.0405)), output_data_zero=tensor((7,), range=(118, 124)), constant=["input_data_step", "input_data_zero", "output_data_step", "output_data_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "CenterCropPad": ("padding.center_crop_pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_centercroppad_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_CENTERCROPPAD_21 = Operator(
    "around_CenterCropPad",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_data_in": "int8", "shape": "int64", "input_data_step": "float32", "input_data_zero": "int8"},
    outputs={"output_data": ""},
    types=["T"],
    graph="input_data = DequantizeLinear <axis: int = 1, block_size: int = 2> (input_data_in, input_data_step, input_data_zero) output_data = CenterCropPad (input_data, shape)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CENTERCROPPAD_21.scenario("dq_int8_blocked", input_data_in=tensor((7, 4, 19), range=(-105, 91)), shape=[4, 7, 19], input_data_step=tensor((7, 2, 19), range=(0.0243, 0.0405)), input_data_zero=tensor((7, 2, 19), range=(-10, -4)), constant=["input_data_step", "input_data_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "CenterCropPad": ("padding.center_crop_pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_centercroppad_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_CENTERCROPPAD_21 = Operator(
    "around_CenterCropPad",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_data_in": "float32", "shape": "int64"},
    outputs={"output_data_1": ""},
    types=["T"],
    graph="input_data = Transpose <perm: ints = [0, 2, 1]> (input_data_in) output_data = CenterCropPad (input_data, shape) output_data_1 = Transpose <perm: ints = [0, 2, 1]> (output_data)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CENTERCROPPAD_21.scenario("transposes", input_data_in=(7, 19, 4), shape=[4, 7, 19], calls={"Transpose": ("reshaping.transpose", "copy"), "CenterCropPad": ("padding.center_crop_pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_centercroppad_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_CENTERCROPPAD_21 = Operator(
    "around_CenterCropPad",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_data_in": "float32", "shape": "int64"},
    outputs={"output_data_1": ""},
    types=["T"],
    graph="input_data = Transpose <perm: ints = [0, 2, 1]> (input_data_in) output_data = CenterCropPad <axes: ints = [0]> (input_data, shape) output_data_1 = Transpose <perm: ints = [0, 2, 1]> (output_data)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CENTERCROPPAD_21.scenario("transposes_axes", input_data_in=(7, 19, 4), shape=[4], calls={"Transpose": ("reshaping.transpose", "copy"), "CenterCropPad": ("padding.center_crop_pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_centercroppad_21_transposes_axes(backend, case):
    backend.check(case)


PATTERN_AROUND_CENTERCROPPAD_21 = Operator(
    "around_CenterCropPad",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_data_in": "float32", "shape": "int64"},
    outputs={"output_data_1": ""},
    types=["T"],
    graph="input_data = Cast <to: int = 10> (input_data_in) output_data = CenterCropPad (input_data, shape) output_data_1 = Cast <to: int = 1> (output_data)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CENTERCROPPAD_21.scenario("in_float16", input_data_in=(7, 4, 19), shape=[4, 7, 19], calls={"Cast": ("cast.cast_19", "conversion"), "CenterCropPad": ("padding.center_crop_pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_centercroppad_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_CENTERCROPPAD_21 = Operator(
    "around_CenterCropPad",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_data_in": "float32", "shape": "int64"},
    outputs={"output_data_2": ""},
    types=["T"],
    graph="input_data_narrow = Cast <to: int = 10> (input_data_in) input_data = Cast <to: int = 1> (input_data_narrow) output_data = CenterCropPad (input_data, shape) output_data_1 = Cast <to: int = 10> (output_data) output_data_2 = Cast <to: int = 1> (output_data_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CENTERCROPPAD_21.scenario("through_float16", input_data_in=(7, 4, 19), shape=[4, 7, 19], calls={"Cast": ("cast.cast_19", "conversion"), "CenterCropPad": ("padding.center_crop_pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_centercroppad_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_CENTERCROPPAD_21 = Operator(
    "around_CenterCropPad",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_data_in": "float32", "shape": "int64", "input_data_sizes": "int64"},
    outputs={"output_data": ""},
    types=["T"],
    graph="input_data = Reshape (input_data_in, input_data_sizes) output_data = CenterCropPad (input_data, shape)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CENTERCROPPAD_21.scenario("reshaped_inputs", input_data_in=(532,), shape=[4, 7, 19], input_data_sizes=[7, 4, 19], calls={"Reshape": ("reshaping.reshape", "copy"), "CenterCropPad": ("padding.center_crop_pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_centercroppad_21_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_CENTERCROPPAD_21 = Operator(
    "around_CenterCropPad",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_data": "float32", "shape_in": "int32"},
    outputs={"output_data": ""},
    types=["T"],
    graph="shape = Cast <to: int = 7> (shape_in) output_data = CenterCropPad (input_data, shape)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CENTERCROPPAD_21.scenario("computed_operands", input_data=(7, 4, 19), shape_in=[4, 7, 19], calls={"Cast": ("cast.cast_19", "conversion"), "CenterCropPad": ("padding.center_crop_pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_centercroppad_21_computed_operands(backend, case):
    backend.check(case)


PATTERN_AROUND_CENTERCROPPAD_21 = Operator(
    "around_CenterCropPad",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_data": "float32", "shape_in": "int64", "shape_at": "int64"},
    outputs={"output_data": ""},
    types=["T"],
    graph="data_sizes = Shape (input_data) shape_near = Gather (data_sizes, shape_at) shape = Sub (shape_near, shape_in) output_data = CenterCropPad (input_data, shape)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CENTERCROPPAD_21.scenario("operands_from_shape", input_data=(7, 4, 19), shape_in=[0, 0, 0], shape_at=[1, 0, 2], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "CenterCropPad": ("padding.center_crop_pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_centercroppad_21_operands_from_shape(backend, case):
    backend.check(case)


PATTERN_AROUND_CENTERCROPPAD_21 = Operator(
    "around_CenterCropPad",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_data": "float32", "shape_in": "int64", "shape_at": "int64"},
    outputs={"output_data": ""},
    types=["T"],
    graph="data_sizes = Shape (input_data) shape_near = Gather (data_sizes, shape_at) shape = Sub (shape_near, shape_in) output_data = CenterCropPad (input_data, shape)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CENTERCROPPAD_21.scenario("operands_from_symbolic_shape", input_data=(7, 4, 19), shape_in=[0, 0, 0], shape_at=[1, 0, 2], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "CenterCropPad": ("padding.center_crop_pad", "copy")}).cases(
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", input_data=(9, 6, 21), symbolic="all", values=["ordinary"]),
    model("float32", input_data=(5, 2, 17), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_around_centercroppad_21_operands_from_symbolic_shape(backend, case):
    backend.check(case)
