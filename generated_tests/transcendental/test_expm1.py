"""Expm1: https://onnx.ai/onnx/operators/onnx__Expm1.html

Generated from specs/transcendental/Expm1.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

EXPM1_29 = Operator(
    "Expm1",
    29,
    family="transcendental",
    opsets=(29, 29),
    accuracy="transcendental",
    inputs={"input": "T"},
    outputs={"output": "T"},
    reference="transcendental.expm1",
    types=["T"],
)


@pytest.mark.parametrize("case", EXPM1_29.scenario(input=tensor((23, 29), edges=[0, 88.72])).cases(
    model("float32", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"], smoke=True),
    model("float64", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("float16", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("bfloat16", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("float32", input=(), values=["ordinary", "specials"]),
    model("float32", input=(1031,), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", input=(), constant=["input"], values=["ordinary", "specials"]),
), ids=str)
def test_expm1_29(backend, case):
    backend.check(case)
