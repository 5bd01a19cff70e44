"""pattern.spline_bin_slope

Generated from specs/patterns/spline_bin_slope.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_SPLINE_BIN_SLOPE_15 = Operator(
    "spline_bin_slope",
    15,
    family="patterns",
    opsets=(15, 15),
    accuracy="composed",
    inputs={"knots": "T", "heights": "T", "corners": "int64", "ends": "T", "bins": "int64", "zero": "int64", "one": "int64", "last": "int64", "far": "int64"},
    outputs={"bin_slopes": "", "y": ""},
    types=["T"],
    graph="edges = ScatterND(knots, corners, ends) rights = Slice(edges, one, far, last) lefts = Slice(edges, zero, last, last) widths = Sub(rights, lefts) slopes = Div(heights, widths) bin_widths = GatherElements<axis = -1>(widths, bins) bin_slopes = GatherElements<axis = -1>(slopes, bins) outermost = Gather<axis = 1>(edges, last) y = Mul(bin_widths, outermost)",
)


@pytest.mark.parametrize("case", PATTERN_SPLINE_BIN_SLOPE_15.scenario(knots=[[-5, -2, 1, 0], [-5, 0, 0.5, 0]], heights=(2, 3), corners=[[0, 3], [1, 3]], ends=[5, 4], bins=tensor((2, 1), range=(0, 2)), zero=[0], one=[1], last=[-1], far=[9223372036854775807], runtime=["knots"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Gather": ("indexing.gather", "copy"), "GatherElements": ("indexing.gather_elements", "copy"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "ScatterND": ("scatter.scatter_nd", "copy"), "Slice": ("layout.slice_axes", "copy"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_spline_bin_slope_15(backend, case):
    backend.check(case)
