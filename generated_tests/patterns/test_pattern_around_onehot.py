"""pattern.around_OneHot

Generated from specs/indexing/OneHot.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_ONEHOT_21 = Operator(
    "around_OneHot",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"indices": "int64", "depth": "int64", "values": "float32", "output_step": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="output = OneHot (indices, depth, values) output_1 = QuantizeLinear (output, output_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ONEHOT_21.scenario("q_uint8_no_zero_point", indices=tensor((4, 19), range=(0, 6)), depth=5, values_=[0, 1], output_step=0.0129, calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "OneHot": ("indexing.one_hot", "copy")}).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_pattern_around_onehot_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_ONEHOT_21 = Operator(
    "around_OneHot",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"indices_in": "int64", "depth": "int64", "values": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="indices = Transpose <perm: ints = [1, 0]> (indices_in) output = OneHot (indices, depth, values)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ONEHOT_21.scenario("transposes", indices_in=tensor((19, 4), range=(0, 6)), depth=5, values_=[0, 1], calls={"Transpose": ("reshaping.transpose", "copy"), "OneHot": ("indexing.one_hot", "copy")}).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_pattern_around_onehot_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_ONEHOT_21 = Operator(
    "around_OneHot",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"indices_in": "int64", "depth": "int64", "values": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="indices = Transpose <perm: ints = [0, 2, 1]> (indices_in) output = OneHot <axis: int = 0> (indices, depth, values)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ONEHOT_21.scenario("transposes_axis", indices_in=tensor((2, 4, 3), range=(0, 6)), depth=5, values_=[0, 1], calls={"Transpose": ("reshaping.transpose", "copy"), "OneHot": ("indexing.one_hot", "copy")}).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_pattern_around_onehot_21_transposes_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_ONEHOT_21 = Operator(
    "around_OneHot",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"indices_in": "int64", "depth": "int64", "values": "float32", "indices_sizes": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="indices = Reshape (indices_in, indices_sizes) output = OneHot (indices, depth, values)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ONEHOT_21.scenario("reshaped_inputs", indices_in=tensor((76,), range=(0, 6)), depth=5, values_=[0, 1], indices_sizes=[4, 19], calls={"Reshape": ("reshaping.reshape", "copy"), "OneHot": ("indexing.one_hot", "copy")}).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_pattern_around_onehot_21_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_ONEHOT_21 = Operator(
    "around_OneHot",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"indices": "int64", "depth_in": "int32", "values_in": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="depth = Cast <to: int = 7> (depth_in) values = Identity (values_in) output = OneHot (indices, depth, values)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ONEHOT_21.scenario("computed_operands", indices=tensor((4, 19), range=(0, 6)), depth_in=5, values_in=[0, 1], calls={"Cast": ("cast.cast_19", "conversion"), "Identity": ("reshaping.identity", "copy"), "OneHot": ("indexing.one_hot", "copy")}).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_pattern_around_onehot_21_computed_operands(backend, case):
    backend.check(case)


PATTERN_AROUND_ONEHOT_21 = Operator(
    "around_OneHot",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"indices": "int64", "depth_in": "int64", "values": "float32", "depth_at": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="data_sizes = Shape (indices) depth_near = Gather (data_sizes, depth_at) depth = Sub (depth_near, depth_in) output = OneHot (indices, depth, values)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ONEHOT_21.scenario("operands_from_shape", indices=tensor((4, 19), range=(0, 6)), depth_in=-1, values_=[0, 1], depth_at=0, calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "OneHot": ("indexing.one_hot", "copy")}).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_pattern_around_onehot_21_operands_from_shape(backend, case):
    backend.check(case)


PATTERN_AROUND_ONEHOT_21 = Operator(
    "around_OneHot",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"indices": "int64", "depth_in": "int64", "values": "float32", "depth_at": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="data_sizes = Shape (indices) depth_near = Gather (data_sizes, depth_at) depth = Sub (depth_near, depth_in) output = OneHot (indices, depth, values)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ONEHOT_21.scenario("operands_from_symbolic_shape", indices=tensor((4, 19), range=(0, 6)), depth_in=-1, values_=[0, 1], depth_at=0, calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "OneHot": ("indexing.one_hot", "copy")}).cases(
    model("int64", symbolic="all", values=["ordinary"]),
    model("int64", indices=(6, 21), symbolic="all", values=["ordinary"]),
    model("int64", indices=(2, 17), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_around_onehot_21_operands_from_symbolic_shape(backend, case):
    backend.check(case)
