"""And: https://onnx.ai/onnx/operators/onnx__And.html

Generated from specs/logical/And.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

AND_7 = Operator(
    "And",
    7,
    family="logical",
    opsets=(7, 29),
    accuracy="exact",
    inputs={"A": "T", "B": "T"},
    outputs={"C": "bool"},
    reference="numpy.logical_and",
    types=["T"],
)


@pytest.mark.parametrize("case", AND_7.scenario(A=(23, 29), B=(23, 29)).cases(
    model("bool", values=["ordinary", "simple"], smoke=True),
    model("bool", A=(), B=(), values=["ordinary"]),
    model("bool", A=(1031,), B=(1031,), values=["ordinary"]),
    model("bool", A=(2, 3, 4), B=(2, 3, 4), values=["ordinary"]),
    model("bool", A=(2, 3, 37, 35), B=(2, 3, 37, 35), values=["ordinary"]),
    model("bool", A=(2, 1, 3, 2, 2), B=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("bool", A=(2, 1, 2, 3, 1, 2), B=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("bool", A=(2, 0, 3), B=(2, 0, 3), values=["ordinary"]),
    model("bool", A=(), values=["ordinary"]),
    model("bool", A=(3,), B=(3, 3, 3), values=["ordinary"]),
    model("bool", B=(), values=["ordinary"]),
    model("bool", A=(3, 3, 3), B=(3,), values=["ordinary"]),
    model("bool", A=(2, 3, 4, 5), B=(3, 1, 1), values=["ordinary"]),
    model("bool", A=(0, 3), B=(1, 3), values=["ordinary"]),
    model("bool", A=(5, 1), B=(1, 19), values=["ordinary"]),
    model("bool", A=(1, 1, 1), B=(4,), values=["ordinary"]),
    model("bool", A=(2, 1, 3, 1, 2, 1), B=(2, 1, 2, 1, 3), values=["ordinary"]),
    model("bool", symbolic="all", values=["ordinary"]),
    model("bool", A=(5, 3), B=(5, 3), symbolic="all", values=["ordinary"]),
    model("bool", constant=["A"], values=["ordinary"]),
    model("bool", constant=["B"], values=["ordinary"]),
    model("bool", constant=["A", "B"], values=["ordinary"]),
    model("bool", A=0, values=["ordinary"]),
    model("bool", A=1, values=["ordinary"]),
    model("bool", B=0, values=["ordinary"]),
    model("bool", B=1, values=["ordinary"]),
    model("bool", A=(), B=(), constant=["A", "B"], values=["ordinary"]),
    model("bool", opset=8, values=["ordinary"]),
    model("bool", opset=9, values=["ordinary"]),
    model("bool", opset=10, values=["ordinary"]),
    model("bool", opset=11, values=["ordinary"]),
    model("bool", opset=12, values=["ordinary"]),
    model("bool", opset=13, values=["ordinary"]),
    model("bool", opset=14, values=["ordinary"]),
    model("bool", opset=15, values=["ordinary"]),
    model("bool", opset=16, values=["ordinary"]),
    model("bool", opset=17, values=["ordinary"]),
    model("bool", opset=18, values=["ordinary"]),
    model("bool", opset=19, values=["ordinary"]),
    model("bool", opset=20, values=["ordinary"]),
    model("bool", opset=21, values=["ordinary"]),
    model("bool", opset=22, values=["ordinary"]),
    model("bool", opset=23, values=["ordinary"]),
    model("bool", opset=24, values=["ordinary"]),
    model("bool", opset=25, values=["ordinary"]),
    model("bool", opset=26, values=["ordinary"]),
    model("bool", opset=27, values=["ordinary"]),
    model("bool", opset=28, values=["ordinary"]),
    model("bool", opset=29, values=["ordinary"]),
), ids=str)
def test_and_7(backend, case):
    backend.check(case)
