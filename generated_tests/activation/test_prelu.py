"""PRelu: https://onnx.ai/onnx/operators/onnx__PRelu.html

Generated from specs/activation/PRelu.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PRELU_7 = Operator(
    "PRelu",
    7,
    family="activation",
    opsets=(7, 8),
    accuracy="arithmetic",
    inputs={"X": "T", "slope": "T"},
    outputs={"Y": "T"},
    reference="activation.prelu_without_body",
    types=["T"],
)


@pytest.mark.parametrize("case", PRELU_7.scenario(X=(23, 29), slope=(23, 29)).cases(
    model("float32", values=["ordinary", "specials.defined", "simple", "wide", "infinities.defined", "nan.defined", "subnormals", "extremes", "neighbours", "ties"], advisory=["specials", "infinities", "nan"], smoke=True),
    model("float64", values=["ordinary", "specials.defined", "simple", "wide", "infinities.defined", "nan.defined", "subnormals", "extremes", "neighbours", "ties"], advisory=["specials", "infinities", "nan"]),
    model("float16", values=["ordinary", "specials.defined", "simple", "wide", "infinities.defined", "nan.defined", "subnormals", "extremes", "neighbours", "ties"], advisory=["specials", "infinities", "nan"]),
    model("float32", X=(), slope=(), values=["ordinary", "specials"]),
    model("float32", X=(1031,), slope=(1031,), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 3, 4), slope=(2, 3, 4), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 3, 37, 35), slope=(2, 3, 37, 35), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 1, 3, 2, 2), slope=(2, 1, 3, 2, 2), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 1, 2, 3, 1, 2), slope=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 0, 3), slope=(2, 0, 3), values=["ordinary"]),
    model("float32", slope=(), values=["ordinary", "specials.defined"]),
    model("float32", X=(3, 3, 3), slope=(3,), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 3, 4, 5), slope=(3, 1, 1), values=["ordinary", "specials.defined"]),
    model("float32", X=(0, 3), slope=(1, 3), values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", X=(5, 3), slope=(5, 3), symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", constant=["X"], values=["ordinary", "specials.defined"]),
    model("float32", constant=["slope"], values=["ordinary", "specials.defined"]),
    model("float32", constant=["X", "slope"], values=["ordinary", "specials.defined"]),
    model("float32", slope=0, values=["ordinary", "specials.defined"]),
    model("float32", slope=1, values=["ordinary", "specials.defined"]),
    model("float32", slope=2, values=["ordinary", "specials.defined"]),
    model("float32", slope=0.5, values=["ordinary", "specials.defined"]),
    model("float32", slope=-1, values=["ordinary", "specials.defined"]),
    model("float32", X=(), slope=(), constant=["X", "slope"], values=["ordinary"], advisory=["specials"]),
    model("float32", opset=8, values=["ordinary"]),
), ids=str)
def test_prelu_7(backend, case):
    backend.check(case)


PRELU_9 = Operator(
    "PRelu",
    9,
    family="activation",
    opsets=(9, 15),
    accuracy="arithmetic",
    inputs={"X": "T", "slope": "T"},
    outputs={"Y": "T"},
    reference="activation.prelu_without_body",
    types=["T"],
)


@pytest.mark.parametrize("case", PRELU_9.scenario(X=(23, 29), slope=(23, 29)).cases(
    model("float32", values=["ordinary", "specials.defined", "simple", "wide", "infinities.defined", "nan.defined", "subnormals", "extremes", "neighbours", "ties"], advisory=["specials", "infinities", "nan"], smoke=True),
    model("float64", values=["ordinary", "specials.defined", "simple", "wide", "infinities.defined", "nan.defined", "subnormals", "extremes", "neighbours", "ties"], advisory=["specials", "infinities", "nan"]),
    model("float16", values=["ordinary", "specials.defined", "simple", "wide", "infinities.defined", "nan.defined", "subnormals", "extremes", "neighbours", "ties"], advisory=["specials", "infinities", "nan"]),
    model("int32", values=["ordinary", "specials.defined", "simple", "wide.defined", "extremes.defined", "neighbours.defined", "ties"], advisory=["specials", "wide", "extremes", "neighbours"]),
    model("int64", values=["ordinary", "specials.defined", "simple", "wide.defined", "extremes.defined", "neighbours.defined", "ties"], advisory=["specials", "wide", "extremes", "neighbours"]),
    model("uint32", values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties"]),
    model("uint64", values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties"]),
    model("float32", X=(), slope=(), values=["ordinary", "specials"]),
    model("float32", X=(1031,), slope=(1031,), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 3, 4), slope=(2, 3, 4), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 3, 37, 35), slope=(2, 3, 37, 35), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 1, 3, 2, 2), slope=(2, 1, 3, 2, 2), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 1, 2, 3, 1, 2), slope=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 0, 3), slope=(2, 0, 3), values=["ordinary"]),
    model("float32", slope=(), values=["ordinary", "specials.defined"]),
    model("float32", X=(3, 3, 3), slope=(3,), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 3, 4, 5), slope=(3, 1, 1), values=["ordinary", "specials.defined"]),
    model("float32", X=(0, 3), slope=(1, 3), values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", X=(5, 3), slope=(5, 3), symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", constant=["X"], values=["ordinary", "specials.defined"]),
    model("float32", constant=["slope"], values=["ordinary", "specials.defined"]),
    model("float32", constant=["X", "slope"], values=["ordinary", "specials.defined"]),
    model("float32", slope=0, values=["ordinary", "specials.defined"]),
    model("float32", slope=1, values=["ordinary", "specials.defined"]),
    model("float32", slope=2, values=["ordinary", "specials.defined"]),
    model("float32", slope=0.5, values=["ordinary", "specials.defined"]),
    model("float32", slope=-1, values=["ordinary", "specials.defined"]),
    model("float32", X=(), slope=(), constant=["X", "slope"], values=["ordinary"], advisory=["specials"]),
    model("int32", constant=["X", "slope"], values=["ordinary", "specials.defined"]),
    model("int32", slope=2, values=["ordinary", "specials.defined"]),
    model("int32", slope=-1, values=["ordinary", "specials.defined"]),
    model("float32", opset=10, values=["ordinary"]),
    model("float32", opset=11, values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
    model("float32", opset=13, values=["ordinary"]),
    model("float32", opset=14, values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
), ids=str)
def test_prelu_9(backend, case):
    backend.check(case)


PRELU_16 = Operator(
    "PRelu",
    16,
    family="activation",
    opsets=(16, 29),
    accuracy="arithmetic",
    inputs={"X": "T", "slope": "T"},
    outputs={"Y": "T"},
    reference="activation.prelu",
    types=["T"],
)


@pytest.mark.parametrize("case", PRELU_16.scenario(X=(23, 29), slope=(23, 29)).cases(
    model("float32", values=["ordinary", "specials.defined", "simple", "wide", "infinities.defined", "nan", "subnormals", "extremes", "neighbours", "ties"], advisory=["specials", "infinities"], smoke=True),
    model("float64", values=["ordinary", "specials.defined", "simple", "wide", "infinities.defined", "nan", "subnormals", "extremes", "neighbours", "ties"], advisory=["specials", "infinities"]),
    model("float16", values=["ordinary", "specials.defined", "simple", "wide", "infinities.defined", "nan", "subnormals", "extremes", "neighbours", "ties"], advisory=["specials", "infinities"]),
    model("bfloat16", values=["ordinary", "specials.defined", "simple", "wide", "infinities.defined", "nan", "subnormals", "extremes", "neighbours", "ties"], advisory=["specials", "infinities"]),
    model("int32", values=["ordinary", "specials.defined", "simple", "wide.defined", "extremes.defined", "neighbours.defined", "ties"], advisory=["specials", "wide", "extremes", "neighbours"]),
    model("int64", values=["ordinary", "specials.defined", "simple", "wide.defined", "extremes.defined", "neighbours.defined", "ties"], advisory=["specials", "wide", "extremes", "neighbours"]),
    model("uint32", values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties"]),
    model("uint64", values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties"]),
    model("float32", X=(), slope=(), values=["ordinary", "specials"]),
    model("float32", X=(1031,), slope=(1031,), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 3, 4), slope=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", X=(2, 3, 37, 35), slope=(2, 3, 37, 35), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 1, 3, 2, 2), slope=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", X=(2, 1, 2, 3, 1, 2), slope=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 0, 3), slope=(2, 0, 3), values=["ordinary"]),
    model("float32", slope=(), values=["ordinary", "specials"]),
    model("float32", X=(3, 3, 3), slope=(3,), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 3, 4, 5), slope=(3, 1, 1), values=["ordinary", "specials"]),
    model("float32", X=(0, 3), slope=(1, 3), values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", X=(5, 3), slope=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["X"], values=["ordinary", "specials.defined"]),
    model("float32", constant=["slope"], values=["ordinary", "specials.defined"]),
    model("float32", constant=["X", "slope"], values=["ordinary", "specials.defined"]),
    model("float32", slope=0, values=["ordinary", "specials.defined"]),
    model("float32", slope=1, values=["ordinary", "specials"]),
    model("float32", slope=2, values=["ordinary", "specials"]),
    model("float32", slope=0.5, values=["ordinary", "specials"]),
    model("float32", slope=-1, values=["ordinary", "specials"]),
    model("float32", X=(), slope=(), constant=["X", "slope"], values=["ordinary", "specials"]),
    model("int32", constant=["X", "slope"], values=["ordinary", "specials.defined"]),
    model("int32", slope=2, values=["ordinary", "specials.defined"]),
    model("int32", slope=-1, values=["ordinary", "specials.defined"]),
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
def test_prelu_16(backend, case):
    backend.check(case)
