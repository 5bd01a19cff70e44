"""LessOrEqual: https://onnx.ai/onnx/operators/onnx__LessOrEqual.html

Generated from specs/logical/LessOrEqual.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

LESSOREQUAL_12 = Operator(
    "LessOrEqual",
    12,
    family="logical",
    opsets=(12, 15),
    accuracy="exact",
    inputs={"A": "T", "B": "T"},
    outputs={"C": "bool"},
    reference="numpy.less_equal",
    types=["T"],
)


@pytest.mark.parametrize("case", LESSOREQUAL_12.scenario(A=(23, 29), B=(23, 29)).cases(
    model("float32", values=["ordinary", "specials", "simple", "infinities", "nan", "subnormals", "extremes", "neighbours"], smoke=True),
    model("float64", values=["ordinary", "specials", "simple", "infinities", "nan", "subnormals", "extremes", "neighbours"]),
    model("float16", values=["ordinary", "specials", "simple", "infinities", "nan", "subnormals", "extremes", "neighbours"]),
    model("int32", values=["ordinary", "specials", "simple", "extremes", "neighbours"]),
    model("int64", values=["ordinary", "specials", "simple", "extremes", "neighbours"]),
    model("uint32", values=["ordinary", "specials", "simple", "extremes", "neighbours"]),
    model("uint64", values=["ordinary", "specials", "simple", "extremes", "neighbours"]),
    model("int8", values=["ordinary", "specials", "simple", "extremes", "neighbours"]),
    model("uint8", values=["ordinary", "specials", "simple", "extremes", "neighbours"]),
    model("int16", values=["ordinary", "specials", "simple", "extremes", "neighbours"]),
    model("uint16", values=["ordinary", "specials", "simple", "extremes", "neighbours"]),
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
    model("int32", constant=["A", "B"], values=["ordinary", "specials"]),
    model("int32", B=2, values=["ordinary", "specials"]),
    model("int32", B=-1, values=["ordinary", "specials"]),
    model("float32", opset=13, values=["ordinary"]),
    model("float32", opset=14, values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
), ids=str)
def test_lessorequal_12(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LESSOREQUAL_12.scenario("integer_scalars", A=(23, 29), B=(23, 29)).cases(
    model("int64", A=(), values=["ordinary", "simple"]),
    model("int64", B=(), values=["ordinary", "simple"]),
), ids=str)
def test_lessorequal_12_integer_scalars(backend, case):
    backend.check(case)


LESSOREQUAL_16 = Operator(
    "LessOrEqual",
    16,
    family="logical",
    opsets=(16, 29),
    accuracy="exact",
    inputs={"A": "T", "B": "T"},
    outputs={"C": "bool"},
    reference="numpy.less_equal",
    types=["T"],
)


@pytest.mark.parametrize("case", LESSOREQUAL_16.scenario(A=(23, 29), B=(23, 29)).cases(
    model("float32", values=["ordinary", "specials", "simple", "infinities", "nan", "subnormals", "extremes", "neighbours"], smoke=True),
    model("float32", runs=2, values=["ordinary", "specials"]),
    model("float64", values=["ordinary", "specials", "simple", "infinities", "nan", "subnormals", "extremes", "neighbours"]),
    model("float16", values=["ordinary", "specials", "simple", "infinities", "nan", "subnormals", "extremes", "neighbours"]),
    model("bfloat16", values=["ordinary", "specials", "simple", "infinities", "nan", "subnormals", "extremes", "neighbours"]),
    model("int32", values=["ordinary", "specials", "simple", "extremes", "neighbours"]),
    model("int64", values=["ordinary", "specials", "simple", "extremes", "neighbours"]),
    model("uint32", values=["ordinary", "specials", "simple", "extremes", "neighbours"]),
    model("uint64", values=["ordinary", "specials", "simple", "extremes", "neighbours"]),
    model("int8", values=["ordinary", "specials", "simple", "extremes", "neighbours"]),
    model("uint8", values=["ordinary", "specials", "simple", "extremes", "neighbours"]),
    model("int16", values=["ordinary", "specials", "simple", "extremes", "neighbours"]),
    model("uint16", values=["ordinary", "specials", "simple", "extremes", "neighbours"]),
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
    model("int32", constant=["A", "B"], values=["ordinary", "specials"]),
    model("int32", B=2, values=["ordinary", "specials"]),
    model("int32", B=-1, values=["ordinary", "specials"]),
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
def test_lessorequal_16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LESSOREQUAL_16.scenario("integer_scalars", A=(23, 29), B=(23, 29)).cases(
    model("int64", A=(), values=["ordinary", "simple"]),
    model("int64", B=(), values=["ordinary", "simple"]),
), ids=str)
def test_lessorequal_16_integer_scalars(backend, case):
    backend.check(case)
