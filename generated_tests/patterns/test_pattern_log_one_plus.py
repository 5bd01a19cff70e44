"""pattern.log_one_plus

Generated from specs/patterns/log_one_plus.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_LOG_ONE_PLUS_17 = Operator(
    "log_one_plus",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "one": "T"},
    outputs={"y": "", "z": ""},
    types=["T"],
    graph="sum = Add(one, x) y = Log(sum) exponential = Exp(x) z = Sub(exponential, one)",
)


@pytest.mark.parametrize("case", PATTERN_LOG_ONE_PLUS_17.scenario(x=tensor((23, 29), range=(-0.9, 4)), one=1, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Exp": ("transcendental.exponential", "transcendental"), "Identity": ("reshaping.identity", "copy"), "Log": ("transcendental.log", "transcendental"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary", "specials.defined", "simple.defined"], advisory=["specials", "simple"], smoke=True),
    model("float16", values=["ordinary", "specials.defined", "simple.defined"], advisory=["specials", "simple"]),
    model("float64", values=["ordinary", "specials.defined", "simple.defined"], advisory=["specials", "simple"]),
    model("bfloat16", values=["ordinary", "specials.defined", "simple.defined"], advisory=["specials", "simple"]),
    model("float32", edit="expose=sum", values=["ordinary", "specials.defined"]),
    model("float32", edit="expose=exponential", values=["ordinary", "specials.defined"]),
    model("float32", edit="reuse=sum", values=["ordinary", "specials.defined"]),
    model("float32", edit="noop=sum", values=["ordinary", "specials.defined"]),
    model("float32", edit="reuse=exponential", values=["ordinary", "specials.defined"]),
    model("float32", edit="noop=exponential", values=["ordinary", "specials.defined"]),
    model("float32", edit="swap=sum:0,1", values=["ordinary", "specials.defined"]),
    model("float32", edit="swap=z:0,1", values=["ordinary", "specials.defined"]),
    model("float32", x=(), values=["ordinary", "specials"]),
    model("float32", x=(7,), values=["ordinary", "specials.defined"]),
    model("float32", constant=["x"], values=["ordinary", "specials.defined"]),
    model("float32", runtime=["one"], values=["ordinary", "specials.defined"]),
    model("float32", symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", x=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", x=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", x=(), one=[1], values=["ordinary"]),
    model("float32", one=[[[1]]], values=["ordinary"]),
    model("float32", one=1.0001220703125, values=["ordinary"]),
    model("float32", one=[1], values=["ordinary"]),
    model("float32", one=[[[1]], [[1]]], values=["ordinary"]),
    model("float32", one=[[[1]], [[2]]], values=["ordinary"]),
), ids=str)
def test_pattern_log_one_plus_17(backend, case):
    backend.check(case)
