"""pattern.spline_derivatives

Generated from specs/patterns/spline_derivatives.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_SPLINE_DERIVATIVES_15 = Operator(
    "spline_derivatives",
    15,
    family="patterns",
    opsets=(15, 15),
    accuracy="composed",
    inputs={"x": "T", "pads": "int64", "corners": "int64", "ends": "T", "places": "int64", "least": "T", "bins": "int64", "one": "int64", "last": "int64", "far": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="inner = Slice(x, one, far, last) padded = Pad(inner, pads) fixed = ScatterND(padded, corners, ends) picked = GatherND(fixed, places) positive = Softplus(picked) derivatives = Add(positive, least) at_left = GatherElements<axis = -1>(derivatives, bins) shifted = Slice(derivatives, one, far, last) at_right = GatherElements<axis = -1>(shifted, bins) y = Add(at_left, at_right)",
)


@pytest.mark.parametrize("case", PATTERN_SPLINE_DERIVATIVES_15.scenario(x=tensor((3, 3), range=(-2, 2)), pads=[0, 1, 0, 1], corners=[[0, 0], [1, 0], [2, 0]], ends=[0.54, 0.54, 0.54], places=[[2], [0]], least=0.001, bins=tensor((2, 1), range=(0, 2)), one=[1], last=[-1], far=[9223372036854775807], runtime=["places"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "GatherElements": ("indexing.gather_elements", "copy"), "GatherND": ("indexing.gather_nd", "copy"), "Identity": ("reshaping.identity", "copy"), "Pad": ("padding.pad", "copy"), "ScatterND": ("scatter.scatter_nd", "copy"), "Slice": ("layout.slice_axes", "copy"), "Softplus": ("activation.softplus_or_overflow", "transcendental")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_spline_derivatives_15(backend, case):
    backend.check(case)
