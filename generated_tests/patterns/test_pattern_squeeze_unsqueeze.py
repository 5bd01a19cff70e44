"""pattern.squeeze_unsqueeze

Generated from specs/patterns/squeeze_unsqueeze.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_SQUEEZE_UNSQUEEZE_17 = Operator(
    "squeeze_unsqueeze",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "removed": "int64", "inserted": "int64", "added": "int64", "dropped": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="squeezed = Squeeze(x, removed) restored = Unsqueeze(squeezed, inserted) widened = Unsqueeze(restored, added) y = Squeeze(widened, dropped)",
)


@pytest.mark.parametrize("case", PATTERN_SQUEEZE_UNSQUEEZE_17.scenario(x=(3, 1, 4, 1), removed=[1], inserted=[1], added=[0], dropped=[0], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Squeeze": ("reshaping.squeeze", "copy"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary", "specials"], smoke=True),
    model("float64", values=["ordinary", "specials"]),
    model("float16", values=["ordinary", "specials"]),
    model("bfloat16", values=["ordinary", "specials"]),
    model("int32", values=["ordinary", "specials"]),
    model("int64", values=["ordinary", "specials"]),
    model("uint32", values=["ordinary", "specials"]),
    model("uint64", values=["ordinary", "specials"]),
    model("int8", values=["ordinary", "specials"]),
    model("uint8", values=["ordinary", "specials"]),
    model("int16", values=["ordinary", "specials"]),
    model("uint16", values=["ordinary", "specials"]),
    model("bool", values=["ordinary"]),
    model("float32", edit="expose=squeezed", values=["ordinary", "specials"]),
    model("float32", edit="expose=restored", values=["ordinary", "specials"]),
    model("float32", edit="expose=widened", values=["ordinary", "specials"]),
    model("float32", edit="reuse=squeezed", values=["ordinary", "specials"]),
    model("float32", edit="noop=squeezed", values=["ordinary", "specials"]),
    model("float32", edit="reuse=restored", values=["ordinary", "specials"]),
    model("float32", edit="noop=restored", values=["ordinary", "specials"]),
    model("float32", edit="reuse=widened", values=["ordinary", "specials"]),
    model("float32", edit="noop=widened", values=["ordinary", "specials"]),
    model("float32", constant=["x"], values=["ordinary", "specials"]),
    model("float32", runtime=["removed"], values=["ordinary", "specials"]),
    model("float32", runtime=["inserted"], values=["ordinary", "specials"]),
    model("float32", runtime=["added"], values=["ordinary", "specials"]),
    model("float32", runtime=["dropped"], values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", x=(5, 1, 6, 1), symbolic="all", values=["ordinary"]),
    model("float32", x=(2, 1, 3, 1), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_squeeze_unsqueeze_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_SQUEEZE_UNSQUEEZE_17.scenario("axes", x=(3, 1, 4, 1), removed=[1], inserted=[1], added=[0], dropped=[0], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Squeeze": ("reshaping.squeeze", "copy"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", inserted=[2], dropped=[3], values=["ordinary", "specials"]),
    model("float32", removed=[-1], inserted=[-2], added=[-1], dropped=[1], values=["ordinary", "specials"]),
    model("float32", removed=[3, 1], inserted=[0, 3], added=[4, 1], values=["ordinary", "specials"]),
    model("float32", removed=[1, 3], inserted=[2, 0], added=[1, 2], dropped=[-2, 0], values=["ordinary", "specials"]),
    model("float32", removed=[-3], added=[2], dropped=[-1], values=["ordinary", "specials"]),
), ids=str)
def test_pattern_squeeze_unsqueeze_17_axes(backend, case):
    backend.check(case)
