"""BitwiseOr: https://onnx.ai/onnx/operators/onnx__BitwiseOr.html

Generated from specs/bitwise/BitwiseOr.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

BITWISEOR_18 = Operator(
    "BitwiseOr",
    18,
    family="bitwise",
    opsets=(18, 29),
    accuracy="exact",
    inputs={"A": "T", "B": "T"},
    outputs={"C": "T"},
    reference="numpy.bitwise_or",
    types=["T"],
)


@pytest.mark.parametrize("case", BITWISEOR_18.scenario(A=(23, 29), B=(23, 29)).cases(
    model("int32", values=["ordinary", "specials", "extremes", "wide"], smoke=True),
    model("int64", values=["ordinary", "specials", "extremes", "wide"]),
    model("uint32", values=["ordinary", "specials", "extremes", "wide"]),
    model("uint64", values=["ordinary", "specials", "extremes", "wide"]),
    model("int8", values=["ordinary", "specials", "extremes", "wide"]),
    model("uint8", values=["ordinary", "specials", "extremes", "wide"]),
    model("int16", values=["ordinary", "specials", "extremes", "wide"]),
    model("uint16", values=["ordinary", "specials", "extremes", "wide"]),
    model("int32", A=(), B=(), values=["ordinary", "specials"]),
    model("int32", A=(1031,), B=(1031,), values=["ordinary", "specials"]),
    model("int32", A=(2, 3, 4), B=(2, 3, 4), values=["ordinary", "specials"]),
    model("int32", A=(2, 3, 37, 35), B=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("int32", A=(2, 1, 3, 2, 2), B=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("int32", A=(2, 1, 2, 3, 1, 2), B=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("int32", A=(2, 0, 3), B=(2, 0, 3), values=["ordinary"]),
    model("int32", A=(), values=["ordinary", "specials"]),
    model("int32", A=(3,), B=(3, 3, 3), values=["ordinary", "specials"]),
    model("int32", B=(), values=["ordinary", "specials"]),
    model("int32", A=(3, 3, 3), B=(3,), values=["ordinary", "specials"]),
    model("int32", A=(2, 3, 4, 5), B=(3, 1, 1), values=["ordinary", "specials"]),
    model("int32", A=(0, 3), B=(1, 3), values=["ordinary", "specials"]),
    model("int32", A=(5, 1), B=(1, 19), values=["ordinary", "specials"]),
    model("int32", A=(1, 1, 1), B=(4,), values=["ordinary", "specials"]),
    model("int32", A=(2, 1, 3, 1, 2, 1), B=(2, 1, 2, 1, 3), values=["ordinary", "specials"]),
    model("int32", symbolic="all", values=["ordinary", "specials"]),
    model("int32", A=(5, 3), B=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("int32", constant=["A"], values=["ordinary", "specials"]),
    model("int32", constant=["B"], values=["ordinary", "specials"]),
    model("int32", constant=["A", "B"], values=["ordinary", "specials"]),
    model("int32", A=0, values=["ordinary", "specials"]),
    model("int32", A=1, values=["ordinary", "specials"]),
    model("int32", B=0, values=["ordinary", "specials"]),
    model("int32", B=1, values=["ordinary", "specials"]),
    model("int32", B=2, values=["ordinary", "specials"]),
    model("int32", B=-1, values=["ordinary", "specials"]),
    model("int32", A=(), B=(), constant=["A", "B"], values=["ordinary", "specials"]),
    model("int32", opset=19, values=["ordinary"]),
    model("int32", opset=20, values=["ordinary"]),
    model("int32", opset=21, values=["ordinary"]),
    model("int32", opset=22, values=["ordinary"]),
    model("int32", opset=23, values=["ordinary"]),
    model("int32", opset=24, values=["ordinary"]),
    model("int32", opset=25, values=["ordinary"]),
    model("int32", opset=26, values=["ordinary"]),
    model("int32", opset=27, values=["ordinary"]),
    model("int32", opset=28, values=["ordinary"]),
    model("int32", opset=29, values=["ordinary"]),
), ids=str)
def test_bitwiseor_18(backend, case):
    backend.check(case)
