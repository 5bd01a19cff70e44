"""pattern.around_ReduceMean

Generated from specs/reduction/ReduceMean.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_REDUCEMEAN_19 = Operator(
    "around_ReduceMean",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"data_in": "uint8", "axes": "int64", "data_step": "float32", "data_zero": "uint8", "reduced_step": "float32", "reduced_zero": "uint8"},
    outputs={"reduced_1": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step, data_zero) reduced = ReduceMean (data, axes) reduced_1 = QuantizeLinear (reduced, reduced_step, reduced_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_REDUCEMEAN_19.scenario("qdq_uint8", data_in=tensor((2, 3, 4, 5), range=(23, 219)), axes=[1], data_step=0.0405, data_zero=121, reduced_step=0.0407, reduced_zero=121, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "ReduceMean": ("reduction.reduce_mean", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reducemean_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_REDUCEMEAN_19 = Operator(
    "around_ReduceMean",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"data_in": "int8", "axes": "int64", "data_step": "float32"},
    outputs={"reduced": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step) reduced = ReduceMean (data, axes)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_REDUCEMEAN_19.scenario("dq_int8_no_zero_point", data_in=tensor((2, 3, 4, 5), range=(-98, 98)), axes=[1], data_step=0.0405, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "ReduceMean": ("reduction.reduce_mean", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reducemean_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_REDUCEMEAN_21 = Operator(
    "around_ReduceMean",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data": "float32", "axes": "int64", "reduced_step": "float32"},
    outputs={"reduced_1": ""},
    types=["T"],
    graph="reduced = ReduceMean (data, axes) reduced_1 = QuantizeLinear (reduced, reduced_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_REDUCEMEAN_21.scenario("q_uint8_no_zero_point", data=(2, 3, 4, 5), axes=[1], reduced_step=0.0407, calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "ReduceMean": ("reduction.reduce_mean", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reducemean_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_REDUCEMEAN_21 = Operator(
    "around_ReduceMean",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "int8", "axes": "int64", "data_step": "float32", "data_zero": "int8", "reduced_step": "float32", "reduced_zero": "int8"},
    outputs={"reduced_1": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step, data_zero) reduced = ReduceMean (data, axes) reduced_1 = QuantizeLinear (reduced, reduced_step, reduced_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_REDUCEMEAN_21.scenario("qdq_int8", data_in=tensor((2, 3, 4, 5), range=(-105, 91)), axes=[1], data_step=0.0405, data_zero=-7, reduced_step=0.0407, reduced_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "ReduceMean": ("reduction.reduce_mean", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reducemean_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_REDUCEMEAN_21 = Operator(
    "around_ReduceMean",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "uint8", "axes": "int64", "data_step": "float32", "data_zero": "uint8", "reduced_step": "float32", "reduced_zero": "uint8"},
    outputs={"reduced_1": ""},
    types=["T"],
    graph="data = DequantizeLinear <axis: int = 1> (data_in, data_step, data_zero) reduced = ReduceMean (data, axes) reduced_1 = QuantizeLinear <axis: int = 1> (reduced, reduced_step, reduced_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_REDUCEMEAN_21.scenario("qdq_uint8_per_axis", data_in=tensor((2, 3, 4, 5), range=(23, 219)), axes=[1], data_step=tensor((3,), range=(0.0243, 0.0405)), data_zero=tensor((3,), range=(118, 124)), reduced_step=tensor((1,), range=(0.02442, 0.0407)), reduced_zero=tensor((1,), range=(118, 124)), constant=["data_step", "data_zero", "reduced_step", "reduced_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "ReduceMean": ("reduction.reduce_mean", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reducemean_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_REDUCEMEAN_21 = Operator(
    "around_ReduceMean",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "int8", "axes": "int64", "data_step": "float32", "data_zero": "int8"},
    outputs={"reduced": ""},
    types=["T"],
    graph="data = DequantizeLinear <axis: int = 1, block_size: int = 2> (data_in, data_step, data_zero) reduced = ReduceMean (data, axes)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_REDUCEMEAN_21.scenario("dq_int8_blocked", data_in=tensor((2, 3, 4, 5), range=(-105, 91)), axes=[1], data_step=tensor((2, 2, 4, 5), range=(0.0243, 0.0405)), data_zero=tensor((2, 2, 4, 5), range=(-10, -4)), constant=["data_step", "data_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "ReduceMean": ("reduction.reduce_mean", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reducemean_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_REDUCEMEAN_21 = Operator(
    "around_ReduceMean",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "axes": "int64"},
    outputs={"reduced_1": ""},
    types=["T"],
    graph="data = Transpose <perm: ints = [0, 3, 1, 2]> (data_in) reduced = ReduceMean (data, axes) reduced_1 = Transpose <perm: ints = [0, 2, 3, 1]> (reduced)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_REDUCEMEAN_21.scenario("transposes", data_in=(2, 4, 5, 3), axes=[1], calls={"Transpose": ("reshaping.transpose", "copy"), "ReduceMean": ("reduction.reduce_mean", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reducemean_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_REDUCEMEAN_21 = Operator(
    "around_ReduceMean",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "axes": "int64"},
    outputs={"reduced_1": ""},
    types=["T"],
    graph="data = Cast <to: int = 10> (data_in) reduced = ReduceMean (data, axes) reduced_1 = Cast <to: int = 1> (reduced)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_REDUCEMEAN_21.scenario("in_float16", data_in=(2, 3, 4, 5), axes=[1], calls={"Cast": ("cast.cast_19", "conversion"), "ReduceMean": ("reduction.reduce_mean", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reducemean_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_REDUCEMEAN_21 = Operator(
    "around_ReduceMean",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "axes": "int64"},
    outputs={"reduced_2": ""},
    types=["T"],
    graph="data_narrow = Cast <to: int = 10> (data_in) data = Cast <to: int = 1> (data_narrow) reduced = ReduceMean (data, axes) reduced_1 = Cast <to: int = 10> (reduced) reduced_2 = Cast <to: int = 1> (reduced_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_REDUCEMEAN_21.scenario("through_float16", data_in=(2, 3, 4, 5), axes=[1], calls={"Cast": ("cast.cast_19", "conversion"), "ReduceMean": ("reduction.reduce_mean", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reducemean_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_REDUCEMEAN_21 = Operator(
    "around_ReduceMean",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "axes": "int64", "data_sizes": "int64"},
    outputs={"reduced": ""},
    types=["T"],
    graph="data = Reshape (data_in, data_sizes) reduced = ReduceMean (data, axes)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_REDUCEMEAN_21.scenario("reshaped_inputs", data_in=(120,), axes=[1], data_sizes=[2, 3, 4, 5], calls={"Reshape": ("reshaping.reshape", "copy"), "ReduceMean": ("reduction.reduce_mean", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reducemean_21_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_REDUCEMEAN_21 = Operator(
    "around_ReduceMean",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data": "float32", "axes_in": "int32"},
    outputs={"reduced": ""},
    types=["T"],
    graph="axes = Cast <to: int = 7> (axes_in) reduced = ReduceMean (data, axes)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_REDUCEMEAN_21.scenario("computed_operands", data=(2, 3, 4, 5), axes_in=[1], calls={"Cast": ("cast.cast_19", "conversion"), "ReduceMean": ("reduction.reduce_mean", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reducemean_21_computed_operands(backend, case):
    backend.check(case)


PATTERN_AROUND_REDUCEMEAN_21 = Operator(
    "around_ReduceMean",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data": "float32", "axes_in": "int64", "axes_at": "int64"},
    outputs={"reduced": ""},
    types=["T"],
    graph="data_sizes = Shape (data) axes_near = Gather (data_sizes, axes_at) axes = Sub (axes_near, axes_in) reduced = ReduceMean (data, axes)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_REDUCEMEAN_21.scenario("operands_from_shape", data=(2, 3, 4, 5), axes_in=[1], axes_at=[0], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "ReduceMean": ("reduction.reduce_mean", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reducemean_21_operands_from_shape(backend, case):
    backend.check(case)


PATTERN_AROUND_REDUCEMEAN_21 = Operator(
    "around_ReduceMean",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data": "float32", "axes_in": "int64", "axes_at": "int64"},
    outputs={"reduced": ""},
    types=["T"],
    graph="data_sizes = Shape (data) axes_near = Gather (data_sizes, axes_at) axes = Sub (axes_near, axes_in) reduced = ReduceMean (data, axes)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_REDUCEMEAN_21.scenario("operands_from_symbolic_shape", data=(2, 3, 4, 5), axes_in=[1], axes_at=[0], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "ReduceMean": ("reduction.reduce_mean", "dot")}).cases(
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", data=(4, 7, 8, 9), symbolic="all", values=["ordinary"]),
    model("float32", data=(4, 5, 6, 7), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_around_reducemean_21_operands_from_symbolic_shape(backend, case):
    backend.check(case)
