"""pattern.around_Scatter

Generated from specs/indexing/Scatter.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_SCATTER_10 = Operator(
    "around_Scatter",
    10,
    family="patterns",
    opsets=(10, 10),
    accuracy="composed",
    inputs={"data_in": "uint8", "indices": "int64", "updates_in": "uint8", "data_step": "float32", "data_zero": "uint8", "updates_step": "float32", "updates_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step, data_zero) updates = DequantizeLinear (updates_in, updates_step, updates_zero) output = Scatter (data, indices, updates) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SCATTER_10.scenario("qdq_uint8", data_in=tensor((5, 6, 19), range=(23, 219)), indices=tensor((1, 6, 19), range=(0, 4)), updates_in=tensor((1, 6, 19), range=(31, 211)), data_step=0.0405, data_zero=121, updates_step=0.0442, updates_zero=121, output_step=0.0405, output_zero=121, constant=["indices", "updates_in"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "Scatter": ("scatter.scatter_9", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_scatter_10_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_SCATTER_10 = Operator(
    "around_Scatter",
    10,
    family="patterns",
    opsets=(10, 10),
    accuracy="composed",
    inputs={"data_in": "int8", "indices": "int64", "updates_in": "int8", "data_step": "float32", "updates_step": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step) updates = DequantizeLinear (updates_in, updates_step) output = Scatter (data, indices, updates)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SCATTER_10.scenario("dq_int8_no_zero_point", data_in=tensor((5, 6, 19), range=(-98, 98)), indices=tensor((1, 6, 19), range=(0, 4)), updates_in=tensor((1, 6, 19), range=(-90, 90)), data_step=0.0405, updates_step=0.0442, constant=["indices", "updates_in"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Scatter": ("scatter.scatter_9", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_scatter_10_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_SCATTER_10 = Operator(
    "around_Scatter",
    10,
    family="patterns",
    opsets=(10, 10),
    accuracy="composed",
    inputs={"data": "float32", "indices": "int64", "updates": "float32", "output_step": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="output = Scatter (data, indices, updates) output_1 = QuantizeLinear (output, output_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SCATTER_10.scenario("q_uint8_no_zero_point", data=(5, 6, 19), indices=tensor((1, 6, 19), range=(0, 4)), updates=(1, 6, 19), output_step=0.0514, constant=["indices", "updates"], calls={"QuantizeLinear": ("quantization.quantize", "selection"), "Scatter": ("scatter.scatter_9", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_scatter_10_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_SCATTER_10 = Operator(
    "around_Scatter",
    10,
    family="patterns",
    opsets=(10, 10),
    accuracy="composed",
    inputs={"data_in": "int8", "indices": "int64", "updates_in": "int8", "data_step": "float32", "data_zero": "int8", "updates_step": "float32", "updates_zero": "int8", "output_step": "float32", "output_zero": "int8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step, data_zero) updates = DequantizeLinear (updates_in, updates_step, updates_zero) output = Scatter (data, indices, updates) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SCATTER_10.scenario("qdq_int8", data_in=tensor((5, 6, 19), range=(-105, 91)), indices=tensor((1, 6, 19), range=(0, 4)), updates_in=tensor((1, 6, 19), range=(-97, 83)), data_step=0.0405, data_zero=-7, updates_step=0.0442, updates_zero=-7, output_step=0.0514, output_zero=-7, constant=["indices", "updates_in"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "Scatter": ("scatter.scatter_9", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_scatter_10_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_SCATTER_10 = Operator(
    "around_Scatter",
    10,
    family="patterns",
    opsets=(10, 10),
    accuracy="composed",
    inputs={"data_in": "float32", "indices": "int64", "updates": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = Transpose <perm: ints = [0, 2, 1]> (data_in) output = Scatter (data, indices, updates) output_1 = Transpose <perm: ints = [0, 2, 1]> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SCATTER_10.scenario("transposes", data_in=(5, 19, 6), indices=tensor((1, 6, 19), range=(0, 4)), updates=(1, 6, 19), constant=["indices", "updates"], calls={"Transpose": ("reshaping.transpose", "copy"), "Scatter": ("scatter.scatter_9", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_scatter_10_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_SCATTER_10 = Operator(
    "around_Scatter",
    10,
    family="patterns",
    opsets=(10, 10),
    accuracy="composed",
    inputs={"data_in": "float32", "indices": "int64", "updates": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = Transpose <perm: ints = [1, 0]> (data_in) output = Scatter <axis: int = 1> (data, indices, updates) output_1 = Transpose <perm: ints = [1, 0]> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SCATTER_10.scenario("transposes_axis", data_in=(3, 3), indices=[[1, 0, 2], [0, 2, 1]], updates=(2, 3), constant=["updates"], runtime=["indices"], calls={"Transpose": ("reshaping.transpose", "copy"), "Scatter": ("scatter.scatter_9", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_scatter_10_transposes_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_SCATTER_10 = Operator(
    "around_Scatter",
    10,
    family="patterns",
    opsets=(10, 10),
    accuracy="composed",
    inputs={"data_in": "float32", "indices": "int64", "updates_in": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = Cast <to: int = 10> (data_in) updates = Cast <to: int = 10> (updates_in) output = Scatter (data, indices, updates) output_1 = Cast <to: int = 1> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SCATTER_10.scenario("in_float16", data_in=(5, 6, 19), indices=tensor((1, 6, 19), range=(0, 4)), updates_in=(1, 6, 19), constant=["indices", "updates_in"], calls={"Cast": ("cast.cast_in_range", "conversion"), "Scatter": ("scatter.scatter_9", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_scatter_10_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_SCATTER_10 = Operator(
    "around_Scatter",
    10,
    family="patterns",
    opsets=(10, 10),
    accuracy="composed",
    inputs={"data_in": "float32", "indices": "int64", "updates_in": "float32"},
    outputs={"output_2": ""},
    types=["T"],
    graph="data_narrow = Cast <to: int = 10> (data_in) data = Cast <to: int = 1> (data_narrow) updates_narrow = Cast <to: int = 10> (updates_in) updates = Cast <to: int = 1> (updates_narrow) output = Scatter (data, indices, updates) output_1 = Cast <to: int = 10> (output) output_2 = Cast <to: int = 1> (output_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SCATTER_10.scenario("through_float16", data_in=(5, 6, 19), indices=tensor((1, 6, 19), range=(0, 4)), updates_in=(1, 6, 19), constant=["indices", "updates_in"], calls={"Cast": ("cast.cast_in_range", "conversion"), "Scatter": ("scatter.scatter_9", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_scatter_10_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_SCATTER_10 = Operator(
    "around_Scatter",
    10,
    family="patterns",
    opsets=(10, 10),
    accuracy="composed",
    inputs={"data_in": "float32", "indices_in": "int64", "updates_in": "float32", "data_sizes": "int64", "indices_sizes": "int64", "updates_sizes": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="data = Reshape (data_in, data_sizes) indices = Reshape (indices_in, indices_sizes) updates = Reshape (updates_in, updates_sizes) output = Scatter (data, indices, updates)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SCATTER_10.scenario("reshaped_inputs", data_in=(570,), indices_in=tensor((114,), range=(0, 4)), updates_in=(114,), data_sizes=[5, 6, 19], indices_sizes=[1, 6, 19], updates_sizes=[1, 6, 19], constant=["indices_in", "updates_in"], calls={"Reshape": ("reshaping.reshape", "copy"), "Scatter": ("scatter.scatter_9", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_scatter_10_reshaped_inputs(backend, case):
    backend.check(case)
