"""pattern.spline_knots

Generated from specs/patterns/spline_knots.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_SPLINE_KNOTS_15 = Operator(
    "spline_knots",
    15,
    family="patterns",
    opsets=(15, 15),
    accuracy="composed",
    inputs={"x": "T", "root": "T", "places": "int64", "rest": "T", "least": "T", "last": "int32", "pads": "int64", "span": "T", "left": "T", "corners": "int64", "ends": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="scaled = Div(x, root) picked = GatherND(scaled, places) shares = Softmax<axis = -1>(picked) shrunk = Mul(shares, rest) widths = Add(shrunk, least) totals = CumSum(widths, last) from_zero = Pad(totals, pads) stretched = Mul(from_zero, span) edges = Add(stretched, left) y = ScatterND(edges, corners, ends)",
)


@pytest.mark.parametrize("case", PATTERN_SPLINE_KNOTS_15.scenario(x=(2, 3, 4), root=2, places=[[0, 1], [1, 2]], rest=0.996, least=0.001, last=-1, pads=[0, 1, 0, 0], span=10, left=3, corners=[[0, 4], [1, 4]], ends=[13, 13], runtime=["places"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "CumSum": ("cumulative.cum_sum", "dot"), "Div": ("arithmetic.div", "division"), "GatherND": ("indexing.gather_nd", "copy"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Pad": ("padding.pad", "copy"), "ScatterND": ("scatter.scatter_nd", "copy"), "Softmax": ("softmax.softmax", "transcendental")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_spline_knots_15(backend, case):
    backend.check(case)
