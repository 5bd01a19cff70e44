"""pattern.around_Unpack

Generated from specs/packing/Unpack.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_UNPACK_29 = Operator(
    "around_Unpack",
    29,
    family="patterns",
    opsets=(29, 29),
    accuracy="composed",
    inputs={"X_in": "uint8", "count": "int64"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [1, 0]> (X_in) Y = Unpack <bits: int = 1> (X, count) Y_1 = Transpose <perm: ints = [1, 0]> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_UNPACK_29.scenario("transposes", X_in=tensor((5, 3), range=(0, 4294967295)), count=37, calls={"Transpose": ("reshaping.transpose", "copy"), "Unpack": ("packing.unpack", "copy")}).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pattern_around_unpack_29_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_UNPACK_29 = Operator(
    "around_Unpack",
    29,
    family="patterns",
    opsets=(29, 29),
    accuracy="composed",
    inputs={"X_in": "uint8", "count": "int64"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [0, 2, 1]> (X_in) Y = Unpack <axis: int = 0, bits: int = 3> (X, count) Y_1 = Transpose <perm: ints = [0, 2, 1]> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_UNPACK_29.scenario("transposes_axis", X_in=tensor((5, 6, 4), range=(0, 4294967295)), count=11, calls={"Transpose": ("reshaping.transpose", "copy"), "Unpack": ("packing.unpack", "copy")}).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pattern_around_unpack_29_transposes_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_UNPACK_29 = Operator(
    "around_Unpack",
    29,
    family="patterns",
    opsets=(29, 29),
    accuracy="composed",
    inputs={"X_in": "uint8", "count": "int64", "X_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) Y = Unpack <bits: int = 1> (X, count)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_UNPACK_29.scenario("reshaped_inputs", X_in=tensor((15,), range=(0, 4294967295)), count=37, X_sizes=[3, 5], calls={"Reshape": ("reshaping.reshape", "copy"), "Unpack": ("packing.unpack", "copy")}).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pattern_around_unpack_29_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_UNPACK_29 = Operator(
    "around_Unpack",
    29,
    family="patterns",
    opsets=(29, 29),
    accuracy="composed",
    inputs={"X": "uint8", "count_in": "int32"},
    outputs={"Y": ""},
    types=["T"],
    graph="count = Cast <to: int = 7> (count_in) Y = Unpack <bits: int = 1> (X, count)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_UNPACK_29.scenario("computed_operands", X=tensor((3, 5), range=(0, 4294967295)), count_in=37, calls={"Cast": ("cast.cast_24", "conversion"), "Unpack": ("packing.unpack", "copy")}).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pattern_around_unpack_29_computed_operands(backend, case):
    backend.check(case)


PATTERN_AROUND_UNPACK_29 = Operator(
    "around_Unpack",
    29,
    family="patterns",
    opsets=(29, 29),
    accuracy="composed",
    inputs={"X": "uint8", "count_in": "int64", "count_at": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="data_sizes = Shape (X) count_near = Gather (data_sizes, count_at) count = Sub (count_near, count_in) Y = Unpack <bits: int = 1> (X, count)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_UNPACK_29.scenario("operands_from_shape", X=tensor((3, 5), range=(0, 4294967295)), count_in=-32, count_at=1, calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "Unpack": ("packing.unpack", "copy")}).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pattern_around_unpack_29_operands_from_shape(backend, case):
    backend.check(case)


PATTERN_AROUND_UNPACK_29 = Operator(
    "around_Unpack",
    29,
    family="patterns",
    opsets=(29, 29),
    accuracy="composed",
    inputs={"X": "uint8", "count_in": "int64", "count_at": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="data_sizes = Shape (X) count_near = Gather (data_sizes, count_at) count = Sub (count_near, count_in) Y = Unpack <bits: int = 1> (X, count)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_UNPACK_29.scenario("operands_from_symbolic_shape", X=tensor((3, 5), range=(0, 4294967295)), count_in=-32, count_at=1, calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "Unpack": ("packing.unpack", "copy")}).cases(
    model("uint8", symbolic="all", values=["ordinary"]),
    model("uint8", X=(6, 5), symbolic="all", values=["ordinary"]),
    model("uint8", X=(2, 5), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_around_unpack_29_operands_from_symbolic_shape(backend, case):
    backend.check(case)
