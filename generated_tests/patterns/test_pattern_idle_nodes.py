"""pattern.idle_nodes

Generated from specs/patterns/idle_nodes.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_IDLE_NODES_17 = Operator(
    "idle_nodes",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "starts": "int64", "ends": "int64", "axes": "int64", "steps": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="negated = Neg(x) same = Cast<to = $T>(negated) whole = Slice(same, starts, ends, axes, steps) y = Abs(whole)",
)


@pytest.mark.parametrize("case", PATTERN_IDLE_NODES_17.scenario(x=(3, 4), starts=[0], ends=[9223372036854775807], axes=[1], steps=[1], calls={"Abs": ("arithmetic.absolute", "exact"), "Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_13", "conversion"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact"), "Slice": ("layout.slice_axes", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_idle_nodes_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_IDLE_NODES_17.scenario("nearly_whole", x=(3, 4), starts=[0], ends=[9223372036854775807], axes=[1], steps=[1], calls={"Abs": ("arithmetic.absolute", "exact"), "Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_13", "conversion"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact"), "Slice": ("layout.slice_axes", "copy")}).cases(
    model("float32", steps=[2], values=["ordinary"]),
    model("float32", ends=[-1], values=["ordinary"]),
), ids=str)
def test_pattern_idle_nodes_17_nearly_whole(backend, case):
    backend.check(case)
