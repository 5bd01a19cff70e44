"""Gelu: https://onnx.ai/onnx/operators/onnx__Gelu.html

Generated from specs/activation/Gelu.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

GELU_20 = Operator(
    "Gelu",
    20,
    family="activation",
    opsets=(20, 29),
    accuracy="transcendental",
    inputs={"X": "T"},
    outputs={"Y": "T"},
    reference="activation.gelu",
    types=["T"],
    attributes={"approximate": "string"},
    defaults={"approximate": "none"},
)


@pytest.mark.parametrize("case", GELU_20.scenario(X=(23, 29)).cases(
    model("float32", values=["ordinary", "specials.defined", "simple", "wide", "infinities.defined", "nan", "subnormals", "extremes", "neighbours", "ties"], advisory=["specials", "infinities"], smoke=True),
    model("float32", runs=2, values=["ordinary", "specials.defined"]),
    model("float32", approximate="none", values=["ordinary", "specials.defined", "simple", "wide", "infinities.defined", "nan", "subnormals", "extremes", "neighbours", "ties"], advisory=["specials", "infinities"]),
    model("float32", approximate="tanh", values=["ordinary", "specials.defined", "simple", "wide", "infinities.defined", "nan", "subnormals", "extremes", "neighbours", "ties"], advisory=["specials", "infinities"]),
    model("float64", values=["ordinary", "specials.defined", "simple", "wide", "infinities.defined", "nan", "subnormals", "extremes", "neighbours", "ties"], advisory=["specials", "infinities"]),
    model("float64", approximate="none", values=["ordinary", "specials.defined", "simple", "wide", "infinities.defined", "nan", "subnormals", "extremes", "neighbours", "ties"], advisory=["specials", "infinities"]),
    model("float64", approximate="tanh", values=["ordinary", "specials.defined", "simple", "wide", "infinities.defined", "nan", "subnormals", "extremes", "neighbours", "ties"], advisory=["specials", "infinities"]),
    model("float16", values=["ordinary", "specials.defined", "simple", "wide", "infinities.defined", "nan", "subnormals", "extremes", "neighbours", "ties"], advisory=["specials", "infinities"]),
    model("float16", approximate="none", values=["ordinary", "specials.defined", "simple", "wide", "infinities.defined", "nan", "subnormals", "extremes", "neighbours", "ties"], advisory=["specials", "infinities"]),
    model("float16", approximate="tanh", values=["ordinary", "specials.defined", "simple", "wide", "infinities.defined", "nan", "subnormals", "extremes", "neighbours", "ties"], advisory=["specials", "infinities"]),
    model("bfloat16", values=["ordinary", "specials.defined", "simple", "wide", "infinities.defined", "nan", "subnormals", "extremes", "neighbours", "ties"], advisory=["specials", "infinities"]),
    model("bfloat16", approximate="none", values=["ordinary", "specials.defined", "simple", "wide", "infinities.defined", "nan", "subnormals", "extremes", "neighbours", "ties"], advisory=["specials", "infinities"]),
    model("bfloat16", approximate="tanh", values=["ordinary", "specials.defined", "simple", "wide", "infinities.defined", "nan", "subnormals", "extremes", "neighbours", "ties"], advisory=["specials", "infinities"]),
    model("float32", X=(), values=["ordinary", "specials"]),
    model("float32", X=(1031,), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 3, 4), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 3, 37, 35), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 1, 3, 2, 2), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", X=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", X=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", X=(5, 3), symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", constant=["X"], runs=2, values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary", "specials.defined"]),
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
    model("float16", constant=["X"], values=["ordinary"]),
    model("float32", X=(9, 67, 11, 13), values=["ordinary"]),
    model("float32", X=(67, 1031), values=["ordinary"]),
    model("float32", constant=["X"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["X"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["X"], spelling="typed_fields", values=["ordinary"]),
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
    model("float32", approximate="no_such_value", values=["invalid"], broken_rule="approximate is none or tanh", output_ranks={"Y": 2}),
), ids=str)
def test_gelu_20(backend, case):
    backend.check(case)
