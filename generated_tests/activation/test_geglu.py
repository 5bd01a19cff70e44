"""GeGLU: https://onnx.ai/onnx/operators/onnx__GeGLU.html

Generated from specs/activation/GeGLU.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

GEGLU_29 = Operator(
    "GeGLU",
    29,
    family="activation",
    opsets=(29, 29),
    accuracy="transcendental",
    inputs={"A": "T", "B": "T"},
    outputs={"Y": "T"},
    reference="activation.geglu",
    types=["T"],
    attributes={"approximate": "string"},
    defaults={"approximate": "none"},
)


@pytest.mark.parametrize("case", GEGLU_29.scenario(A=(23, 29), B=(23, 29)).cases(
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
    model("float32", A=(), B=(), values=["ordinary", "specials"]),
    model("float32", A=(1031,), B=(1031,), values=["ordinary", "specials.defined"]),
    model("float32", A=(2, 3, 4), B=(2, 3, 4), values=["ordinary", "specials.defined"]),
    model("float32", A=(2, 3, 37, 35), B=(2, 3, 37, 35), values=["ordinary", "specials.defined"]),
    model("float32", A=(2, 1, 3, 2, 2), B=(2, 1, 3, 2, 2), values=["ordinary", "specials.defined"]),
    model("float32", A=(2, 1, 2, 3, 1, 2), B=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials.defined"]),
    model("float32", A=(2, 0, 3), B=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", A=(25, 31), B=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", A=(21, 27), B=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", A=(5, 3), B=(5, 3), symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", constant=["A"], runs=2, values=["ordinary"]),
    model("float32", constant=["A"], values=["ordinary", "specials.defined"]),
    model("float32", constant=["B"], values=["ordinary", "specials.defined"]),
    model("float32", constant=["A", "B"], values=["ordinary", "specials.defined"]),
    model("float32", A=(), B=(), constant=["A", "B"], values=["ordinary"], advisory=["specials"]),
    model("float16", constant=["B"], values=["ordinary"]),
    model("float32", A=(9, 67, 11, 13), B=(9, 67, 11, 13), values=["ordinary"]),
    model("float32", A=(67, 1031), B=(67, 1031), values=["ordinary"]),
    model("float32", constant=["B"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["B"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["B"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["B"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="same_input", values=["ordinary"]),
    model("float32", constant=["A", "B"], spelling="same_initializer", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["B"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", approximate="no_such_value", values=["invalid"], broken_rule="approximate is none or tanh", output_ranks={"Y": 2}),
    model("float32", A=(23, 28), symbolic="all", values=["invalid"], broken_rule="all the inputs have one shape", output_ranks={"Y": 2}),
), ids=str)
def test_geglu_29(backend, case):
    backend.check(case)
