"""pattern.reciprocal_of_sqrt

Generated from specs/patterns/reciprocal_of_sqrt.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_RECIPROCAL_OF_SQRT_17 = Operator(
    "reciprocal_of_sqrt",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "a": "T"},
    outputs={"y": "", "z": ""},
    types=["T"],
    graph="root = Sqrt(x) y = Reciprocal(root) z = Div(a, root)",
)


@pytest.mark.parametrize("case", PATTERN_RECIPROCAL_OF_SQRT_17.scenario(x=tensor((23, 29), range=(0.01, 8)), a=(23, 29), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "Reciprocal": ("numpy.reciprocal", "division"), "Sqrt": ("numpy.sqrt", "division")}).cases(
    model("float32", values=["ordinary", "specials.defined", "simple.defined"], advisory=["specials", "simple"], smoke=True),
    model("float64", values=["ordinary", "specials.defined", "simple.defined"], advisory=["specials", "simple"]),
    model("float16", values=["ordinary", "specials.defined", "simple.defined"], advisory=["specials", "simple"]),
    model("bfloat16", values=["ordinary", "specials.defined", "simple.defined"], advisory=["specials", "simple"]),
    model("float32", edit="expose=root", values=["ordinary", "specials.defined"]),
    model("float32", edit="reuse=root", values=["ordinary", "specials.defined"]),
    model("float32", edit="noop=root", values=["ordinary", "specials.defined"]),
    model("float32", edit="swap=z:0,1", values=["ordinary", "specials.defined"]),
    model("float32", x=(), a=(), values=["ordinary"], advisory=["specials"]),
    model("float32", x=(7,), a=(7,), values=["ordinary", "specials.defined"]),
    model("float32", x=(29,), values=["ordinary", "specials.defined"]),
    model("float32", x=(), values=["ordinary", "specials"]),
    model("float32", a=(29,), values=["ordinary", "specials.defined"]),
    model("float32", a=(2, 1, 1), values=["ordinary", "specials.defined"]),
    model("float32", constant=["x"], values=["ordinary", "specials.defined"]),
    model("float32", constant=["a"], values=["ordinary", "specials.defined"]),
    model("float32", constant=["x", "a"], values=["ordinary", "specials.defined"]),
    model("float32", symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", x=(25, 31), a=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", x=(21, 27), a=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", a=(), constant=["a"], values=["ordinary"]),
    model("float32", a=(1,), constant=["a"], values=["ordinary"]),
    model("float32", a=(1, 1, 1), constant=["a"], values=["ordinary"]),
), ids=str)
def test_pattern_reciprocal_of_sqrt_17(backend, case):
    backend.check(case)
