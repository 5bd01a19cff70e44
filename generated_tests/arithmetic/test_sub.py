"""Sub: https://onnx.ai/onnx/operators/onnx__Sub.html

Generated from specs/arithmetic/Sub.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

SUB_7 = Operator(
    "Sub",
    7,
    family="arithmetic",
    opsets=(7, 12),
    accuracy="arithmetic",
    inputs={"A": "T", "B": "T"},
    outputs={"C": "T"},
    reference="arithmetic.sub",
    types=["T"],
)


@pytest.mark.parametrize("case", SUB_7.scenario(A=(23, 29), B=(23, 29)).cases(
    model("float32", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties"], smoke=True),
    model("float64", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties"]),
    model("float16", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties"]),
    model("int32", values=["ordinary", "specials.defined", "simple", "wide", "extremes.defined", "neighbours", "ties"], advisory=["specials", "extremes"]),
    model("int64", values=["ordinary", "specials.defined", "simple", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["specials", "wide", "extremes"]),
    model("uint32", values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours.defined", "ties.defined"], advisory=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties"]),
    model("uint64", values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours.defined", "ties.defined"], advisory=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties"]),
    model("float32", A=(), B=(), values=["ordinary", "specials"]),
    model("float32", A=(1031,), B=(1031,), values=["ordinary", "specials"]),
    model("float32", A=(2, 3, 4), B=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", A=(2, 3, 37, 35), B=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", A=(2, 1, 3, 2, 2), B=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", A=(2, 1, 2, 3, 1, 2), B=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", A=(2, 0, 3), B=(2, 0, 3), values=["ordinary"]),
    model("float32", A=(), values=["ordinary", "specials"]),
    model("float32", A=(3,), B=(3, 3, 3), values=["ordinary", "specials"]),
    model("float32", B=(), values=["ordinary", "specials"]),
    model("float32", A=(3, 3, 3), B=(3,), values=["ordinary", "specials"]),
    model("float32", A=(2, 3, 4, 5), B=(3, 1, 1), values=["ordinary", "specials"]),
    model("float32", A=(0, 3), B=(1, 3), values=["ordinary", "specials"]),
    model("float32", A=(5, 1), B=(1, 19), values=["ordinary", "specials"]),
    model("float32", A=(1, 1, 1), B=(4,), values=["ordinary", "specials"]),
    model("float32", A=(2, 1, 3, 1, 2, 1), B=(2, 1, 2, 1, 3), values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", A=(25, 31), B=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", A=(21, 27), B=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", A=(5, 3), B=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["A"], values=["ordinary", "specials"]),
    model("float32", constant=["B"], values=["ordinary", "specials"]),
    model("float32", constant=["A", "B"], values=["ordinary", "specials"]),
    model("float32", A=0, values=["ordinary", "specials"]),
    model("float32", A=1, values=["ordinary", "specials"]),
    model("float32", B=0, values=["ordinary", "specials"]),
    model("float32", B=1, values=["ordinary", "specials"]),
    model("float32", B=2, values=["ordinary", "specials"]),
    model("float32", B=0.5, values=["ordinary", "specials"]),
    model("float32", B=-1, values=["ordinary", "specials"]),
    model("float32", A=(), B=(), constant=["A", "B"], values=["ordinary", "specials"]),
    model("int32", constant=["A", "B"], values=["ordinary", "specials.defined"]),
    model("int32", B=2, values=["ordinary", "specials.defined"]),
    model("int32", B=-1, values=["ordinary", "specials.defined"]),
    model("float32", opset=8, values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
    model("float32", opset=11, values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
), ids=str)
def test_sub_7(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SUB_7.scenario("integer_scalars", A=(23, 29), B=(23, 29)).cases(
    model("int64", A=(), values=["ordinary", "simple"]),
    model("int64", B=(), values=["ordinary", "simple"]),
), ids=str)
def test_sub_7_integer_scalars(backend, case):
    backend.check(case)


SUB_13 = Operator(
    "Sub",
    13,
    family="arithmetic",
    opsets=(13, 13),
    accuracy="arithmetic",
    inputs={"A": "T", "B": "T"},
    outputs={"C": "T"},
    reference="arithmetic.sub",
    types=["T"],
)


@pytest.mark.parametrize("case", SUB_13.scenario(A=(23, 29), B=(23, 29)).cases(
    model("float32", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties"], smoke=True),
    model("float64", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties"]),
    model("float16", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties"]),
    model("bfloat16", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties"]),
    model("int32", values=["ordinary", "specials.defined", "simple", "wide", "extremes.defined", "neighbours", "ties"], advisory=["specials", "extremes"]),
    model("int64", values=["ordinary", "specials.defined", "simple", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["specials", "wide", "extremes"]),
    model("uint32", values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours.defined", "ties.defined"], advisory=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties"]),
    model("uint64", values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours.defined", "ties.defined"], advisory=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties"]),
    model("float32", A=(), B=(), values=["ordinary", "specials"]),
    model("float32", A=(1031,), B=(1031,), values=["ordinary", "specials"]),
    model("float32", A=(2, 3, 4), B=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", A=(2, 3, 37, 35), B=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", A=(2, 1, 3, 2, 2), B=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", A=(2, 1, 2, 3, 1, 2), B=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", A=(2, 0, 3), B=(2, 0, 3), values=["ordinary"]),
    model("float32", A=(), values=["ordinary", "specials"]),
    model("float32", A=(3,), B=(3, 3, 3), values=["ordinary", "specials"]),
    model("float32", B=(), values=["ordinary", "specials"]),
    model("float32", A=(3, 3, 3), B=(3,), values=["ordinary", "specials"]),
    model("float32", A=(2, 3, 4, 5), B=(3, 1, 1), values=["ordinary", "specials"]),
    model("float32", A=(0, 3), B=(1, 3), values=["ordinary", "specials"]),
    model("float32", A=(5, 1), B=(1, 19), values=["ordinary", "specials"]),
    model("float32", A=(1, 1, 1), B=(4,), values=["ordinary", "specials"]),
    model("float32", A=(2, 1, 3, 1, 2, 1), B=(2, 1, 2, 1, 3), values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", A=(25, 31), B=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", A=(21, 27), B=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", A=(5, 3), B=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["A"], values=["ordinary", "specials"]),
    model("float32", constant=["B"], values=["ordinary", "specials"]),
    model("float32", constant=["A", "B"], values=["ordinary", "specials"]),
    model("float32", A=0, values=["ordinary", "specials"]),
    model("float32", A=1, values=["ordinary", "specials"]),
    model("float32", B=0, values=["ordinary", "specials"]),
    model("float32", B=1, values=["ordinary", "specials"]),
    model("float32", B=2, values=["ordinary", "specials"]),
    model("float32", B=0.5, values=["ordinary", "specials"]),
    model("float32", B=-1, values=["ordinary", "specials"]),
    model("float32", A=(), B=(), constant=["A", "B"], values=["ordinary", "specials"]),
    model("int32", constant=["A", "B"], values=["ordinary", "specials.defined"]),
    model("int32", B=2, values=["ordinary", "specials.defined"]),
    model("int32", B=-1, values=["ordinary", "specials.defined"]),
), ids=str)
def test_sub_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SUB_13.scenario("integer_scalars", A=(23, 29), B=(23, 29)).cases(
    model("int64", A=(), values=["ordinary", "simple"]),
    model("int64", B=(), values=["ordinary", "simple"]),
), ids=str)
def test_sub_13_integer_scalars(backend, case):
    backend.check(case)


SUB_14 = Operator(
    "Sub",
    14,
    family="arithmetic",
    opsets=(14, 29),
    accuracy="arithmetic",
    inputs={"A": "T", "B": "T"},
    outputs={"C": "T"},
    reference="arithmetic.sub",
    types=["T"],
)


@pytest.mark.parametrize("case", SUB_14.scenario(A=(23, 29), B=(23, 29)).cases(
    model("float32", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties"], smoke=True),
    model("float32", runs=2, values=["ordinary", "specials"]),
    model("float64", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties"]),
    model("float16", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties"]),
    model("bfloat16", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties"]),
    model("int32", values=["ordinary", "specials.defined", "simple", "wide", "extremes.defined", "neighbours", "ties"], advisory=["specials", "extremes"]),
    model("int64", values=["ordinary", "specials.defined", "simple", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["specials", "wide", "extremes"]),
    model("uint32", values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours.defined", "ties.defined"], advisory=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties"]),
    model("uint64", values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours.defined", "ties.defined"], advisory=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties"]),
    model("int8", values=["ordinary", "specials.defined", "simple", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["specials", "wide", "extremes"]),
    model("uint8", values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours.defined", "ties.defined"], advisory=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties"]),
    model("int16", values=["ordinary", "specials.defined", "simple", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["specials", "wide", "extremes"]),
    model("uint16", values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours.defined", "ties.defined"], advisory=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties"]),
    model("float32", A=(), B=(), values=["ordinary", "specials"]),
    model("float32", A=(1031,), B=(1031,), values=["ordinary", "specials"]),
    model("float32", A=(2, 3, 4), B=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", A=(2, 3, 37, 35), B=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", A=(2, 1, 3, 2, 2), B=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", A=(2, 1, 2, 3, 1, 2), B=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", A=(2, 0, 3), B=(2, 0, 3), values=["ordinary"]),
    model("float32", A=(), values=["ordinary", "specials"]),
    model("float32", A=(3,), B=(3, 3, 3), values=["ordinary", "specials"]),
    model("float32", B=(), values=["ordinary", "specials"]),
    model("float32", A=(3, 3, 3), B=(3,), values=["ordinary", "specials"]),
    model("float32", A=(2, 3, 4, 5), B=(3, 1, 1), values=["ordinary", "specials"]),
    model("float32", A=(0, 3), B=(1, 3), values=["ordinary", "specials"]),
    model("float32", A=(5, 1), B=(1, 19), values=["ordinary", "specials"]),
    model("float32", A=(1, 1, 1), B=(4,), values=["ordinary", "specials"]),
    model("float32", A=(2, 1, 3, 1, 2, 1), B=(2, 1, 2, 1, 3), values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", A=(25, 31), B=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", A=(21, 27), B=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", A=(5, 3), B=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["A"], runs=2, values=["ordinary"]),
    model("float32", constant=["A"], values=["ordinary", "specials"]),
    model("float32", constant=["B"], values=["ordinary", "specials"]),
    model("float32", constant=["A", "B"], values=["ordinary", "specials"]),
    model("float32", A=0, values=["ordinary", "specials"]),
    model("float32", A=1, values=["ordinary", "specials"]),
    model("float32", B=0, values=["ordinary", "specials"]),
    model("float32", B=1, values=["ordinary", "specials"]),
    model("float32", B=2, values=["ordinary", "specials"]),
    model("float32", B=0.5, values=["ordinary", "specials"]),
    model("float32", B=-1, values=["ordinary", "specials"]),
    model("float32", A=(), B=(), constant=["A", "B"], values=["ordinary", "specials"]),
    model("int32", constant=["A", "B"], values=["ordinary", "specials.defined"]),
    model("int32", B=2, values=["ordinary", "specials.defined"]),
    model("int32", B=-1, values=["ordinary", "specials.defined"]),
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
    model("float16", constant=["B"], values=["ordinary"]),
    model("float16", A=(2, 3, 4, 5), B=(3, 1, 1), values=["ordinary", "specials"]),
    model("float16", A=(5, 1), B=(1, 19), values=["ordinary", "specials"]),
    model("float16", B=0.5, values=["ordinary", "specials"]),
    model("float32", A=(9, 67, 11, 13), B=(9, 67, 11, 13), values=["ordinary"]),
    model("float32", A=(67, 1031), B=(1031,), values=["ordinary"]),
    model("float32", constant=["B"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["B"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["B"], spelling="typed_fields", values=["ordinary"]),
    model("int32", constant=["B"], spelling="typed_fields", values=["ordinary"]),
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
    model("float32", A=(23, 28), symbolic="all", values=["invalid"], broken_rule="the shapes broadcast", output_ranks={"C": 2}),
), ids=str)
def test_sub_14(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SUB_14.scenario("integer_scalars", A=(23, 29), B=(23, 29)).cases(
    model("int64", A=(), values=["ordinary", "simple"]),
    model("int64", B=(), values=["ordinary", "simple"]),
), ids=str)
def test_sub_14_integer_scalars(backend, case):
    backend.check(case)
