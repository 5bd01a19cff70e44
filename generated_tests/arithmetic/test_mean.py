"""Mean: https://onnx.ai/onnx/operators/onnx__Mean.html

Generated from specs/arithmetic/Mean.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

MEAN_6 = Operator(
    "Mean",
    6,
    family="arithmetic",
    opsets=(7, 7),
    accuracy="dot",
    inputs={"data_0": "T", "data_1": "T", "data_2": "T", "data_3": "T", "data_4": "T", "data_5": "T", "data_6": "T", "data_7": "T", "data_8": "T", "data_9": "T"},
    outputs={"mean": "T"},
    reference="arithmetic.mean_6",
    types=["T"],
)


@pytest.mark.parametrize("case", MEAN_6.scenario(data_0=(23, 29), data_1=(23, 29)).cases(
    model("float32", values=["ordinary", "specials.defined", "simple", "wide", "infinities", "nan", "subnormals", "extremes.defined", "neighbours", "ties"], advisory=["specials", "extremes"], smoke=True),
    model("float64", values=["ordinary", "specials.defined", "simple", "wide", "infinities", "nan", "subnormals", "extremes.defined", "neighbours", "ties"], advisory=["specials", "extremes"]),
    model("float16", values=["ordinary", "specials.defined", "simple", "wide", "infinities", "nan", "subnormals", "extremes.defined", "neighbours", "ties"], advisory=["specials", "extremes"]),
    model("float32", data_0=(), data_1=(), values=["ordinary"], advisory=["specials"]),
    model("float32", data_0=(1031,), data_1=(1031,), values=["ordinary", "specials.defined"]),
    model("float32", data_0=(2, 3, 4), data_1=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", data_0=(2, 3, 37, 35), data_1=(2, 3, 37, 35), values=["ordinary", "specials.defined"]),
    model("float32", data_0=(2, 1, 3, 2, 2), data_1=(2, 1, 3, 2, 2), values=["ordinary", "specials.defined"]),
    model("float32", data_0=(2, 1, 2, 3, 1, 2), data_1=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials.defined"]),
    model("float32", data_0=(2, 0, 3), data_1=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", data_0=(25, 31), data_1=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", data_0=(21, 27), data_1=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", data_0=(5, 3), data_1=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["data_0"], values=["ordinary", "specials.defined"]),
    model("float32", constant=["data_1"], values=["ordinary", "specials.defined"]),
    model("float32", constant=["data_0", "data_1"], values=["ordinary", "specials.defined"]),
    model("float32", data_0=(), data_1=(), constant=["data_0", "data_1"], values=["ordinary", "specials"]),
    model("float32", data_0=(23, 28), symbolic="all", values=["invalid"], broken_rule="all the inputs have one shape", output_ranks={"mean": 2}),
), ids=str)
def test_mean_6(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEAN_6.scenario("one_input", data_0=(23, 29)).cases(
    model("float32", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties"]),
), ids=str)
def test_mean_6_one_input(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEAN_6.scenario("three_inputs", data_0=(23, 29), data_1=(23, 29), data_2=(23, 29)).cases(
    model("float32", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("float64", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("float16", values=["ordinary", "specials.defined"], advisory=["specials"]),
), ids=str)
def test_mean_6_three_inputs(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEAN_6.scenario("ten_inputs", data_0=(5, 19), data_1=(5, 19), data_2=(5, 19), data_3=(5, 19), data_4=(5, 19), data_5=(5, 19), data_6=(5, 19), data_7=(5, 19), data_8=(5, 19), data_9=(5, 19)).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_mean_6_ten_inputs(backend, case):
    backend.check(case)


MEAN_8 = Operator(
    "Mean",
    8,
    family="arithmetic",
    opsets=(8, 12),
    accuracy="dot",
    inputs={"data_0": "T", "data_1": "T", "data_2": "T", "data_3": "T", "data_4": "T", "data_5": "T", "data_6": "T", "data_7": "T", "data_8": "T", "data_9": "T"},
    outputs={"mean": "T"},
    reference="arithmetic.mean",
    types=["T"],
)


@pytest.mark.parametrize("case", MEAN_8.scenario(data_0=(23, 29), data_1=(23, 29)).cases(
    model("float32", values=["ordinary", "specials.defined", "simple", "wide", "infinities", "nan", "subnormals", "extremes.defined", "neighbours", "ties"], advisory=["specials", "extremes"], smoke=True),
    model("float64", values=["ordinary", "specials.defined", "simple", "wide", "infinities", "nan", "subnormals", "extremes.defined", "neighbours", "ties"], advisory=["specials", "extremes"]),
    model("float16", values=["ordinary", "specials.defined", "simple", "wide", "infinities", "nan", "subnormals", "extremes.defined", "neighbours", "ties"], advisory=["specials", "extremes"]),
    model("float32", data_0=(), data_1=(), values=["ordinary"], advisory=["specials"]),
    model("float32", data_0=(1031,), data_1=(1031,), values=["ordinary", "specials.defined"]),
    model("float32", data_0=(2, 3, 4), data_1=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", data_0=(2, 3, 37, 35), data_1=(2, 3, 37, 35), values=["ordinary", "specials.defined"]),
    model("float32", data_0=(2, 1, 3, 2, 2), data_1=(2, 1, 3, 2, 2), values=["ordinary", "specials.defined"]),
    model("float32", data_0=(2, 1, 2, 3, 1, 2), data_1=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials.defined"]),
    model("float32", data_0=(2, 0, 3), data_1=(2, 0, 3), values=["ordinary"]),
    model("float32", data_0=(), values=["ordinary", "specials.defined"]),
    model("float32", data_0=(3,), data_1=(3, 3, 3), values=["ordinary", "specials.defined"]),
    model("float32", data_1=(), values=["ordinary", "specials"]),
    model("float32", data_0=(3, 3, 3), data_1=(3,), values=["ordinary", "specials.defined"]),
    model("float32", data_0=(2, 3, 4, 5), data_1=(3, 1, 1), values=["ordinary", "specials.defined"]),
    model("float32", data_0=(0, 3), data_1=(1, 3), values=["ordinary", "specials"]),
    model("float32", data_0=(5, 1), data_1=(1, 19), values=["ordinary", "specials.defined"]),
    model("float32", data_0=(1, 1, 1), data_1=(4,), values=["ordinary", "specials"]),
    model("float32", data_0=(2, 1, 3, 1, 2, 1), data_1=(2, 1, 2, 1, 3), values=["ordinary", "specials.defined"]),
    model("float32", symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", data_0=(25, 31), data_1=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", data_0=(21, 27), data_1=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", data_0=(5, 3), data_1=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["data_0"], values=["ordinary", "specials.defined"]),
    model("float32", constant=["data_1"], values=["ordinary", "specials.defined"]),
    model("float32", constant=["data_0", "data_1"], values=["ordinary", "specials.defined"]),
    model("float32", data_0=0, values=["ordinary", "specials"]),
    model("float32", data_0=1, values=["ordinary", "specials"]),
    model("float32", data_1=0, values=["ordinary", "specials"]),
    model("float32", data_1=1, values=["ordinary", "specials"]),
    model("float32", data_1=2, values=["ordinary", "specials"]),
    model("float32", data_1=0.5, values=["ordinary", "specials"]),
    model("float32", data_1=-1, values=["ordinary", "specials"]),
    model("float32", data_0=(), data_1=(), constant=["data_0", "data_1"], values=["ordinary", "specials"]),
    model("float32", opset=9, values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
    model("float32", opset=11, values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
), ids=str)
def test_mean_8(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEAN_8.scenario("one_input", data_0=(23, 29)).cases(
    model("float32", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties"]),
), ids=str)
def test_mean_8_one_input(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEAN_8.scenario("three_inputs", data_0=(23, 29), data_1=(23, 29), data_2=(23, 29)).cases(
    model("float32", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("float64", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("float16", values=["ordinary", "specials.defined"], advisory=["specials"]),
), ids=str)
def test_mean_8_three_inputs(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEAN_8.scenario("five_broadcast", data_0=(4,), data_1=(3, 1), data_2=(), data_3=(2, 1, 1), data_4=(2, 3, 4)).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_mean_8_five_broadcast(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEAN_8.scenario("ten_inputs", data_0=(5, 19), data_1=(5, 19), data_2=(5, 19), data_3=(5, 19), data_4=(5, 19), data_5=(5, 19), data_6=(5, 19), data_7=(5, 19), data_8=(5, 19), data_9=(5, 19)).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_mean_8_ten_inputs(backend, case):
    backend.check(case)


MEAN_13 = Operator(
    "Mean",
    13,
    family="arithmetic",
    opsets=(13, 29),
    accuracy="dot",
    inputs={"data_0": "T", "data_1": "T", "data_2": "T", "data_3": "T", "data_4": "T", "data_5": "T", "data_6": "T", "data_7": "T", "data_8": "T", "data_9": "T"},
    outputs={"mean": "T"},
    reference="arithmetic.mean",
    types=["T"],
)


@pytest.mark.parametrize("case", MEAN_13.scenario(data_0=(23, 29), data_1=(23, 29)).cases(
    model("float32", values=["ordinary", "specials.defined", "simple", "wide", "infinities", "nan", "subnormals", "extremes.defined", "neighbours", "ties"], advisory=["specials", "extremes"], smoke=True),
    model("float32", runs=2, values=["ordinary", "specials.defined"]),
    model("float64", values=["ordinary", "specials.defined", "simple", "wide", "infinities", "nan", "subnormals", "extremes.defined", "neighbours", "ties"], advisory=["specials", "extremes"]),
    model("float16", values=["ordinary", "specials.defined", "simple", "wide", "infinities", "nan", "subnormals", "extremes.defined", "neighbours", "ties"], advisory=["specials", "extremes"]),
    model("bfloat16", values=["ordinary", "specials.defined", "simple", "wide", "infinities", "nan", "subnormals", "extremes.defined", "neighbours", "ties"], advisory=["specials", "extremes"]),
    model("float32", data_0=(), data_1=(), values=["ordinary"], advisory=["specials"]),
    model("float32", data_0=(1031,), data_1=(1031,), values=["ordinary", "specials.defined"]),
    model("float32", data_0=(2, 3, 4), data_1=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", data_0=(2, 3, 37, 35), data_1=(2, 3, 37, 35), values=["ordinary", "specials.defined"]),
    model("float32", data_0=(2, 1, 3, 2, 2), data_1=(2, 1, 3, 2, 2), values=["ordinary", "specials.defined"]),
    model("float32", data_0=(2, 1, 2, 3, 1, 2), data_1=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials.defined"]),
    model("float32", data_0=(2, 0, 3), data_1=(2, 0, 3), values=["ordinary"]),
    model("float32", data_0=(), values=["ordinary", "specials.defined"]),
    model("float32", data_0=(3,), data_1=(3, 3, 3), values=["ordinary", "specials.defined"]),
    model("float32", data_1=(), values=["ordinary", "specials"]),
    model("float32", data_0=(3, 3, 3), data_1=(3,), values=["ordinary", "specials.defined"]),
    model("float32", data_0=(2, 3, 4, 5), data_1=(3, 1, 1), values=["ordinary", "specials.defined"]),
    model("float32", data_0=(0, 3), data_1=(1, 3), values=["ordinary", "specials"]),
    model("float32", data_0=(5, 1), data_1=(1, 19), values=["ordinary", "specials.defined"]),
    model("float32", data_0=(1, 1, 1), data_1=(4,), values=["ordinary", "specials"]),
    model("float32", data_0=(2, 1, 3, 1, 2, 1), data_1=(2, 1, 2, 1, 3), values=["ordinary", "specials.defined"]),
    model("float32", symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", data_0=(25, 31), data_1=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", data_0=(21, 27), data_1=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", data_0=(5, 3), data_1=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["data_0"], runs=2, values=["ordinary"]),
    model("float32", constant=["data_0"], values=["ordinary", "specials.defined"]),
    model("float32", constant=["data_1"], values=["ordinary", "specials.defined"]),
    model("float32", constant=["data_0", "data_1"], values=["ordinary", "specials.defined"]),
    model("float32", data_0=0, values=["ordinary", "specials"]),
    model("float32", data_0=1, values=["ordinary", "specials"]),
    model("float32", data_1=0, values=["ordinary", "specials"]),
    model("float32", data_1=1, values=["ordinary", "specials"]),
    model("float32", data_1=2, values=["ordinary", "specials"]),
    model("float32", data_1=0.5, values=["ordinary", "specials"]),
    model("float32", data_1=-1, values=["ordinary", "specials"]),
    model("float32", data_0=(), data_1=(), constant=["data_0", "data_1"], values=["ordinary", "specials"]),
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
    model("float16", constant=["data_1"], values=["ordinary"]),
    model("float16", data_0=(2, 3, 4, 5), data_1=(3, 1, 1), values=["ordinary", "specials.defined"]),
    model("float16", data_0=(5, 1), data_1=(1, 19), values=["ordinary", "specials.defined"]),
    model("float16", data_1=0.5, values=["ordinary", "specials.defined"]),
    model("float32", data_0=(9, 67, 11, 13), data_1=(9, 67, 11, 13), values=["ordinary"]),
    model("float32", data_0=(67, 1031), data_1=(1031,), values=["ordinary"]),
    model("float32", constant=["data_1"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["data_1"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["data_1"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["data_1"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="same_input", values=["ordinary"]),
    model("float32", constant=["data_0", "data_1"], spelling="same_initializer", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["data_1"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", data_0=(23, 28), symbolic="all", values=["invalid"], broken_rule="the shapes broadcast", output_ranks={"mean": 2}),
), ids=str)
def test_mean_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEAN_13.scenario("one_input", data_0=(23, 29)).cases(
    model("float32", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties"]),
), ids=str)
def test_mean_13_one_input(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEAN_13.scenario("three_inputs", data_0=(23, 29), data_1=(23, 29), data_2=(23, 29)).cases(
    model("float32", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("float64", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("float16", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("bfloat16", values=["ordinary", "specials.defined"], advisory=["specials"]),
), ids=str)
def test_mean_13_three_inputs(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEAN_13.scenario("five_broadcast", data_0=(4,), data_1=(3, 1), data_2=(), data_3=(2, 1, 1), data_4=(2, 3, 4)).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_mean_13_five_broadcast(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEAN_13.scenario("ten_inputs", data_0=(5, 19), data_1=(5, 19), data_2=(5, 19), data_3=(5, 19), data_4=(5, 19), data_5=(5, 19), data_6=(5, 19), data_7=(5, 19), data_8=(5, 19), data_9=(5, 19)).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_mean_13_ten_inputs(backend, case):
    backend.check(case)
