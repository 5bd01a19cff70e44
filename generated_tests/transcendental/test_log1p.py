"""Log1p: https://onnx.ai/onnx/operators/onnx__Log1p.html

Generated from specs/transcendental/Log1p.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

LOG1P_29 = Operator(
    "Log1p",
    29,
    family="transcendental",
    opsets=(29, 29),
    accuracy="transcendental",
    inputs={"input": "T"},
    outputs={"output": "T"},
    reference="transcendental.log1p",
    types=["T"],
)


@pytest.mark.parametrize("case", LOG1P_29.scenario(input=tensor((23, 29), range=(-1, 4), edges=[-1, 0])).cases(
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
def test_log1p_29(backend, case):
    backend.check(case)
