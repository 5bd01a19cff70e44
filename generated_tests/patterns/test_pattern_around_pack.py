"""pattern.around_Pack

Generated from specs/packing/Pack.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_PACK_29 = Operator(
    "around_Pack",
    29,
    family="patterns",
    opsets=(29, 29),
    accuracy="composed",
    inputs={"X_in": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [0, 3, 1, 2]> (X_in) Y = Pack <bits: int = 3, output_type: int = 12> (X) Y_1 = Transpose <perm: ints = [0, 2, 3, 1]> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PACK_29.scenario("transposes", X_in=tensor((2, 4, 5, 3), range=(0, 7)), calls={"Transpose": ("reshaping.transpose", "copy"), "Pack": ("packing.pack", "copy")}).cases(
    model("uint32", values=["ordinary"]),
), ids=str)
def test_pattern_around_pack_29_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_PACK_29 = Operator(
    "around_Pack",
    29,
    family="patterns",
    opsets=(29, 29),
    accuracy="composed",
    inputs={"X_in": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [0, 2, 1]> (X_in) Y = Pack <axis: int = 0, bits: int = 3, output_type: int = 12> (X) Y_1 = Transpose <perm: ints = [0, 2, 1]> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PACK_29.scenario("transposes_axis", X_in=tensor((5, 13, 11), range=(0, 7)), calls={"Transpose": ("reshaping.transpose", "copy"), "Pack": ("packing.pack", "copy")}).cases(
    model("uint32", values=["ordinary"]),
), ids=str)
def test_pattern_around_pack_29_transposes_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_PACK_29 = Operator(
    "around_Pack",
    29,
    family="patterns",
    opsets=(29, 29),
    accuracy="composed",
    inputs={"X_in": "uint8", "X_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) Y = Pack <bits: int = 3, output_type: int = 12> (X)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PACK_29.scenario("reshaped_inputs", X_in=tensor((120,), range=(0, 7)), X_sizes=[2, 3, 4, 5], calls={"Reshape": ("reshaping.reshape", "copy"), "Pack": ("packing.pack", "copy")}).cases(
    model("uint32", values=["ordinary"]),
), ids=str)
def test_pattern_around_pack_29_reshaped_inputs(backend, case):
    backend.check(case)
