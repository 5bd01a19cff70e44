"""IsInf: https://onnx.ai/onnx/operators/onnx__IsInf.html

Generated from specs/logical/IsInf.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

ISINF_10 = Operator(
    "IsInf",
    10,
    family="logical",
    opsets=(10, 19),
    reference="logical.is_inf",
    accuracy="exact",
    inputs={"X": "T1"},
    outputs={"Y": "bool"},
    types=["T1"],
    attributes={"detect_negative": "int", "detect_positive": "int"},
    defaults={"detect_negative": 1, "detect_positive": 1},
)


@pytest.mark.parametrize("case", ISINF_10.scenario(X=(23, 29)).cases(
    model("float32", values=["ordinary", "specials", "infinities", "extremes"], smoke=True),
    model("float32", detect_negative=0, values=["ordinary", "specials", "infinities", "extremes"]),
    model("float32", detect_negative=1, values=["ordinary", "specials", "infinities", "extremes"]),
    model("float32", detect_positive=0, values=["ordinary", "specials", "infinities", "extremes"]),
    model("float32", detect_positive=1, values=["ordinary", "specials", "infinities", "extremes"]),
    model("float64", values=["ordinary", "specials", "infinities", "extremes"]),
    model("float64", detect_negative=0, values=["ordinary", "specials", "infinities", "extremes"]),
    model("float64", detect_negative=1, values=["ordinary", "specials", "infinities", "extremes"]),
    model("float64", detect_positive=0, values=["ordinary", "specials", "infinities", "extremes"]),
    model("float64", detect_positive=1, values=["ordinary", "specials", "infinities", "extremes"]),
    model("float32", detect_negative=0, detect_positive=0, values=["ordinary", "specials"]),
    model("float32", detect_negative=0, detect_positive=1, values=["ordinary", "specials"]),
    model("float32", detect_negative=1, detect_positive=0, values=["ordinary", "specials"]),
    model("float32", detect_negative=1, detect_positive=1, values=["ordinary", "specials"]),
    model("float32", X=(), values=["ordinary", "specials"]),
    model("float32", X=(1031,), values=["ordinary", "specials"]),
    model("float32", X=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", X=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", X=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", X=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", X=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", X=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["X"], values=["ordinary", "specials"]),
    model("float32", X=(), constant=["X"], values=["ordinary", "specials"]),
    model("float32", opset=11, values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
    model("float32", opset=13, values=["ordinary"]),
    model("float32", opset=14, values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
    model("float32", opset=16, values=["ordinary"]),
    model("float32", opset=17, values=["ordinary"]),
    model("float32", opset=18, values=["ordinary"]),
    model("float32", opset=19, values=["ordinary"]),
), ids=str)
def test_isinf_10(backend, case):
    backend.check(case)


ISINF_20 = Operator(
    "IsInf",
    20,
    family="logical",
    opsets=(20, 29),
    reference="logical.is_inf",
    accuracy="exact",
    inputs={"X": "T1"},
    outputs={"Y": "bool"},
    types=["T1"],
    attributes={"detect_negative": "int", "detect_positive": "int"},
    defaults={"detect_negative": 1, "detect_positive": 1},
)


@pytest.mark.parametrize("case", ISINF_20.scenario(X=(23, 29)).cases(
    model("float32", values=["ordinary", "specials", "infinities", "extremes"], smoke=True),
    model("float32", detect_negative=0, values=["ordinary", "specials", "infinities", "extremes"]),
    model("float32", detect_negative=1, values=["ordinary", "specials", "infinities", "extremes"]),
    model("float32", detect_positive=0, values=["ordinary", "specials", "infinities", "extremes"]),
    model("float32", detect_positive=1, values=["ordinary", "specials", "infinities", "extremes"]),
    model("float64", values=["ordinary", "specials", "infinities", "extremes"]),
    model("float64", detect_negative=0, values=["ordinary", "specials", "infinities", "extremes"]),
    model("float64", detect_negative=1, values=["ordinary", "specials", "infinities", "extremes"]),
    model("float64", detect_positive=0, values=["ordinary", "specials", "infinities", "extremes"]),
    model("float64", detect_positive=1, values=["ordinary", "specials", "infinities", "extremes"]),
    model("float16", values=["ordinary", "specials", "infinities", "extremes"]),
    model("float16", detect_negative=0, values=["ordinary", "specials", "infinities", "extremes"]),
    model("float16", detect_negative=1, values=["ordinary", "specials", "infinities", "extremes"]),
    model("float16", detect_positive=0, values=["ordinary", "specials", "infinities", "extremes"]),
    model("float16", detect_positive=1, values=["ordinary", "specials", "infinities", "extremes"]),
    model("bfloat16", values=["ordinary", "specials", "infinities", "extremes"]),
    model("bfloat16", detect_negative=0, values=["ordinary", "specials", "infinities", "extremes"]),
    model("bfloat16", detect_negative=1, values=["ordinary", "specials", "infinities", "extremes"]),
    model("bfloat16", detect_positive=0, values=["ordinary", "specials", "infinities", "extremes"]),
    model("bfloat16", detect_positive=1, values=["ordinary", "specials", "infinities", "extremes"]),
    model("float32", detect_negative=0, detect_positive=0, values=["ordinary", "specials"]),
    model("float32", detect_negative=0, detect_positive=1, values=["ordinary", "specials"]),
    model("float32", detect_negative=1, detect_positive=0, values=["ordinary", "specials"]),
    model("float32", detect_negative=1, detect_positive=1, values=["ordinary", "specials"]),
    model("float32", X=(), values=["ordinary", "specials"]),
    model("float32", X=(1031,), values=["ordinary", "specials"]),
    model("float32", X=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", X=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", X=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", X=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", X=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", X=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["X"], values=["ordinary", "specials"]),
    model("float32", X=(), constant=["X"], values=["ordinary", "specials"]),
    model("float32", opset=21, values=["ordinary"]),
    model("float32", opset=22, values=["ordinary"]),
    model("float32", opset=23, values=["ordinary"]),
    model("float32", opset=24, values=["ordinary"]),
    model("float32", opset=25, values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
), ids=str)
def test_isinf_20(backend, case):
    backend.check(case)
