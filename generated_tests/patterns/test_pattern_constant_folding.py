"""pattern.constant_folding

Generated from specs/patterns/constant_folding.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_CONSTANT_FOLDING_17 = Operator(
    "constant_folding",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "c": "T", "d": "T"},
    outputs={"y": "", "z": ""},
    types=["T"],
    attributes={"fmod": "int"},
    graph="quotient = Div(c, d) remainder = Mod<fmod = $fmod>(c, d) y = Add(x, quotient) z = Add(x, remainder)",
)


@pytest.mark.parametrize("case", PATTERN_CONSTANT_FOLDING_17.scenario(x=(23, 29), c=(29,), d=(29,), fmod=1, constant=["c", "d"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "Mod": ("arithmetic.mod_13", "arithmetic")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float16", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("bfloat16", values=["ordinary.defined"], advisory=["ordinary"]),
    model("int32", advisory=["ordinary"]),
    model("int64", advisory=["ordinary"]),
    model("uint32", advisory=["ordinary"]),
    model("uint64", advisory=["ordinary"]),
    model("int8", advisory=["ordinary"]),
    model("uint8", advisory=["ordinary"]),
    model("int16", advisory=["ordinary"]),
    model("uint16", advisory=["ordinary"]),
    model("float32", edit="expose=quotient", values=["ordinary"]),
    model("float32", edit="expose=remainder", values=["ordinary"]),
    model("float32", edit="reuse=quotient", values=["ordinary"]),
    model("float32", edit="noop=quotient", values=["ordinary"]),
    model("float32", edit="reuse=remainder", values=["ordinary"]),
    model("float32", edit="noop=remainder", values=["ordinary"]),
    model("float32", edit="swap=quotient:0,1", values=["ordinary"]),
    model("float32", edit="swap=remainder:0,1", values=["ordinary"]),
    model("float32", edit="swap=y:0,1", values=["ordinary"]),
    model("float32", edit="swap=z:0,1", values=["ordinary"]),
    model("float32", x=(), c=(), d=(), values=["ordinary"]),
    model("float32", x=(7,), c=(7,), d=(7,), values=["ordinary"]),
    model("float32", x=(29,), values=["ordinary"]),
    model("float32", x=(), values=["ordinary"]),
    model("float32", c=(2, 1, 1), values=["ordinary"]),
    model("float32", d=(2, 1, 1), values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", runtime=["c"], values=["ordinary"]),
    model("float32", runtime=["d"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", runtime=["c", "d"], symbolic="all", values=["ordinary"]),
    model("float32", x=(25, 31), c=(31,), d=(31,), runtime=["c", "d"], symbolic="all", values=["ordinary"]),
    model("float32", x=(21, 27), c=(27,), d=(27,), runtime=["c", "d"], symbolic="all", values=["ordinary"]),
    model("float32", c=(), values=["ordinary"]),
    model("float32", c=(1,), values=["ordinary"]),
    model("float32", c=(1, 1, 1), values=["ordinary"]),
    model("float32", d=(), values=["ordinary"]),
    model("float32", d=(1,), values=["ordinary"]),
    model("float32", d=(1, 1, 1), values=["ordinary"]),
), ids=str)
def test_pattern_constant_folding_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_CONSTANT_FOLDING_17.scenario("integers", x=(23, 29), c=(29,), d=(29,), constant=["c", "d"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "Mod": ("arithmetic.mod_13", "arithmetic")}).cases(
    model("int32", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("int64", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("uint8", values=["ordinary.defined", "specials.defined"], advisory=["ordinary", "specials"]),
), ids=str)
def test_pattern_constant_folding_17_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_CONSTANT_FOLDING_17.scenario("integer_scalars", x=(23, 29), c=-7, d=2, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "Mod": ("arithmetic.mod_13", "arithmetic")}).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_pattern_constant_folding_17_integer_scalars(backend, case):
    backend.check(case)
