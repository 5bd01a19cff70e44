"""pattern.empty_slice_transposed

Generated from specs/patterns/empty_slice_transposed.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_EMPTY_SLICE_TRANSPOSED_17 = Operator(
    "empty_slice_transposed",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "starts": "int64", "ends": "int64", "axes": "int64", "steps": "int64", "flat": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="none = Slice(x, starts, ends, axes, steps) turned = Transpose<perm = [0, 2, 1]>(none) y = Reshape(turned, flat)",
)


@pytest.mark.parametrize("case", PATTERN_EMPTY_SLICE_TRANSPOSED_17.scenario(x=(1, 1, 1), starts=[1, 0, 1], ends=[0, 1, 0], axes=[0, 1, 2], steps=[-2, 1, -1], flat=[-1], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Reshape": ("reshaping.reshape", "copy"), "Slice": ("layout.slice_axes", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_empty_slice_transposed_17(backend, case):
    backend.check(case)
