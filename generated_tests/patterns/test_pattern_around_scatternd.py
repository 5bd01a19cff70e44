"""pattern.around_ScatterND

Generated from specs/indexing/ScatterND.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_SCATTERND_19 = Operator(
    "around_ScatterND",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"data_in": "uint8", "indices": "int64", "updates_in": "uint8", "data_step": "float32", "data_zero": "uint8", "updates_step": "float32", "updates_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step, data_zero) updates = DequantizeLinear (updates_in, updates_step, updates_zero) output = ScatterND (data, indices, updates) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SCATTERND_19.scenario("qdq_uint8", data_in=tensor((5, 6, 19), range=(23, 219)), indices=[[[4, 5], [0, -1], [-5, 0]], [[2, 3], [-1, -6], [3, 2]]], updates_in=tensor((2, 3, 19), range=(31, 211)), data_step=0.0405, data_zero=121, updates_step=0.0442, updates_zero=121, output_step=0.0405, output_zero=121, constant=["updates_in"], runtime=["indices"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "ScatterND": ("scatter.scatter_nd", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_scatternd_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_SCATTERND_19 = Operator(
    "around_ScatterND",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"data_in": "int8", "indices": "int64", "updates_in": "int8", "data_step": "float32", "updates_step": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step) updates = DequantizeLinear (updates_in, updates_step) output = ScatterND (data, indices, updates)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SCATTERND_19.scenario("dq_int8_no_zero_point", data_in=tensor((5, 6, 19), range=(-98, 98)), indices=[[[4, 5], [0, -1], [-5, 0]], [[2, 3], [-1, -6], [3, 2]]], updates_in=tensor((2, 3, 19), range=(-90, 90)), data_step=0.0405, updates_step=0.0442, constant=["updates_in"], runtime=["indices"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "ScatterND": ("scatter.scatter_nd", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_scatternd_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_SCATTERND_21 = Operator(
    "around_ScatterND",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data": "float32", "indices": "int64", "updates": "float32", "output_step": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="output = ScatterND (data, indices, updates) output_1 = QuantizeLinear (output, output_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SCATTERND_21.scenario("q_uint8_no_zero_point", data=(5, 6, 19), indices=[[[4, 5], [0, -1], [-5, 0]], [[2, 3], [-1, -6], [3, 2]]], updates=(2, 3, 19), output_step=0.0515, constant=["updates"], runtime=["indices"], calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "ScatterND": ("scatter.scatter_nd", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_scatternd_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_SCATTERND_21 = Operator(
    "around_ScatterND",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "int8", "indices": "int64", "updates_in": "int8", "data_step": "float32", "data_zero": "int8", "updates_step": "float32", "updates_zero": "int8", "output_step": "float32", "output_zero": "int8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step, data_zero) updates = DequantizeLinear (updates_in, updates_step, updates_zero) output = ScatterND (data, indices, updates) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SCATTERND_21.scenario("qdq_int8", data_in=tensor((5, 6, 19), range=(-105, 91)), indices=[[[4, 5], [0, -1], [-5, 0]], [[2, 3], [-1, -6], [3, 2]]], updates_in=tensor((2, 3, 19), range=(-97, 83)), data_step=0.0405, data_zero=-7, updates_step=0.0442, updates_zero=-7, output_step=0.0515, output_zero=-7, constant=["updates_in"], runtime=["indices"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "ScatterND": ("scatter.scatter_nd", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_scatternd_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_SCATTERND_21 = Operator(
    "around_ScatterND",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "uint8", "indices": "int64", "updates_in": "uint8", "data_step": "float32", "data_zero": "uint8", "updates_step": "float32", "updates_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = DequantizeLinear <axis: int = 1> (data_in, data_step, data_zero) updates = DequantizeLinear <axis: int = 0> (updates_in, updates_step, updates_zero) output = ScatterND (data, indices, updates) output_1 = QuantizeLinear <axis: int = 1> (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SCATTERND_21.scenario("qdq_uint8_per_axis", data_in=tensor((5, 6, 19), range=(31, 211)), indices=[[[4, 5], [0, -1], [-5, 0]], [[2, 3], [-1, -6], [3, 2]]], updates_in=tensor((2, 3, 19), range=(38, 204)), data_step=tensor((6,), range=(0.02652, 0.0442)), data_zero=tensor((6,), range=(118, 124)), updates_step=tensor((2,), range=(0.02874, 0.0479)), updates_zero=tensor((2,), range=(118, 124)), output_step=tensor((6,), range=(0.03312, 0.0552)), output_zero=tensor((6,), range=(118, 124)), constant=["updates_in", "data_step", "data_zero", "updates_step", "updates_zero", "output_step", "output_zero"], runtime=["indices"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "ScatterND": ("scatter.scatter_nd", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_scatternd_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_SCATTERND_21 = Operator(
    "around_ScatterND",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "int8", "indices": "int64", "updates_in": "int8", "data_step": "float32", "data_zero": "int8", "updates_step": "float32", "updates_zero": "int8"},
    outputs={"output": ""},
    types=["T"],
    graph="data = DequantizeLinear <axis: int = 1, block_size: int = 2> (data_in, data_step, data_zero) updates = DequantizeLinear <axis: int = 0, block_size: int = 2> (updates_in, updates_step, updates_zero) output = ScatterND (data, indices, updates)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SCATTERND_21.scenario("dq_int8_blocked", data_in=tensor((5, 6, 19), range=(-105, 91)), indices=[[[4, 5], [0, -1], [-5, 0]], [[2, 3], [-1, -6], [3, 2]]], updates_in=tensor((2, 3, 19), range=(-97, 83)), data_step=tensor((5, 3, 19), range=(0.0243, 0.0405)), data_zero=tensor((5, 3, 19), range=(-10, -4)), updates_step=tensor((1, 3, 19), range=(0.02652, 0.0442)), updates_zero=tensor((1, 3, 19), range=(-10, -4)), constant=["updates_in", "data_step", "data_zero", "updates_step", "updates_zero"], runtime=["indices"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "ScatterND": ("scatter.scatter_nd", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_scatternd_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_SCATTERND_21 = Operator(
    "around_ScatterND",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "indices": "int64", "updates": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = Transpose <perm: ints = [0, 2, 1]> (data_in) output = ScatterND (data, indices, updates) output_1 = Transpose <perm: ints = [0, 2, 1]> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SCATTERND_21.scenario("transposes", data_in=(5, 19, 6), indices=[[[4, 5], [0, -1], [-5, 0]], [[2, 3], [-1, -6], [3, 2]]], updates=(2, 3, 19), constant=["updates"], runtime=["indices"], calls={"Transpose": ("reshaping.transpose", "copy"), "ScatterND": ("scatter.scatter_nd", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_scatternd_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_SCATTERND_21 = Operator(
    "around_ScatterND",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "indices": "int64", "updates_in": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = Cast <to: int = 10> (data_in) updates = Cast <to: int = 10> (updates_in) output = ScatterND (data, indices, updates) output_1 = Cast <to: int = 1> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SCATTERND_21.scenario("in_float16", data_in=(5, 6, 19), indices=[[[4, 5], [0, -1], [-5, 0]], [[2, 3], [-1, -6], [3, 2]]], updates_in=(2, 3, 19), constant=["updates_in"], runtime=["indices"], calls={"Cast": ("cast.cast_19", "conversion"), "ScatterND": ("scatter.scatter_nd", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_scatternd_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_SCATTERND_21 = Operator(
    "around_ScatterND",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "indices": "int64", "updates_in": "float32"},
    outputs={"output_2": ""},
    types=["T"],
    graph="data_narrow = Cast <to: int = 10> (data_in) data = Cast <to: int = 1> (data_narrow) updates_narrow = Cast <to: int = 10> (updates_in) updates = Cast <to: int = 1> (updates_narrow) output = ScatterND (data, indices, updates) output_1 = Cast <to: int = 10> (output) output_2 = Cast <to: int = 1> (output_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SCATTERND_21.scenario("through_float16", data_in=(5, 6, 19), indices=[[[4, 5], [0, -1], [-5, 0]], [[2, 3], [-1, -6], [3, 2]]], updates_in=(2, 3, 19), constant=["updates_in"], runtime=["indices"], calls={"Cast": ("cast.cast_19", "conversion"), "ScatterND": ("scatter.scatter_nd", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_scatternd_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_SCATTERND_21 = Operator(
    "around_ScatterND",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "indices": "int64", "updates_in": "float32", "data_sizes": "int64", "updates_sizes": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="data = Reshape (data_in, data_sizes) updates = Reshape (updates_in, updates_sizes) output = ScatterND (data, indices, updates)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SCATTERND_21.scenario("reshaped_inputs", data_in=(570,), indices=[[[4, 5], [0, -1], [-5, 0]], [[2, 3], [-1, -6], [3, 2]]], updates_in=(114,), data_sizes=[5, 6, 19], updates_sizes=[2, 3, 19], constant=["updates_in"], runtime=["indices"], calls={"Reshape": ("reshaping.reshape", "copy"), "ScatterND": ("scatter.scatter_nd", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_scatternd_21_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_SCATTERND_21 = Operator(
    "around_ScatterND",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data": "float32", "indices_in": "int32", "updates": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="indices = Cast <to: int = 7> (indices_in) output = ScatterND (data, indices, updates)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SCATTERND_21.scenario("computed_operands", data=(5, 6, 19), indices_in=[[[4, 5], [0, -1], [-5, 0]], [[2, 3], [-1, -6], [3, 2]]], updates=(2, 3, 19), constant=["updates"], runtime=["indices_in"], calls={"Cast": ("cast.cast_19", "conversion"), "ScatterND": ("scatter.scatter_nd", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_scatternd_21_computed_operands(backend, case):
    backend.check(case)


PATTERN_AROUND_SCATTERND_21 = Operator(
    "around_ScatterND",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data": "float32", "indices_in": "int64", "updates": "float32", "indices_at": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="data_sizes = Shape (data) indices_near = Gather (data_sizes, indices_at) indices = Sub (indices_near, indices_in) output = ScatterND (data, indices, updates)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SCATTERND_21.scenario("operands_from_shape", data=(5, 6, 19), indices_in=[[[1, 0], [5, 6], [10, 5]], [[3, 2], [6, 11], [2, 3]]], updates=(2, 3, 19), indices_at=[[[0, 0], [0, 0], [0, 0]], [[0, 0], [0, 0], [0, 0]]], constant=["updates"], runtime=["indices_in"], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "ScatterND": ("scatter.scatter_nd", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_scatternd_21_operands_from_shape(backend, case):
    backend.check(case)


PATTERN_AROUND_SCATTERND_21 = Operator(
    "around_ScatterND",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data": "float32", "indices_in": "int64", "updates": "float32", "indices_at": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="data_sizes = Shape (data) indices_near = Gather (data_sizes, indices_at) indices = Sub (indices_near, indices_in) output = ScatterND (data, indices, updates)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SCATTERND_21.scenario("operands_from_symbolic_shape", data=(5, 6, 19), indices_in=[[[1, 0], [5, 6], [10, 5]], [[3, 2], [6, 11], [2, 3]]], updates=(2, 3, 19), indices_at=[[[0, 0], [0, 0], [0, 0]], [[0, 0], [0, 0], [0, 0]]], constant=["updates"], runtime=["indices_in"], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "ScatterND": ("scatter.scatter_nd", "copy")}).cases(
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", runtime=["updates"], symbolic="all", values=["ordinary"]),
    model("float32", data=(7, 8, 21), updates=(2, 3, 21), runtime=["updates"], symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 6, 17), updates=(2, 3, 17), runtime=["updates"], symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_around_scatternd_21_operands_from_symbolic_shape(backend, case):
    backend.check(case)
