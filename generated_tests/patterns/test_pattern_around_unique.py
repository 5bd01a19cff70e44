"""pattern.around_Unique

Generated from specs/sorting/Unique.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_UNIQUE_21 = Operator(
    "around_Unique",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int64"},
    outputs={"Y_1": "", "indices": "", "inverse_indices": "", "counts": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [0, 2, 1]> (X_in) Y, indices, inverse_indices, counts = Unique <axis: int = 0> (X) Y_1 = Transpose <perm: ints = [0, 2, 1]> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_UNIQUE_21.scenario("transposes", X_in=tensor((19, 2, 2), range=(-1, 0)), calls={"Transpose": ("reshaping.transpose", "copy"), "Unique": ("sorting.unique", "selection")}).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_pattern_around_unique_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_UNIQUE_21 = Operator(
    "around_Unique",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int64", "X_sizes": "int64"},
    outputs={"Y": "", "indices": "", "inverse_indices": "", "counts": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) Y, indices, inverse_indices, counts = Unique <axis: int = 0> (X)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_UNIQUE_21.scenario("reshaped_inputs", X_in=tensor((76,), range=(-1, 0)), X_sizes=[19, 2, 2], calls={"Reshape": ("reshaping.reshape", "copy"), "Unique": ("sorting.unique", "selection")}).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_pattern_around_unique_21_reshaped_inputs(backend, case):
    backend.check(case)
