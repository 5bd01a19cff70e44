"""pattern.squeeze_then_gather

Generated from specs/patterns/squeeze_then_gather.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_SQUEEZE_THEN_GATHER_17 = Operator(
    "squeeze_then_gather",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "place": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="matrix = Squeeze(x) y = GatherND(matrix, place)",
)


@pytest.mark.parametrize("case", PATTERN_SQUEEZE_THEN_GATHER_17.scenario(x=(4, 2, 1), place=[3, 1], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "GatherND": ("indexing.gather_nd", "copy"), "Identity": ("reshaping.identity", "copy"), "Squeeze": ("reshaping.squeeze", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", edit="expose=matrix", values=["ordinary"]),
    model("float32", edit="reuse=matrix", values=["ordinary"]),
    model("float32", edit="noop=matrix", values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", runtime=["place"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(8, 6, 1), symbolic="all", values=["ordinary"]),
    model("float32", x=(6, 4, 1), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_squeeze_then_gather_17(backend, case):
    backend.check(case)
