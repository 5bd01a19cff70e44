"""pattern.around_Slice

Generated from specs/layout/Slice.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_SLICE_19 = Operator(
    "around_Slice",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"data_in": "uint8", "starts": "int64", "ends": "int64", "axes": "int64", "steps": "int64", "data_step": "float32", "data_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step, data_zero) output = Slice (data, starts, ends, axes, steps) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SLICE_19.scenario("qdq_uint8", data_in=tensor((5, 6, 19), range=(23, 219)), starts=[1, -4, 2], ends=[4, -1, "max"], axes=[0, 1, 2], steps=[2, 1, 1], data_step=0.0405, data_zero=121, output_step=0.0405, output_zero=121, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "Slice": ("layout.slice_axes", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_slice_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_SLICE_19 = Operator(
    "around_Slice",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"data_in": "int8", "starts": "int64", "ends": "int64", "axes": "int64", "steps": "int64", "data_step": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step) output = Slice (data, starts, ends, axes, steps)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SLICE_19.scenario("dq_int8_no_zero_point", data_in=tensor((5, 6, 19), range=(-98, 98)), starts=[1, -4, 2], ends=[4, -1, "max"], axes=[0, 1, 2], steps=[2, 1, 1], data_step=0.0405, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "Slice": ("layout.slice_axes", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_slice_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_SLICE_21 = Operator(
    "around_Slice",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data": "float32", "starts": "int64", "ends": "int64", "axes": "int64", "steps": "int64", "output_step": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="output = Slice (data, starts, ends, axes, steps) output_1 = QuantizeLinear (output, output_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SLICE_21.scenario("q_uint8_no_zero_point", data=(5, 6, 19), starts=[1, -4, 2], ends=[4, -1, "max"], axes=[0, 1, 2], steps=[2, 1, 1], output_step=0.0511, calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "Slice": ("layout.slice_axes", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_slice_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_SLICE_21 = Operator(
    "around_Slice",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "int8", "starts": "int64", "ends": "int64", "axes": "int64", "steps": "int64", "data_step": "float32", "data_zero": "int8", "output_step": "float32", "output_zero": "int8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step, data_zero) output = Slice (data, starts, ends, axes, steps) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SLICE_21.scenario("qdq_int8", data_in=tensor((5, 6, 19), range=(-105, 91)), starts=[1, -4, 2], ends=[4, -1, "max"], axes=[0, 1, 2], steps=[2, 1, 1], data_step=0.0405, data_zero=-7, output_step=0.0511, output_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Slice": ("layout.slice_axes", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_slice_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_SLICE_21 = Operator(
    "around_Slice",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "uint8", "starts": "int64", "ends": "int64", "axes": "int64", "steps": "int64", "data_step": "float32", "data_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = DequantizeLinear <axis: int = 1> (data_in, data_step, data_zero) output = Slice (data, starts, ends, axes, steps) output_1 = QuantizeLinear <axis: int = 1> (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SLICE_21.scenario("qdq_uint8_per_axis", data_in=tensor((5, 6, 19), range=(23, 219)), starts=[1, -4, 2], ends=[4, -1, "max"], axes=[0, 1, 2], steps=[2, 1, 1], data_step=tensor((6,), range=(0.0243, 0.0405)), data_zero=tensor((6,), range=(118, 124)), output_step=tensor((3,), range=(0.0243, 0.0405)), output_zero=tensor((3,), range=(118, 124)), constant=["data_step", "data_zero", "output_step", "output_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Slice": ("layout.slice_axes", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_slice_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_SLICE_21 = Operator(
    "around_Slice",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "int8", "starts": "int64", "ends": "int64", "axes": "int64", "steps": "int64", "data_step": "float32", "data_zero": "int8"},
    outputs={"output": ""},
    types=["T"],
    graph="data = DequantizeLinear <axis: int = 1, block_size: int = 2> (data_in, data_step, data_zero) output = Slice (data, starts, ends, axes, steps)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SLICE_21.scenario("dq_int8_blocked", data_in=tensor((5, 6, 19), range=(-105, 91)), starts=[1, -4, 2], ends=[4, -1, "max"], axes=[0, 1, 2], steps=[2, 1, 1], data_step=tensor((5, 3, 19), range=(0.0243, 0.0405)), data_zero=tensor((5, 3, 19), range=(-10, -4)), constant=["data_step", "data_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Slice": ("layout.slice_axes", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_slice_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_SLICE_21 = Operator(
    "around_Slice",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "starts": "int64", "ends": "int64", "axes": "int64", "steps": "int64"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = Transpose <perm: ints = [0, 2, 1]> (data_in) output = Slice (data, starts, ends, axes, steps) output_1 = Transpose <perm: ints = [0, 2, 1]> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SLICE_21.scenario("transposes", data_in=(5, 19, 6), starts=[1, -4, 2], ends=[4, -1, "max"], axes=[0, 1, 2], steps=[2, 1, 1], calls={"Transpose": ("reshaping.transpose", "copy"), "Slice": ("layout.slice_axes", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_slice_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_SLICE_21 = Operator(
    "around_Slice",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "starts": "int64", "ends": "int64", "axes": "int64", "steps": "int64"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = Cast <to: int = 10> (data_in) output = Slice (data, starts, ends, axes, steps) output_1 = Cast <to: int = 1> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SLICE_21.scenario("in_float16", data_in=(5, 6, 19), starts=[1, -4, 2], ends=[4, -1, "max"], axes=[0, 1, 2], steps=[2, 1, 1], calls={"Cast": ("cast.cast_19", "conversion"), "Slice": ("layout.slice_axes", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_slice_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_SLICE_21 = Operator(
    "around_Slice",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "starts": "int64", "ends": "int64", "axes": "int64", "steps": "int64"},
    outputs={"output_2": ""},
    types=["T"],
    graph="data_narrow = Cast <to: int = 10> (data_in) data = Cast <to: int = 1> (data_narrow) output = Slice (data, starts, ends, axes, steps) output_1 = Cast <to: int = 10> (output) output_2 = Cast <to: int = 1> (output_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SLICE_21.scenario("through_float16", data_in=(5, 6, 19), starts=[1, -4, 2], ends=[4, -1, "max"], axes=[0, 1, 2], steps=[2, 1, 1], calls={"Cast": ("cast.cast_19", "conversion"), "Slice": ("layout.slice_axes", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_slice_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_SLICE_21 = Operator(
    "around_Slice",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "starts": "int64", "ends": "int64", "axes": "int64", "steps": "int64", "data_sizes": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="data = Reshape (data_in, data_sizes) output = Slice (data, starts, ends, axes, steps)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SLICE_21.scenario("reshaped_inputs", data_in=(570,), starts=[1, -4, 2], ends=[4, -1, "max"], axes=[0, 1, 2], steps=[2, 1, 1], data_sizes=[5, 6, 19], calls={"Reshape": ("reshaping.reshape", "copy"), "Slice": ("layout.slice_axes", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_slice_21_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_SLICE_21 = Operator(
    "around_Slice",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data": "float32", "starts_in": "int32", "ends_in": "int64", "axes_in": "int32", "steps_in": "int32"},
    outputs={"output": ""},
    types=["T"],
    graph="starts = Cast <to: int = 7> (starts_in) ends = Identity (ends_in) axes = Cast <to: int = 7> (axes_in) steps = Cast <to: int = 7> (steps_in) output = Slice (data, starts, ends, axes, steps)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SLICE_21.scenario("computed_operands", data=(5, 6, 19), starts_in=[1, -4, 2], ends_in=[4, -1, "max"], axes_in=[0, 1, 2], steps_in=[2, 1, 1], calls={"Cast": ("cast.cast_19", "conversion"), "Identity": ("reshaping.identity", "copy"), "Slice": ("layout.slice_axes", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_slice_21_computed_operands(backend, case):
    backend.check(case)


PATTERN_AROUND_SLICE_21 = Operator(
    "around_Slice",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data": "float32", "starts_in": "int64", "ends": "int64", "axes_in": "int64", "steps_in": "int64", "starts_at": "int64", "axes_at": "int64", "steps_at": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="data_sizes = Shape (data) starts_near = Gather (data_sizes, starts_at) starts = Sub (starts_near, starts_in) axes_near = Gather (data_sizes, axes_at) axes = Sub (axes_near, axes_in) steps_near = Gather (data_sizes, steps_at) steps = Sub (steps_near, steps_in) output = Slice (data, starts, ends, axes, steps)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SLICE_21.scenario("operands_from_shape", data=(5, 6, 19), starts_in=[4, 9, 3], ends=[4, -1, "max"], axes_in=[5, 4, 3], steps_in=[3, 4, 4], starts_at=[0, 0, 0], axes_at=[0, 0, 0], steps_at=[0, 0, 0], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "Slice": ("layout.slice_axes", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_slice_21_operands_from_shape(backend, case):
    backend.check(case)


PATTERN_AROUND_SLICE_21 = Operator(
    "around_Slice",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data": "float32", "starts_in": "int64", "ends": "int64", "axes_in": "int64", "steps_in": "int64", "starts_at": "int64", "axes_at": "int64", "steps_at": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="data_sizes = Shape (data) starts_near = Gather (data_sizes, starts_at) starts = Sub (starts_near, starts_in) axes_near = Gather (data_sizes, axes_at) axes = Sub (axes_near, axes_in) steps_near = Gather (data_sizes, steps_at) steps = Sub (steps_near, steps_in) output = Slice (data, starts, ends, axes, steps)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SLICE_21.scenario("operands_from_symbolic_shape", data=(5, 6, 19), starts_in=[4, 9, 3], ends=[4, -1, "max"], axes_in=[5, 4, 3], steps_in=[3, 4, 4], starts_at=[0, 0, 0], axes_at=[0, 0, 0], steps_at=[0, 0, 0], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "Slice": ("layout.slice_axes", "copy")}).cases(
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 8, 21), symbolic="all", values=["ordinary"]),
    model("float32", data=(2, 4, 17), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_around_slice_21_operands_from_symbolic_shape(backend, case):
    backend.check(case)
