"""pattern.around_GatherND

Generated from specs/indexing/GatherND.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_GATHERND_19 = Operator(
    "around_GatherND",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"data_in": "uint8", "indices": "int64", "data_step": "float32", "data_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step, data_zero) output = GatherND (data, indices) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GATHERND_19.scenario("qdq_uint8", data_in=tensor((5, 6, 19), range=(23, 219)), indices=tensor((3, 4, 2), range=(-5, 4)), data_step=0.0405, data_zero=121, output_step=0.0405, output_zero=121, constant=["indices"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "GatherND": ("indexing.gather_nd", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gathernd_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_GATHERND_19 = Operator(
    "around_GatherND",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"data_in": "int8", "indices": "int64", "data_step": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step) output = GatherND (data, indices)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GATHERND_19.scenario("dq_int8_no_zero_point", data_in=tensor((5, 6, 19), range=(-98, 98)), indices=tensor((3, 4, 2), range=(-5, 4)), data_step=0.0405, constant=["indices"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "GatherND": ("indexing.gather_nd", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gathernd_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_GATHERND_21 = Operator(
    "around_GatherND",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data": "float32", "indices": "int64", "output_step": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="output = GatherND (data, indices) output_1 = QuantizeLinear (output, output_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GATHERND_21.scenario("q_uint8_no_zero_point", data=(5, 6, 19), indices=tensor((3, 4, 2), range=(-5, 4)), output_step=0.0514, constant=["indices"], calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "GatherND": ("indexing.gather_nd", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gathernd_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_GATHERND_21 = Operator(
    "around_GatherND",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "int8", "indices": "int64", "data_step": "float32", "data_zero": "int8", "output_step": "float32", "output_zero": "int8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step, data_zero) output = GatherND (data, indices) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GATHERND_21.scenario("qdq_int8", data_in=tensor((5, 6, 19), range=(-105, 91)), indices=tensor((3, 4, 2), range=(-5, 4)), data_step=0.0405, data_zero=-7, output_step=0.0514, output_zero=-7, constant=["indices"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "GatherND": ("indexing.gather_nd", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gathernd_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_GATHERND_21 = Operator(
    "around_GatherND",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "uint8", "indices": "int64", "data_step": "float32", "data_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = DequantizeLinear <axis: int = 1> (data_in, data_step, data_zero) output = GatherND (data, indices) output_1 = QuantizeLinear <axis: int = 1> (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GATHERND_21.scenario("qdq_uint8_per_axis", data_in=tensor((5, 6, 19), range=(23, 219)), indices=tensor((3, 4, 2), range=(-5, 4)), data_step=tensor((6,), range=(0.0243, 0.0405)), data_zero=tensor((6,), range=(118, 124)), output_step=tensor((4,), range=(0.0243, 0.0405)), output_zero=tensor((4,), range=(118, 124)), constant=["indices", "data_step", "data_zero", "output_step", "output_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "GatherND": ("indexing.gather_nd", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gathernd_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_GATHERND_21 = Operator(
    "around_GatherND",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "int8", "indices": "int64", "data_step": "float32", "data_zero": "int8"},
    outputs={"output": ""},
    types=["T"],
    graph="data = DequantizeLinear <axis: int = 1, block_size: int = 2> (data_in, data_step, data_zero) output = GatherND (data, indices)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GATHERND_21.scenario("dq_int8_blocked", data_in=tensor((5, 6, 19), range=(-105, 91)), indices=tensor((3, 4, 2), range=(-5, 4)), data_step=tensor((5, 3, 19), range=(0.0243, 0.0405)), data_zero=tensor((5, 3, 19), range=(-10, -4)), constant=["indices", "data_step", "data_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "GatherND": ("indexing.gather_nd", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gathernd_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_GATHERND_21 = Operator(
    "around_GatherND",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "indices": "int64"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = Transpose <perm: ints = [0, 2, 1]> (data_in) output = GatherND (data, indices) output_1 = Transpose <perm: ints = [0, 2, 1]> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GATHERND_21.scenario("transposes", data_in=(5, 19, 6), indices=tensor((3, 4, 2), range=(-5, 4)), constant=["indices"], calls={"Transpose": ("reshaping.transpose", "copy"), "GatherND": ("indexing.gather_nd", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gathernd_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_GATHERND_21 = Operator(
    "around_GatherND",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "indices": "int64"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = Cast <to: int = 10> (data_in) output = GatherND (data, indices) output_1 = Cast <to: int = 1> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GATHERND_21.scenario("in_float16", data_in=(5, 6, 19), indices=tensor((3, 4, 2), range=(-5, 4)), constant=["indices"], calls={"Cast": ("cast.cast_19", "conversion"), "GatherND": ("indexing.gather_nd", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gathernd_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_GATHERND_21 = Operator(
    "around_GatherND",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "indices": "int64"},
    outputs={"output_2": ""},
    types=["T"],
    graph="data_narrow = Cast <to: int = 10> (data_in) data = Cast <to: int = 1> (data_narrow) output = GatherND (data, indices) output_1 = Cast <to: int = 10> (output) output_2 = Cast <to: int = 1> (output_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GATHERND_21.scenario("through_float16", data_in=(5, 6, 19), indices=tensor((3, 4, 2), range=(-5, 4)), constant=["indices"], calls={"Cast": ("cast.cast_19", "conversion"), "GatherND": ("indexing.gather_nd", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gathernd_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_GATHERND_21 = Operator(
    "around_GatherND",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "indices_in": "int64", "data_sizes": "int64", "indices_sizes": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="data = Reshape (data_in, data_sizes) indices = Reshape (indices_in, indices_sizes) output = GatherND (data, indices)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GATHERND_21.scenario("reshaped_inputs", data_in=(570,), indices_in=tensor((24,), range=(-5, 4)), data_sizes=[5, 6, 19], indices_sizes=[3, 4, 2], constant=["indices_in"], calls={"Reshape": ("reshaping.reshape", "copy"), "GatherND": ("indexing.gather_nd", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gathernd_21_reshaped_inputs(backend, case):
    backend.check(case)
