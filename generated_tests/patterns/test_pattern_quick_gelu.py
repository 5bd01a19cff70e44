"""pattern.quick_gelu

Generated from specs/patterns/quick_gelu.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_QUICK_GELU_17 = Operator(
    "quick_gelu",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "k": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="scaled = Mul(x, k) gate = Sigmoid(scaled) y = Mul(x, gate)",
)


@pytest.mark.parametrize("case", PATTERN_QUICK_GELU_17.scenario(x=(23, 29), k=1.702, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Sigmoid": ("activation.sigmoid", "transcendental")}).cases(
    model("float32", values=["ordinary", "simple", "wide"], smoke=True),
    model("float64", values=["ordinary", "simple", "wide"]),
    model("float16", values=["ordinary", "simple", "wide"]),
    model("bfloat16", values=["ordinary", "simple", "wide"]),
    model("float32", edit="expose=scaled", values=["ordinary"]),
    model("float32", edit="expose=gate", values=["ordinary"]),
    model("float32", edit="reuse=scaled", values=["ordinary"]),
    model("float32", edit="noop=scaled", values=["ordinary"]),
    model("float32", edit="reuse=gate", values=["ordinary"]),
    model("float32", edit="noop=gate", values=["ordinary"]),
    model("float32", edit="swap=scaled:0,1", values=["ordinary"]),
    model("float32", edit="swap=y:0,1", values=["ordinary"]),
    model("float32", x=(), values=["ordinary"]),
    model("float32", x=(7,), values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", runtime=["k"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", x=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", x=(), k=[1.702], values=["ordinary"]),
    model("float32", k=[[[1.702]]], values=["ordinary"]),
    model("float32", k=1.7022077636718749, values=["ordinary"]),
    model("float32", k=[1.702], values=["ordinary"]),
    model("float32", k=[[[1.702]], [[1.702]]], values=["ordinary"]),
    model("float32", k=[[[1.702]], [[2.702]]], values=["ordinary"]),
), ids=str)
def test_pattern_quick_gelu_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QUICK_GELU_17.scenario("factors", x=(23, 29), k=1.702, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Sigmoid": ("activation.sigmoid", "transcendental")}).cases(
    model("float32", k=1, values=["ordinary", "simple", "wide"]),
    model("float32", k=-2, values=["ordinary"]),
), ids=str)
def test_pattern_quick_gelu_17_factors(backend, case):
    backend.check(case)
