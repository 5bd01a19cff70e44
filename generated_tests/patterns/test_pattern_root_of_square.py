"""pattern.root_of_square

Generated from specs/patterns/root_of_square.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_ROOT_OF_SQUARE_17 = Operator(
    "root_of_square",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T"},
    outputs={"y": "", "z": ""},
    types=["T"],
    graph="square = Mul(x, x) y = Sqrt(square) root = Sqrt(x) z = Mul(root, root)",
)


@pytest.mark.parametrize("case", PATTERN_ROOT_OF_SQUARE_17.scenario(x=(23, 29), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Sqrt": ("numpy.sqrt", "division")}).cases(
    model("float32", values=["ordinary", "simple.defined"], advisory=["simple"], smoke=True),
    model("float64", values=["ordinary", "simple.defined"], advisory=["simple"]),
    model("float16", values=["ordinary.defined", "simple.defined"], advisory=["ordinary", "simple"]),
    model("bfloat16", values=["ordinary", "simple.defined"], advisory=["simple"]),
    model("float32", edit="expose=square", values=["ordinary"]),
    model("float32", edit="expose=root", values=["ordinary"]),
    model("float32", edit="reuse=square", values=["ordinary"]),
    model("float32", edit="noop=square", values=["ordinary"]),
    model("float32", edit="reuse=root", values=["ordinary"]),
    model("float32", edit="noop=root", values=["ordinary"]),
    model("float32", x=(), values=["ordinary"]),
    model("float32", x=(7,), values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", x=(21, 27), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_root_of_square_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_ROOT_OF_SQUARE_17.scenario("few_roundings", x=[[1, 4, 9], [16, 2.25, 0.25]], runtime=["x"], checker="few_roundings.within_five_roundings", calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Sqrt": ("numpy.sqrt", "division")}).cases(
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_pattern_root_of_square_17_few_roundings(backend, case):
    backend.check(case)
