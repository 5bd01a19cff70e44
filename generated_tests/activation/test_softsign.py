"""Softsign: https://onnx.ai/onnx/operators/onnx__Softsign.html

Generated from specs/activation/Softsign.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

SOFTSIGN_1 = Operator(
    "Softsign",
    1,
    family="activation",
    opsets=(7, 21),
    accuracy="division",
    inputs={"input": "T"},
    outputs={"output": "T"},
    reference="activation.softsign",
    types=["T"],
)


@pytest.mark.parametrize("case", SOFTSIGN_1.scenario(input=(23, 29)).cases(
    model("float32", values=["ordinary", "specials.defined", "simple", "wide", "nan", "subnormals", "extremes", "neighbours", "ties"], advisory=["specials", "infinities"], smoke=True),
    model("float32", runs=2, values=["ordinary", "specials.defined"]),
    model("float64", values=["ordinary", "specials.defined", "simple", "wide", "nan", "subnormals", "extremes", "neighbours", "ties"], advisory=["specials", "infinities"]),
    model("float16", values=["ordinary", "specials.defined", "simple", "wide", "nan", "subnormals", "extremes", "neighbours", "ties"], advisory=["specials", "infinities"]),
    model("float32", input=(), values=["ordinary", "specials"]),
    model("float32", input=(1031,), values=["ordinary", "specials.defined"]),
    model("float32", input=(2, 3, 4), values=["ordinary", "specials.defined"]),
    model("float32", input=(2, 3, 37, 35), values=["ordinary", "specials.defined"]),
    model("float32", input=(2, 1, 3, 2, 2), values=["ordinary", "specials.defined"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials.defined"]),
    model("float32", input=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", input=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", input=(5, 3), symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", constant=["input"], runs=2, values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary", "specials.defined"]),
    model("float32", input=(), constant=["input"], values=["ordinary"], advisory=["specials"]),
    model("float32", opset=8, values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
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
    model("float16", constant=["input"], values=["ordinary"]),
    model("float32", input=(9, 67, 11, 13), values=["ordinary"]),
    model("float32", input=(67, 1031), values=["ordinary"]),
    model("float32", constant=["input"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["input"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["input"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["input"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["input"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
), ids=str)
def test_softsign_1(backend, case):
    backend.check(case)


SOFTSIGN_22 = Operator(
    "Softsign",
    22,
    family="activation",
    opsets=(22, 29),
    accuracy="division",
    inputs={"input": "T"},
    outputs={"output": "T"},
    reference="activation.softsign",
    types=["T"],
)


@pytest.mark.parametrize("case", SOFTSIGN_22.scenario(input=(23, 29)).cases(
    model("float32", values=["ordinary", "specials.defined", "simple", "wide", "nan", "subnormals", "extremes", "neighbours", "ties"], advisory=["specials", "infinities"], smoke=True),
    model("float64", values=["ordinary", "specials.defined", "simple", "wide", "nan", "subnormals", "extremes", "neighbours", "ties"], advisory=["specials", "infinities"]),
    model("float16", values=["ordinary", "specials.defined", "simple", "wide", "nan", "subnormals", "extremes", "neighbours", "ties"], advisory=["specials", "infinities"]),
    model("bfloat16", values=["ordinary", "specials.defined", "simple", "wide", "nan", "subnormals", "extremes", "neighbours", "ties"], advisory=["specials", "infinities"]),
    model("float32", input=(), values=["ordinary", "specials"]),
    model("float32", input=(1031,), values=["ordinary", "specials.defined"]),
    model("float32", input=(2, 3, 4), values=["ordinary", "specials.defined"]),
    model("float32", input=(2, 3, 37, 35), values=["ordinary", "specials.defined"]),
    model("float32", input=(2, 1, 3, 2, 2), values=["ordinary", "specials.defined"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials.defined"]),
    model("float32", input=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", input=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", input=(5, 3), symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", constant=["input"], values=["ordinary", "specials.defined"]),
    model("float32", input=(), constant=["input"], values=["ordinary"], advisory=["specials"]),
    model("float32", opset=23, values=["ordinary"]),
    model("float32", opset=24, values=["ordinary"]),
    model("float32", opset=25, values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
), ids=str)
def test_softsign_22(backend, case):
    backend.check(case)
