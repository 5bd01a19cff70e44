"""Neg: https://onnx.ai/onnx/operators/onnx__Neg.html

Generated from specs/arithmetic/Neg.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

NEG_6 = Operator(
    "Neg",
    6,
    family="arithmetic",
    opsets=(7, 12),
    accuracy="exact",
    inputs={"X": "T"},
    outputs={"Y": "T"},
    reference="arithmetic.neg",
    types=["T"],
)


@pytest.mark.parametrize("case", NEG_6.scenario(X=(23, 29)).cases(
    model("float32", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties"], smoke=True),
    model("float64", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties"]),
    model("float16", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties"]),
    model("int32", values=["ordinary", "specials.defined", "simple", "wide", "extremes.defined", "neighbours", "ties"], advisory=["specials", "extremes"]),
    model("int64", values=["ordinary", "specials.defined", "simple", "wide", "extremes.defined", "neighbours", "ties"], advisory=["specials", "extremes"]),
    model("int8", values=["ordinary", "specials.defined", "simple", "wide", "extremes.defined", "neighbours", "ties"], advisory=["specials", "extremes"]),
    model("int16", values=["ordinary", "specials.defined", "simple", "wide", "extremes.defined", "neighbours", "ties"], advisory=["specials", "extremes"]),
    model("float32", X=(), values=["ordinary", "specials"]),
    model("float32", X=(1031,), values=["ordinary", "specials"]),
    model("float32", X=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", X=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", X=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", X=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", X=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", X=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", X=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", X=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["X"], values=["ordinary", "specials"]),
    model("float32", X=(), constant=["X"], values=["ordinary", "specials"]),
    model("int32", constant=["X"], values=["ordinary", "specials.defined"]),
    model("float32", opset=8, values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
    model("float32", opset=11, values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
), ids=str)
def test_neg_6(backend, case):
    backend.check(case)


NEG_13 = Operator(
    "Neg",
    13,
    family="arithmetic",
    opsets=(13, 29),
    accuracy="exact",
    inputs={"X": "T"},
    outputs={"Y": "T"},
    reference="arithmetic.neg",
    types=["T"],
)


@pytest.mark.parametrize("case", NEG_13.scenario(X=(23, 29)).cases(
    model("float32", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties"], smoke=True),
    model("float32", runs=2, values=["ordinary", "specials"]),
    model("float64", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties"]),
    model("float16", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties"]),
    model("bfloat16", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties"]),
    model("int32", values=["ordinary", "specials.defined", "simple", "wide", "extremes.defined", "neighbours", "ties"], advisory=["specials", "extremes"]),
    model("int64", values=["ordinary", "specials.defined", "simple", "wide", "extremes.defined", "neighbours", "ties"], advisory=["specials", "extremes"]),
    model("int8", values=["ordinary", "specials.defined", "simple", "wide", "extremes.defined", "neighbours", "ties"], advisory=["specials", "extremes"]),
    model("int16", values=["ordinary", "specials.defined", "simple", "wide", "extremes.defined", "neighbours", "ties"], advisory=["specials", "extremes"]),
    model("float32", X=(), values=["ordinary", "specials"]),
    model("float32", X=(1031,), values=["ordinary", "specials"]),
    model("float32", X=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", X=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", X=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", X=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", X=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", X=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", X=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", X=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["X"], runs=2, values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary", "specials"]),
    model("float32", X=(), constant=["X"], values=["ordinary", "specials"]),
    model("int32", constant=["X"], values=["ordinary", "specials.defined"]),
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
    model("float16", constant=["X"], values=["ordinary"]),
    model("float32", X=(9, 67, 11, 13), values=["ordinary"]),
    model("float32", X=(67, 1031), values=["ordinary"]),
    model("float32", constant=["X"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["X"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["X"], spelling="typed_fields", values=["ordinary"]),
    model("int32", constant=["X"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["X"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["X"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
), ids=str)
def test_neg_13(backend, case):
    backend.check(case)
