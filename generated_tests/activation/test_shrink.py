"""Shrink: https://onnx.ai/onnx/operators/onnx__Shrink.html

Generated from specs/activation/Shrink.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

SHRINK_9 = Operator(
    "Shrink",
    9,
    family="activation",
    opsets=(9, 29),
    accuracy="arithmetic",
    inputs={"input": "T"},
    outputs={"output": "T"},
    reference="activation.shrink",
    types=["T"],
    attributes={"bias": "float", "lambd": "float"},
    defaults={"bias": 0.0, "lambd": 0.5},
)


@pytest.mark.parametrize("case", SHRINK_9.scenario(input=tensor((23, 29), edges=[-2, -0.5, 0.5, 2])).cases(
    model("float32", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"], smoke=True),
    model("float32", lambd=2, values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("float32", bias=1, values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("float64", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("float64", lambd=2, values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("float64", bias=1, values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("float16", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("float16", lambd=2, values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("float16", bias=1, values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("int32", values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("int32", lambd=2, values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("int32", bias=1, values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("int64", values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("int64", lambd=2, values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("int64", bias=1, values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("uint32", values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("uint32", lambd=2, values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("uint32", bias=1, values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("uint64", values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("uint64", lambd=2, values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("uint64", bias=1, values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("int8", values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("int8", lambd=2, values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("int8", bias=1, values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("uint8", values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("uint8", lambd=2, values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("uint8", bias=1, values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("int16", values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("int16", lambd=2, values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("int16", bias=1, values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("uint16", values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("uint16", lambd=2, values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("uint16", bias=1, values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("float32", lambd=2, bias=1, values=["ordinary", "specials"]),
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
    model("int32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", opset=10, values=["ordinary"]),
    model("float32", opset=11, values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
    model("float32", opset=13, values=["ordinary"]),
    model("float32", opset=14, values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
    model("float32", opset=16, values=["ordinary"]),
    model("float32", opset=17, values=["ordinary"]),
    model("float32", opset=18, values=["ordinary"]),
    model("float32", opset=19, values=["ordinary"]),
    model("float32", opset=20, values=["ordinary"]),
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
def test_shrink_9(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SHRINK_9.scenario("fractions", input=tensor((23, 29), edges=[-2, -0.5, 0.5, 2])).cases(
    model("float32", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("float32", lambd=0, values=["ordinary", "specials"]),
    model("float32", lambd=1.5, values=["ordinary", "specials"]),
    model("float32", bias=1.5, values=["ordinary", "specials"]),
    model("float32", bias=-0.25, values=["ordinary", "specials"]),
    model("float32", lambd=0, bias=1.5, values=["ordinary", "specials"]),
    model("float32", lambd=0, bias=-0.25, values=["ordinary", "specials"]),
    model("float32", lambd=1.5, bias=1.5, values=["ordinary", "specials"]),
    model("float32", lambd=1.5, bias=-0.25, values=["ordinary", "specials"]),
), ids=str)
def test_shrink_9_fractions(backend, case):
    backend.check(case)
