"""pattern.log_of_exp

Generated from specs/patterns/log_of_exp.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_LOG_OF_EXP_17 = Operator(
    "log_of_exp",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T"},
    outputs={"y": "", "z": ""},
    types=["T"],
    graph="exponential = Exp(x) y = Log(exponential) logarithm = Log(x) z = Exp(logarithm)",
)


@pytest.mark.parametrize("case", PATTERN_LOG_OF_EXP_17.scenario(x=(23, 29), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Exp": ("transcendental.exponential", "transcendental"), "Identity": ("reshaping.identity", "copy"), "Log": ("transcendental.log", "transcendental")}).cases(
    model("float32", values=["ordinary", "simple"], smoke=True),
    model("float64", values=["ordinary", "simple"]),
    model("float16", values=["ordinary", "simple.defined"], advisory=["simple"]),
    model("bfloat16", values=["ordinary", "simple"]),
    model("float32", edit="expose=exponential", values=["ordinary"]),
    model("float32", edit="expose=logarithm", values=["ordinary"]),
    model("float32", edit="reuse=exponential", values=["ordinary"]),
    model("float32", edit="noop=exponential", values=["ordinary"]),
    model("float32", edit="reuse=logarithm", values=["ordinary"]),
    model("float32", edit="noop=logarithm", values=["ordinary"]),
    model("float32", x=(), values=["ordinary"]),
    model("float32", x=(7,), values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", x=(21, 27), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_log_of_exp_17(backend, case):
    backend.check(case)
