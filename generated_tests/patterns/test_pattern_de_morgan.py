"""pattern.de_morgan

Generated from specs/patterns/de_morgan.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_DE_MORGAN_17 = Operator(
    "de_morgan",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"a": "T", "b": "T"},
    outputs={"either": "", "not_both": "", "same": ""},
    types=["T"],
    graph="not_a = Not(a) not_b = Not(b) neither = And(not_a, not_b) either = Not(neither) not_both = Or(not_a, not_b) twice = Not(not_a) same = Xor(twice, not_b)",
)


@pytest.mark.parametrize("case", PATTERN_DE_MORGAN_17.scenario(a=(23, 29), b=(23, 29), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Not": ("numpy.logical_not", "exact"), "Or": ("numpy.logical_or", "exact"), "Xor": ("numpy.logical_xor", "exact")}).cases(
    model("bool", values=["ordinary", "simple"], smoke=True),
    model("bool", edit="expose=not_a", values=["ordinary"]),
    model("bool", edit="expose=not_b", values=["ordinary"]),
    model("bool", edit="expose=neither", values=["ordinary"]),
    model("bool", edit="expose=twice", values=["ordinary"]),
    model("bool", edit="reuse=not_a", values=["ordinary"]),
    model("bool", edit="noop=not_a", values=["ordinary"]),
    model("bool", edit="reuse=neither", values=["ordinary"]),
    model("bool", edit="noop=neither", values=["ordinary"]),
    model("bool", edit="swap=neither:0,1", values=["ordinary"]),
    model("bool", edit="swap=not_both:0,1", values=["ordinary"]),
    model("bool", edit="swap=same:0,1", values=["ordinary"]),
    model("bool", a=(), b=(), values=["ordinary"]),
    model("bool", a=(7,), b=(7,), values=["ordinary"]),
    model("bool", a=(29,), values=["ordinary"]),
    model("bool", a=(), values=["ordinary"]),
    model("bool", b=(29,), values=["ordinary"]),
    model("bool", b=(2, 1, 1), values=["ordinary"]),
    model("bool", constant=["a"], values=["ordinary"]),
    model("bool", constant=["b"], values=["ordinary"]),
    model("bool", constant=["a", "b"], values=["ordinary"]),
    model("bool", symbolic="all", values=["ordinary"]),
    model("bool", a=(25, 31), b=(25, 31), symbolic="all", values=["ordinary"]),
    model("bool", a=(21, 27), b=(21, 27), symbolic="all", values=["ordinary"]),
    model("bool", b=(), constant=["b"], values=["ordinary"]),
    model("bool", b=(1,), constant=["b"], values=["ordinary"]),
    model("bool", b=(1, 1, 1), constant=["b"], values=["ordinary"]),
), ids=str)
def test_pattern_de_morgan_17(backend, case):
    backend.check(case)
