"""Softmax: https://onnx.ai/onnx/operators/onnx__Softmax.html

Generated from specs/activation/Softmax.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

SOFTMAX_1 = Operator(
    "Softmax",
    1,
    family="activation",
    opsets=(7, 10),
    accuracy="transcendental",
    inputs={"input": "T"},
    outputs={"output": "T"},
    reference="softmax.softmax_flattened",
    types=["T"],
    attributes={"axis": "int"},
    defaults={"axis": 1},
)


@pytest.mark.parametrize("case", SOFTMAX_1.scenario(input=(23, 29)).cases(
    model("float32", values=["ordinary", "wide", "offset", "masked.defined", "sparse_nan", "sparse_infinities.defined", "extremes"], advisory=["masked", "sparse_infinities"], smoke=True),
    model("float32", axis=0, values=["ordinary", "wide", "offset", "masked", "sparse_nan", "extremes"], advisory=["sparse_infinities"]),
    model("float64", values=["ordinary", "wide", "offset", "masked.defined", "sparse_nan", "sparse_infinities.defined", "extremes"], advisory=["masked", "sparse_infinities"]),
    model("float64", axis=0, values=["ordinary", "wide", "offset", "masked", "sparse_nan", "extremes"], advisory=["sparse_infinities"]),
    model("float16", values=["ordinary", "wide", "offset", "masked.defined", "sparse_nan", "sparse_infinities.defined", "extremes"], advisory=["masked", "sparse_infinities"]),
    model("float16", axis=0, values=["ordinary", "wide", "offset", "masked", "sparse_nan", "extremes"], advisory=["sparse_infinities"]),
    model("float32", input=(2, 3, 4), values=["ordinary"]),
    model("float32", input=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", input=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", input=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", input=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", input=(5, 3), symbolic="all", values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary"]),
    model("float32", opset=8, values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
), ids=str)
def test_softmax_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAX_1.scenario("axes", input=(2, 3, 4, 5)).cases(
    model("float32", values=["ordinary", "wide", "offset", "masked", "sparse_nan", "extremes"], advisory=["sparse_infinities"]),
    model("float32", axis=0, values=["ordinary"]),
    model("float32", axis=1, values=["ordinary"]),
    model("float32", axis=2, values=["ordinary"]),
    model("float32", axis=3, values=["ordinary"]),
), ids=str)
def test_softmax_1_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAX_1.scenario("odd_shapes", input=(23, 29)).cases(
    model("float32", values=["ordinary", "wide", "offset", "masked.defined", "sparse_nan", "sparse_infinities.defined", "extremes"], advisory=["masked", "sparse_infinities"]),
    model("float32", input=(1031, 3), values=["ordinary"]),
    model("float32", input=(3, 1, 4), values=["ordinary"]),
    model("float32", input=(3, 0), values=["ordinary"]),
    model("float32", axis=0, values=["ordinary"]),
    model("float32", axis=1, values=["ordinary"]),
    model("float32", input=(7,), axis=0, values=["ordinary"]),
    model("float32", input=(1031, 3), axis=0, values=["ordinary"]),
    model("float32", input=(1031, 3), axis=1, values=["ordinary"]),
    model("float32", input=(3, 1, 4), axis=0, values=["ordinary"]),
    model("float32", input=(3, 1, 4), axis=1, values=["ordinary"]),
    model("float32", input=(3, 0), axis=0, values=["ordinary"]),
    model("float32", input=(3, 0), axis=1, values=["ordinary"]),
), ids=str)
def test_softmax_1_odd_shapes(backend, case):
    backend.check(case)


SOFTMAX_11 = Operator(
    "Softmax",
    11,
    family="activation",
    opsets=(11, 12),
    accuracy="transcendental",
    inputs={"input": "T"},
    outputs={"output": "T"},
    reference="softmax.softmax_flattened",
    types=["T"],
    attributes={"axis": "int"},
    defaults={"axis": 1},
)


@pytest.mark.parametrize("case", SOFTMAX_11.scenario(input=(23, 29)).cases(
    model("float32", values=["ordinary", "wide", "offset", "masked.defined", "sparse_nan", "sparse_infinities.defined", "extremes"], advisory=["masked", "sparse_infinities"], smoke=True),
    model("float32", axis=0, values=["ordinary", "wide", "offset", "masked", "sparse_nan", "extremes"], advisory=["sparse_infinities"]),
    model("float64", values=["ordinary", "wide", "offset", "masked.defined", "sparse_nan", "sparse_infinities.defined", "extremes"], advisory=["masked", "sparse_infinities"]),
    model("float64", axis=0, values=["ordinary", "wide", "offset", "masked", "sparse_nan", "extremes"], advisory=["sparse_infinities"]),
    model("float16", values=["ordinary", "wide", "offset", "masked.defined", "sparse_nan", "sparse_infinities.defined", "extremes"], advisory=["masked", "sparse_infinities"]),
    model("float16", axis=0, values=["ordinary", "wide", "offset", "masked", "sparse_nan", "extremes"], advisory=["sparse_infinities"]),
    model("float32", input=(2, 3, 4), values=["ordinary"]),
    model("float32", input=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", input=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", input=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", input=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", input=(5, 3), symbolic="all", values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
), ids=str)
def test_softmax_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAX_11.scenario("axes", input=(2, 3, 4, 5)).cases(
    model("float32", values=["ordinary", "wide", "offset", "masked", "sparse_nan", "extremes"], advisory=["sparse_infinities"]),
    model("float32", axis=0, values=["ordinary"]),
    model("float32", axis=1, values=["ordinary"]),
    model("float32", axis=2, values=["ordinary"]),
    model("float32", axis=3, values=["ordinary"]),
), ids=str)
def test_softmax_11_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAX_11.scenario("negative_axes", input=(2, 3, 4, 5)).cases(
    model("float32", values=["ordinary", "wide", "offset", "masked", "sparse_nan", "extremes"], advisory=["sparse_infinities"]),
    model("float32", axis=-1, values=["ordinary"]),
    model("float32", axis=-2, values=["ordinary"]),
    model("float32", axis=-4, values=["ordinary"]),
), ids=str)
def test_softmax_11_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAX_11.scenario("odd_shapes", input=(23, 29)).cases(
    model("float32", values=["ordinary", "wide", "offset", "masked.defined", "sparse_nan", "sparse_infinities.defined", "extremes"], advisory=["masked", "sparse_infinities"]),
    model("float32", input=(1031, 3), values=["ordinary"]),
    model("float32", input=(3, 1, 4), values=["ordinary"]),
    model("float32", input=(3, 0), values=["ordinary"]),
    model("float32", axis=0, values=["ordinary"]),
    model("float32", axis=1, values=["ordinary"]),
    model("float32", input=(7,), axis=0, values=["ordinary"]),
    model("float32", input=(1031, 3), axis=0, values=["ordinary"]),
    model("float32", input=(1031, 3), axis=1, values=["ordinary"]),
    model("float32", input=(3, 1, 4), axis=0, values=["ordinary"]),
    model("float32", input=(3, 1, 4), axis=1, values=["ordinary"]),
    model("float32", input=(3, 0), axis=0, values=["ordinary"]),
    model("float32", input=(3, 0), axis=1, values=["ordinary"]),
), ids=str)
def test_softmax_11_odd_shapes(backend, case):
    backend.check(case)


SOFTMAX_13 = Operator(
    "Softmax",
    13,
    family="activation",
    opsets=(13, 29),
    accuracy="transcendental",
    inputs={"input": "T"},
    outputs={"output": "T"},
    reference="softmax.softmax",
    types=["T"],
    attributes={"axis": "int"},
    defaults={"axis": -1},
)


@pytest.mark.parametrize("case", SOFTMAX_13.scenario(input=(23, 29)).cases(
    model("float32", values=["ordinary", "wide", "offset", "masked.defined", "sparse_nan", "sparse_infinities.defined", "extremes"], advisory=["masked", "sparse_infinities"], smoke=True),
    model("float32", runs=2, values=["ordinary", "wide"]),
    model("float32", axis=0, values=["ordinary", "wide", "offset", "masked.defined", "sparse_nan", "sparse_infinities.defined", "extremes"], advisory=["masked", "sparse_infinities"]),
    model("float64", values=["ordinary", "wide", "offset", "masked.defined", "sparse_nan", "sparse_infinities.defined", "extremes"], advisory=["masked", "sparse_infinities"]),
    model("float64", axis=0, values=["ordinary", "wide", "offset", "masked.defined", "sparse_nan", "sparse_infinities.defined", "extremes"], advisory=["masked", "sparse_infinities"]),
    model("float16", values=["ordinary", "wide", "offset", "masked.defined", "sparse_nan", "sparse_infinities.defined", "extremes"], advisory=["masked", "sparse_infinities"]),
    model("float16", axis=0, values=["ordinary", "wide", "offset", "masked.defined", "sparse_nan", "sparse_infinities.defined", "extremes"], advisory=["masked", "sparse_infinities"]),
    model("bfloat16", values=["ordinary", "wide", "offset", "masked.defined", "sparse_nan", "sparse_infinities.defined", "extremes"], advisory=["masked", "sparse_infinities"]),
    model("bfloat16", axis=0, values=["ordinary", "wide", "offset", "masked.defined", "sparse_nan", "sparse_infinities.defined", "extremes"], advisory=["masked", "sparse_infinities"]),
    model("float32", input=(1031,), values=["ordinary"]),
    model("float32", input=(2, 3, 4), values=["ordinary"]),
    model("float32", input=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", input=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", input=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", input=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", input=(5, 3), symbolic="all", values=["ordinary"]),
    model("float32", constant=["input"], runs=2, values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary"]),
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
    model("float32", axis=2, values=["invalid"], broken_rule="an axis lies in [-r, r-1]", output_ranks={"output": 2}),
), ids=str)
def test_softmax_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAX_13.scenario("axes", input=(2, 3, 4, 5)).cases(
    model("float32", values=["ordinary", "wide", "offset", "masked.defined", "sparse_nan", "sparse_infinities.defined", "extremes"], advisory=["masked", "sparse_infinities"]),
    model("float32", axis=0, values=["ordinary"]),
    model("float32", axis=1, values=["ordinary"]),
    model("float32", axis=2, values=["ordinary"]),
    model("float32", axis=3, values=["ordinary"]),
), ids=str)
def test_softmax_13_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAX_13.scenario("negative_axes", input=(2, 3, 4, 5)).cases(
    model("float32", values=["ordinary", "wide", "offset", "masked.defined", "sparse_nan", "sparse_infinities.defined", "extremes"], advisory=["masked", "sparse_infinities"]),
    model("float32", axis=-1, values=["ordinary"]),
    model("float32", axis=-2, values=["ordinary"]),
    model("float32", axis=-4, values=["ordinary"]),
), ids=str)
def test_softmax_13_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAX_13.scenario("odd_shapes", input=(23, 29)).cases(
    model("float32", values=["ordinary", "wide", "offset", "masked.defined", "sparse_nan", "sparse_infinities.defined", "extremes"], advisory=["masked", "sparse_infinities"]),
    model("float32", input=(7,), values=["ordinary"]),
    model("float32", input=(1031, 3), values=["ordinary"]),
    model("float32", input=(3, 1, 4), values=["ordinary"]),
    model("float32", input=(3, 0), values=["ordinary"]),
    model("float32", axis=0, values=["ordinary"]),
    model("float32", axis=1, values=["ordinary"]),
    model("float32", input=(7,), axis=0, values=["ordinary"]),
    model("float32", input=(1031, 3), axis=0, values=["ordinary"]),
    model("float32", input=(1031, 3), axis=1, values=["ordinary"]),
    model("float32", input=(3, 1, 4), axis=0, values=["ordinary"]),
    model("float32", input=(3, 1, 4), axis=1, values=["ordinary"]),
    model("float32", input=(3, 0), axis=0, values=["ordinary"]),
    model("float32", input=(3, 0), axis=1, values=["ordinary"]),
), ids=str)
def test_softmax_13_odd_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAX_13.scenario("pairs", input=(29, 2)).cases(
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_softmax_13_pairs(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAX_13.scenario("real_sizes", input=(23, 29)).cases(
    model("float32", input=(2, 70001), values=["ordinary"]),
    model("float32", input=(1, 4, 67, 259), values=["ordinary"]),
    model("float32", input=(9, 67, 11, 13), axis=1, values=["ordinary"]),
), ids=str)
def test_softmax_13_real_sizes(backend, case):
    backend.check(case)
