"""Mod: https://onnx.ai/onnx/operators/onnx__Mod.html

Generated from specs/arithmetic/Mod.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

MOD_10 = Operator(
    "Mod",
    10,
    family="arithmetic",
    opsets=(10, 12),
    accuracy="arithmetic",
    inputs={"A": "T", "B": "T"},
    outputs={"C": "T"},
    reference="arithmetic.mod_10",
    types=["T"],
    attributes={"fmod": "int"},
    defaults={"fmod": 0},
)


@pytest.mark.parametrize("case", MOD_10.scenario(A=(23, 29), B=(23, 29)).cases(
    model("float32", fmod=1, values=["ordinary", "specials.defined", "simple.defined", "wide", "infinities.defined", "nan.defined", "subnormals.defined", "extremes.defined", "neighbours", "ties"], advisory=["specials", "simple", "infinities", "nan", "subnormals", "extremes"], smoke=True),
    model("float64", fmod=1, values=["ordinary", "specials.defined", "simple.defined", "wide", "infinities.defined", "nan.defined", "subnormals.defined", "extremes.defined", "neighbours", "ties"], advisory=["specials", "simple", "infinities", "nan", "subnormals", "extremes"]),
    model("float16", fmod=1, values=["ordinary", "specials.defined", "simple.defined", "wide", "infinities.defined", "nan.defined", "subnormals.defined", "extremes.defined", "neighbours", "ties"], advisory=["specials", "simple", "infinities", "nan", "subnormals", "extremes"]),
    model("int32", values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("int32", fmod=0, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("int32", fmod=1, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("int64", values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("int64", fmod=0, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("int64", fmod=1, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("uint32", values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("uint32", fmod=0, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("uint32", fmod=1, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("uint64", values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("uint64", fmod=0, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("uint64", fmod=1, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("int8", values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("int8", fmod=0, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("int8", fmod=1, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("uint8", values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("uint8", fmod=0, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("uint8", fmod=1, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("int16", values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("int16", fmod=0, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("int16", fmod=1, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("uint16", values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("uint16", fmod=0, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("uint16", fmod=1, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("float32", fmod=1, A=(), B=(), values=["ordinary"], advisory=["specials"]),
    model("float32", fmod=1, A=(1031,), B=(1031,), values=["ordinary", "specials.defined"]),
    model("float32", fmod=1, A=(2, 3, 4), B=(2, 3, 4), values=["ordinary", "specials.defined"]),
    model("float32", fmod=1, A=(2, 3, 37, 35), B=(2, 3, 37, 35), values=["ordinary", "specials.defined"]),
    model("float32", fmod=1, A=(2, 1, 3, 2, 2), B=(2, 1, 3, 2, 2), values=["ordinary", "specials.defined"]),
    model("float32", fmod=1, A=(2, 1, 2, 3, 1, 2), B=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials.defined"]),
    model("float32", fmod=1, A=(2, 0, 3), B=(2, 0, 3), values=["ordinary"]),
    model("float32", fmod=1, A=(), values=["ordinary", "specials.defined"]),
    model("float32", fmod=1, A=(3,), B=(3, 3, 3), values=["ordinary", "specials.defined"]),
    model("float32", fmod=1, B=(), values=["ordinary", "specials.defined"]),
    model("float32", fmod=1, A=(3, 3, 3), B=(3,), values=["ordinary", "specials.defined"]),
    model("float32", fmod=1, A=(2, 3, 4, 5), B=(3, 1, 1), values=["ordinary", "specials.defined"]),
    model("float32", fmod=1, A=(0, 3), B=(1, 3), values=["ordinary", "specials"]),
    model("float32", fmod=1, A=(5, 1), B=(1, 19), values=["ordinary"], advisory=["specials"]),
    model("float32", fmod=1, A=(1, 1, 1), B=(4,), values=["ordinary", "specials.defined"]),
    model("float32", fmod=1, A=(2, 1, 3, 1, 2, 1), B=(2, 1, 2, 1, 3), values=["ordinary"], advisory=["specials"]),
    model("float32", fmod=1, symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", fmod=1, A=(25, 31), B=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", fmod=1, A=(21, 27), B=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", fmod=1, A=(5, 3), B=(5, 3), symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", fmod=1, constant=["A"], values=["ordinary", "specials.defined"]),
    model("float32", fmod=1, constant=["B"], values=["ordinary", "specials.defined"]),
    model("float32", fmod=1, constant=["A", "B"], values=["ordinary", "specials.defined"]),
    model("float32", fmod=1, A=0, advisory=["ordinary", "specials"]),
    model("float32", fmod=1, A=1, values=["ordinary", "specials.defined"]),
    model("float32", fmod=1, B=0, advisory=["ordinary", "specials"]),
    model("float32", fmod=1, B=1, values=["ordinary", "specials.defined"]),
    model("float32", fmod=1, B=2, values=["ordinary", "specials.defined"]),
    model("float32", fmod=1, B=0.5, values=["ordinary", "specials.defined"]),
    model("float32", fmod=1, B=-1, values=["ordinary", "specials.defined"]),
    model("float32", fmod=1, A=(), B=(), constant=["A", "B"], values=["ordinary"], advisory=["specials"]),
    model("int32", constant=["A", "B"], values=["ordinary.defined", "specials.defined"]),
    model("int32", B=2, values=["ordinary.defined", "specials.defined"]),
    model("int32", B=-1, values=["ordinary.defined", "specials.defined"]),
    model("float32", fmod=1, opset=11, values=["ordinary"]),
    model("float32", fmod=1, opset=12, values=["ordinary"]),
), ids=str)
def test_mod_10(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MOD_10.scenario("integer_scalars", A=(23, 29), B=(23, 29)).cases(
    model("int64", A=(), values=["ordinary.defined", "simple.defined"], advisory=["ordinary", "simple"]),
    model("int64", B=(), values=["ordinary.defined", "simple.defined"], advisory=["ordinary", "simple"]),
), ids=str)
def test_mod_10_integer_scalars(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MOD_10.scenario("constant_divisors", A=(23, 29), B=8).cases(
    model("int64", values=["ordinary.defined", "wide.defined", "extremes.defined"], advisory=["ordinary", "wide", "extremes"]),
    model("int64", B=-7, values=["ordinary.defined", "wide.defined", "extremes.defined"], advisory=["ordinary", "wide", "extremes"]),
    model("int64", runtime=["B"], values=["ordinary.defined"]),
    model("int64", B=7, runtime=["B"], values=["ordinary.defined"]),
    model("int64", B=-7, runtime=["B"], values=["ordinary.defined"]),
), ids=str)
def test_mod_10_constant_divisors(backend, case):
    backend.check(case)


MOD_13 = Operator(
    "Mod",
    13,
    family="arithmetic",
    opsets=(13, 27),
    accuracy="arithmetic",
    inputs={"A": "T", "B": "T"},
    outputs={"C": "T"},
    reference="arithmetic.mod_13",
    types=["T"],
    attributes={"fmod": "int"},
    defaults={"fmod": 0},
)


@pytest.mark.parametrize("case", MOD_13.scenario(A=(23, 29), B=(23, 29)).cases(
    model("float32", fmod=1, values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties"], smoke=True),
    model("float32", fmod=1, runs=2, values=["ordinary", "specials"]),
    model("float64", fmod=1, values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties"]),
    model("float16", fmod=1, values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties"]),
    model("bfloat16", fmod=1, values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties"]),
    model("int32", values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("int32", fmod=0, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("int32", fmod=1, advisory=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties"]),
    model("int64", values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("int64", fmod=0, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("int64", fmod=1, advisory=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties"]),
    model("uint32", values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("uint32", fmod=0, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("uint32", fmod=1, advisory=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties"]),
    model("uint64", values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("uint64", fmod=0, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("uint64", fmod=1, advisory=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties"]),
    model("int8", values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("int8", fmod=0, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("int8", fmod=1, advisory=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties"]),
    model("uint8", values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("uint8", fmod=0, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("uint8", fmod=1, advisory=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties"]),
    model("int16", values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("int16", fmod=0, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("int16", fmod=1, advisory=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties"]),
    model("uint16", values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("uint16", fmod=0, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("uint16", fmod=1, advisory=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties"]),
    model("float32", fmod=1, A=(), B=(), values=["ordinary", "specials"]),
    model("float32", fmod=1, A=(1031,), B=(1031,), values=["ordinary", "specials"]),
    model("float32", fmod=1, A=(2, 3, 4), B=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", fmod=1, A=(2, 3, 37, 35), B=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", fmod=1, A=(2, 1, 3, 2, 2), B=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", fmod=1, A=(2, 1, 2, 3, 1, 2), B=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", fmod=1, A=(2, 0, 3), B=(2, 0, 3), values=["ordinary"]),
    model("float32", fmod=1, A=(), values=["ordinary", "specials"]),
    model("float32", fmod=1, A=(3,), B=(3, 3, 3), values=["ordinary", "specials"]),
    model("float32", fmod=1, B=(), values=["ordinary", "specials"]),
    model("float32", fmod=1, A=(3, 3, 3), B=(3,), values=["ordinary", "specials"]),
    model("float32", fmod=1, A=(2, 3, 4, 5), B=(3, 1, 1), values=["ordinary", "specials"]),
    model("float32", fmod=1, A=(0, 3), B=(1, 3), values=["ordinary", "specials"]),
    model("float32", fmod=1, A=(5, 1), B=(1, 19), values=["ordinary", "specials"]),
    model("float32", fmod=1, A=(1, 1, 1), B=(4,), values=["ordinary", "specials"]),
    model("float32", fmod=1, A=(2, 1, 3, 1, 2, 1), B=(2, 1, 2, 1, 3), values=["ordinary", "specials"]),
    model("float32", fmod=1, symbolic="all", values=["ordinary", "specials"]),
    model("float32", fmod=1, A=(25, 31), B=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", fmod=1, A=(21, 27), B=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", fmod=1, A=(5, 3), B=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", fmod=1, constant=["A"], runs=2, values=["ordinary"]),
    model("float32", fmod=1, constant=["A"], values=["ordinary", "specials"]),
    model("float32", fmod=1, constant=["B"], values=["ordinary", "specials"]),
    model("float32", fmod=1, constant=["A", "B"], values=["ordinary", "specials"]),
    model("float32", fmod=1, A=0, values=["ordinary", "specials"]),
    model("float32", fmod=1, A=1, values=["ordinary", "specials"]),
    model("float32", fmod=1, B=0, values=["ordinary", "specials"]),
    model("float32", fmod=1, B=1, values=["ordinary", "specials"]),
    model("float32", fmod=1, B=2, values=["ordinary", "specials"]),
    model("float32", fmod=1, B=0.5, values=["ordinary", "specials"]),
    model("float32", fmod=1, B=-1, values=["ordinary", "specials"]),
    model("float32", fmod=1, A=(), B=(), constant=["A", "B"], values=["ordinary", "specials"]),
    model("int32", constant=["A", "B"], values=["ordinary.defined", "specials.defined"]),
    model("int32", B=2, values=["ordinary", "specials"]),
    model("int32", B=-1, values=["ordinary", "specials"]),
    model("float32", fmod=1, opset=14, values=["ordinary"]),
    model("float32", fmod=1, opset=15, values=["ordinary"]),
    model("float32", fmod=1, opset=16, values=["ordinary"]),
    model("float32", fmod=1, opset=17, values=["ordinary"]),
    model("float32", fmod=1, opset=18, values=["ordinary"]),
    model("float32", fmod=1, opset=19, values=["ordinary"]),
    model("float32", fmod=1, opset=20, values=["ordinary"]),
    model("float32", fmod=1, opset=21, values=["ordinary"]),
    model("float32", fmod=1, opset=22, values=["ordinary"]),
    model("float32", fmod=1, opset=23, values=["ordinary"]),
    model("float32", fmod=1, opset=24, values=["ordinary"]),
    model("float32", fmod=1, opset=25, values=["ordinary"]),
    model("float32", fmod=1, opset=26, values=["ordinary"]),
    model("float32", fmod=1, opset=27, values=["ordinary"]),
    model("float16", fmod=1, constant=["B"], values=["ordinary"]),
    model("float16", fmod=1, A=(2, 3, 4, 5), B=(3, 1, 1), values=["ordinary", "specials"]),
    model("float16", fmod=1, A=(5, 1), B=(1, 19), values=["ordinary", "specials"]),
    model("float16", fmod=1, B=0.5, values=["ordinary", "specials"]),
    model("float32", fmod=1, A=(9, 67, 11, 13), B=(9, 67, 11, 13), values=["ordinary"]),
    model("float32", fmod=1, A=(67, 1031), B=(1031,), values=["ordinary"]),
    model("float32", fmod=1, constant=["B"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", fmod=1, constant=["B"], spelling="typed_fields", values=["ordinary"]),
    model("float16", fmod=1, constant=["B"], spelling="typed_fields", values=["ordinary"]),
    model("int32", constant=["B"], spelling="typed_fields", values=["ordinary.defined"]),
    model("float32", fmod=1, spelling="exporter_names", values=["ordinary"]),
    model("float32", fmod=1, spelling="colliding_names", values=["ordinary"]),
    model("float32", fmod=1, spelling="annotated", values=["ordinary"]),
    model("float32", fmod=1, spelling="subgraph", values=["ordinary"]),
    model("float32", fmod=1, constant=["B"], spelling="listed", values=["ordinary"]),
    model("float32", fmod=1, spelling="same_input", values=["ordinary"]),
    model("float32", fmod=1, constant=["A", "B"], spelling="same_initializer", values=["ordinary"]),
    model("float32", fmod=1, spelling="unused_input", values=["ordinary"]),
    model("float32", fmod=1, spelling="input_as_output", values=["ordinary"]),
    model("float32", fmod=1, constant=["B"], spelling="external_data", values=["ordinary"]),
    model("float32", fmod=1, spelling="overridden", values=["ordinary"]),
    model("float16", fmod=1, spelling="overridden", values=["ordinary"]),
    model("float32", fmod=1, spelling="function", values=["ordinary"]),
    model("float32", fmod=1, spelling="nested_functions", values=["ordinary"]),
    model("float32", fmod=2, values=["invalid"], broken_rule="fmod is 0 or 1", output_ranks={"C": 2}),
    model("float32", fmod=0, values=["invalid"], broken_rule="floats need fmod=1", output_ranks={"C": 2}),
    model("float32", fmod=1, A=(23, 28), symbolic="all", values=["invalid"], broken_rule="the shapes broadcast", output_ranks={"C": 2}),
), ids=str)
def test_mod_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MOD_13.scenario("integer_scalars", A=(23, 29), B=(23, 29)).cases(
    model("int64", A=(), values=["ordinary.defined", "simple.defined"], advisory=["ordinary", "simple"]),
    model("int64", B=(), values=["ordinary", "simple"]),
), ids=str)
def test_mod_13_integer_scalars(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MOD_13.scenario("constant_divisors", A=(23, 29), B=8).cases(
    model("int64", values=["ordinary", "wide", "extremes"]),
    model("int64", B=-7, values=["ordinary", "wide", "extremes"]),
    model("int64", runtime=["B"], values=["ordinary"]),
    model("int64", B=7, runtime=["B"], values=["ordinary"]),
    model("int64", B=-7, runtime=["B"], values=["ordinary"]),
), ids=str)
def test_mod_13_constant_divisors(backend, case):
    backend.check(case)


MOD_28 = Operator(
    "Mod",
    28,
    family="arithmetic",
    opsets=(28, 29),
    accuracy="arithmetic",
    inputs={"A": "T", "B": "T"},
    outputs={"C": "T"},
    reference="arithmetic.mod",
    types=["T"],
    attributes={"fmod": "int"},
    defaults={"fmod": 0},
)


@pytest.mark.parametrize("case", MOD_28.scenario(A=(23, 29), B=(23, 29)).cases(
    model("float32", values=["ordinary", "specials.defined", "simple", "wide.defined", "infinities", "nan", "subnormals.defined", "extremes.defined", "neighbours.defined", "ties.defined"], advisory=["specials", "wide", "subnormals", "extremes", "neighbours", "ties"], smoke=True),
    model("float32", fmod=0, values=["ordinary", "specials.defined", "simple", "wide.defined", "infinities", "nan", "subnormals.defined", "extremes.defined", "neighbours.defined", "ties.defined"], advisory=["specials", "wide", "subnormals", "extremes", "neighbours", "ties"]),
    model("float32", fmod=1, values=["ordinary", "specials.defined", "simple", "wide.defined", "infinities", "nan", "subnormals.defined", "extremes.defined", "neighbours.defined", "ties.defined"], advisory=["specials", "wide", "subnormals", "extremes", "neighbours", "ties"]),
    model("float64", values=["ordinary", "specials.defined", "simple", "wide.defined", "infinities", "nan", "subnormals.defined", "extremes.defined", "neighbours.defined", "ties.defined"], advisory=["specials", "wide", "subnormals", "extremes", "neighbours", "ties"]),
    model("float64", fmod=0, values=["ordinary", "specials.defined", "simple", "wide.defined", "infinities", "nan", "subnormals.defined", "extremes.defined", "neighbours.defined", "ties.defined"], advisory=["specials", "wide", "subnormals", "extremes", "neighbours", "ties"]),
    model("float64", fmod=1, values=["ordinary", "specials.defined", "simple", "wide.defined", "infinities", "nan", "subnormals.defined", "extremes.defined", "neighbours.defined", "ties.defined"], advisory=["specials", "wide", "subnormals", "extremes", "neighbours", "ties"]),
    model("float16", values=["ordinary.defined", "specials.defined", "simple", "wide.defined", "infinities", "nan", "subnormals.defined", "extremes.defined", "neighbours.defined", "ties.defined"], advisory=["ordinary", "specials", "wide", "subnormals", "extremes", "neighbours", "ties"]),
    model("float16", fmod=0, values=["ordinary.defined", "specials.defined", "simple", "wide.defined", "infinities", "nan", "subnormals.defined", "extremes.defined", "neighbours.defined", "ties.defined"], advisory=["ordinary", "specials", "wide", "subnormals", "extremes", "neighbours", "ties"]),
    model("float16", fmod=1, values=["ordinary", "specials.defined", "simple", "wide.defined", "infinities", "nan", "subnormals.defined", "extremes.defined", "neighbours.defined", "ties.defined"], advisory=["specials", "wide", "subnormals", "extremes", "neighbours", "ties"]),
    model("bfloat16", values=["ordinary.defined", "specials.defined", "simple", "wide.defined", "infinities", "nan", "subnormals.defined", "extremes.defined", "neighbours.defined", "ties.defined"], advisory=["ordinary", "specials", "wide", "subnormals", "extremes", "neighbours", "ties"]),
    model("bfloat16", fmod=0, values=["ordinary.defined", "specials.defined", "simple", "wide.defined", "infinities", "nan", "subnormals.defined", "extremes.defined", "neighbours.defined", "ties.defined"], advisory=["ordinary", "specials", "wide", "subnormals", "extremes", "neighbours", "ties"]),
    model("bfloat16", fmod=1, values=["ordinary.defined", "specials.defined", "simple", "wide.defined", "infinities", "nan", "subnormals.defined", "extremes.defined", "neighbours.defined", "ties.defined"], advisory=["ordinary", "specials", "wide", "subnormals", "extremes", "neighbours", "ties"]),
    model("int32", values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("int32", fmod=0, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("int32", fmod=1, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("int64", values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("int64", fmod=0, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("int64", fmod=1, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("uint32", values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("uint32", fmod=0, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("uint32", fmod=1, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("uint64", values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("uint64", fmod=0, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("uint64", fmod=1, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("int8", values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("int8", fmod=0, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("int8", fmod=1, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("uint8", values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("uint8", fmod=0, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("uint8", fmod=1, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("int16", values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("int16", fmod=0, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("int16", fmod=1, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("uint16", values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("uint16", fmod=0, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("uint16", fmod=1, values=["ordinary.defined", "specials.defined", "simple.defined", "wide.defined", "extremes.defined", "neighbours", "ties"], advisory=["ordinary", "specials", "simple", "wide", "extremes"]),
    model("float32", A=(), B=(), values=["ordinary", "specials"]),
    model("float32", A=(1031,), B=(1031,), values=["ordinary", "specials.defined"]),
    model("float32", A=(2, 3, 4), B=(2, 3, 4), values=["ordinary", "specials.defined"]),
    model("float32", A=(2, 3, 37, 35), B=(2, 3, 37, 35), values=["ordinary", "specials.defined"]),
    model("float32", A=(2, 1, 3, 2, 2), B=(2, 1, 3, 2, 2), values=["ordinary", "specials.defined"]),
    model("float32", A=(2, 1, 2, 3, 1, 2), B=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials.defined"]),
    model("float32", A=(2, 0, 3), B=(2, 0, 3), values=["ordinary"]),
    model("float32", A=(), values=["ordinary", "specials.defined"]),
    model("float32", A=(3,), B=(3, 3, 3), values=["ordinary", "specials.defined"]),
    model("float32", B=(), values=["ordinary", "specials"]),
    model("float32", A=(3, 3, 3), B=(3,), values=["ordinary", "specials"]),
    model("float32", A=(2, 3, 4, 5), B=(3, 1, 1), values=["ordinary", "specials"]),
    model("float32", A=(0, 3), B=(1, 3), values=["ordinary", "specials"]),
    model("float32", A=(5, 1), B=(1, 19), values=["ordinary", "specials.defined"]),
    model("float32", A=(1, 1, 1), B=(4,), values=["ordinary", "specials"]),
    model("float32", A=(2, 1, 3, 1, 2, 1), B=(2, 1, 2, 1, 3), values=["ordinary", "specials.defined"]),
    model("float32", symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", A=(25, 31), B=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", A=(21, 27), B=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", A=(5, 3), B=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["A"], values=["ordinary", "specials.defined"]),
    model("float32", constant=["B"], values=["ordinary", "specials.defined"]),
    model("float32", constant=["A", "B"], values=["ordinary", "specials.defined"]),
    model("float32", A=0, values=["ordinary", "specials"]),
    model("float32", A=1, values=["ordinary", "specials"]),
    model("float32", B=0, values=["ordinary", "specials"]),
    model("float32", B=1, values=["ordinary", "specials.defined"]),
    model("float32", B=2, values=["ordinary", "specials.defined"]),
    model("float32", B=0.5, values=["ordinary", "specials.defined"]),
    model("float32", B=-1, values=["ordinary", "specials.defined"]),
    model("float32", A=(), B=(), constant=["A", "B"], values=["ordinary", "specials"]),
    model("int32", constant=["A", "B"], values=["ordinary.defined", "specials.defined"]),
    model("int32", B=2, values=["ordinary", "specials"]),
    model("int32", B=-1, values=["ordinary", "specials"]),
    model("float32", opset=29, values=["ordinary"]),
), ids=str)
def test_mod_28(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MOD_28.scenario("integer_scalars", A=(23, 29), B=(23, 29)).cases(
    model("int64", A=(), values=["ordinary.defined", "simple.defined"], advisory=["ordinary", "simple"]),
    model("int64", B=(), values=["ordinary", "simple"]),
), ids=str)
def test_mod_28_integer_scalars(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MOD_28.scenario("constant_divisors", A=(23, 29), B=8).cases(
    model("int64", values=["ordinary", "wide", "extremes"]),
    model("int64", B=-7, values=["ordinary", "wide", "extremes"]),
    model("int64", runtime=["B"], values=["ordinary"]),
    model("int64", B=7, runtime=["B"], values=["ordinary"]),
    model("int64", B=-7, runtime=["B"], values=["ordinary"]),
), ids=str)
def test_mod_28_constant_divisors(backend, case):
    backend.check(case)
