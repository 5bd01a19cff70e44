"""Tile: https://onnx.ai/onnx/operators/onnx__Tile.html

Generated from specs/layout/Tile.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

TILE_6 = Operator(
    "Tile",
    6,
    family="layout",
    opsets=(7, 12),
    accuracy="copy",
    inputs={"input": "T", "repeats": "int64"},
    outputs={"output": "T"},
    reference="reshaping.tile",
    types=["T"],
)


@pytest.mark.parametrize("case", TILE_6.scenario(input=(2, 3, 7), repeats=[2, 1, 3]).cases(
    model("float32", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float64", values=["ordinary", "specials", "subnormals"]),
    model("float16", values=["ordinary", "specials", "subnormals"]),
    model("int32", values=["ordinary", "specials"]),
    model("int64", values=["ordinary", "specials"]),
    model("uint32", values=["ordinary", "specials"]),
    model("uint64", values=["ordinary", "specials"]),
    model("int8", values=["ordinary", "specials"]),
    model("uint8", values=["ordinary", "specials"]),
    model("int16", values=["ordinary", "specials"]),
    model("uint16", values=["ordinary", "specials"]),
    model("bool", values=["ordinary"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", runtime=["repeats"], values=["ordinary", "specials"]),
    model("float32", repeats=[2, 1, 2], runtime=["repeats"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(4, 5, 9), symbolic="all", values=["ordinary"]),
    model("float32", input=(2, 3, 5), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", input=(6, 3, 7), symbolic="batch", values=["ordinary"]),
    model("float32", input=(4, 3, 7), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
    model("string", constant=["input"], values=["ordinary"]),
    model("float32", opset=8, values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
    model("float32", opset=11, values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
), ids=str)
def test_tile_6(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TILE_6.scenario("axes", input=(2, 3, 7), repeats=[2, 1, 3]).cases(
    model("float32", repeats=[1, 1, 1], values=["ordinary"]),
    model("float32", repeats=[3, 1, 1], values=["ordinary"]),
    model("float32", repeats=[1, 3, 1], values=["ordinary"]),
    model("float32", repeats=[1, 1, 5], values=["ordinary"]),
    model("float32", repeats=[2, 3, 1], values=["ordinary"]),
    model("float32", repeats=[3, 2, 2], values=["ordinary"]),
    model("float32", repeats=[1, 1, 1], runtime=["repeats"], values=["ordinary"]),
    model("float32", repeats=[3, 1, 1], runtime=["repeats"], values=["ordinary"]),
    model("float32", repeats=[1, 3, 1], runtime=["repeats"], values=["ordinary"]),
    model("float32", repeats=[1, 1, 5], runtime=["repeats"], values=["ordinary"]),
    model("float32", repeats=[2, 3, 1], runtime=["repeats"], values=["ordinary"]),
    model("float32", repeats=[3, 2, 2], runtime=["repeats"], values=["ordinary"]),
), ids=str)
def test_tile_6_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TILE_6.scenario("axes_of_one", input=(1, 3, 1), repeats=[2, 1, 3]).cases(
    model("float32", repeats=[2, 1, 4], values=["ordinary"]),
    model("float32", repeats=[1, 2, 1], values=["ordinary"]),
    model("float32", repeats=[2, 2, 2], values=["ordinary"]),
    model("float32", repeats=[2, 1, 4], runtime=["repeats"], values=["ordinary"]),
    model("float32", repeats=[1, 2, 1], runtime=["repeats"], values=["ordinary"]),
    model("float32", repeats=[2, 2, 2], runtime=["repeats"], values=["ordinary"]),
), ids=str)
def test_tile_6_axes_of_one(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TILE_6.scenario("ranks", input=(2, 3, 7), repeats=[2, 1, 3]).cases(
    model("float32", input=(), repeats=[], values=["ordinary"]),
    model("float32", input=(3,), repeats=[347], values=["ordinary"]),
    model("float32", input=(2, 2), repeats=[1, 2], values=["ordinary"]),
    model("float32", input=(2, 1, 3, 2), repeats=[1, 3, 2, 1], values=["ordinary"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), repeats=[1, 2, 2, 1, 3, 2], values=["ordinary"]),
    model("float32", input=(), repeats=[], runtime=["repeats"], values=["ordinary"]),
    model("float32", input=(3,), repeats=[347], runtime=["repeats"], values=["ordinary"]),
    model("float32", input=(2, 2), repeats=[1, 2], runtime=["repeats"], values=["ordinary"]),
    model("float32", input=(2, 1, 3, 2), repeats=[1, 3, 2, 1], runtime=["repeats"], values=["ordinary"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), repeats=[1, 2, 2, 1, 3, 2], runtime=["repeats"], values=["ordinary"]),
), ids=str)
def test_tile_6_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TILE_6.scenario("empty", input=(2, 3, 7), repeats=[2, 1, 3]).cases(
    model("float32", input=(2, 3), repeats=[0, 2], values=["ordinary"]),
    model("float32", input=(2, 3), repeats=[2, 0], values=["ordinary"]),
    model("float32", input=(0, 3), repeats=[2, 2], values=["ordinary"]),
    model("float32", input=(2, 3), repeats=[0, 2], runtime=["repeats"], values=["ordinary"]),
    model("float32", input=(2, 3), repeats=[2, 0], runtime=["repeats"], values=["ordinary"]),
    model("float32", input=(0, 3), repeats=[2, 2], runtime=["repeats"], values=["ordinary"]),
), ids=str)
def test_tile_6_empty(backend, case):
    backend.check(case)


TILE_13 = Operator(
    "Tile",
    13,
    family="layout",
    opsets=(13, 29),
    accuracy="copy",
    inputs={"input": "T", "repeats": "int64"},
    outputs={"output": "T"},
    reference="reshaping.tile",
    types=["T"],
)


@pytest.mark.parametrize("case", TILE_13.scenario(input=(2, 3, 7), repeats=[2, 1, 3]).cases(
    model("float32", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float32", runs=2, values=["ordinary", "specials"]),
    model("float64", values=["ordinary", "specials", "subnormals"]),
    model("float16", values=["ordinary", "specials", "subnormals"]),
    model("bfloat16", values=["ordinary", "specials", "subnormals"]),
    model("int32", values=["ordinary", "specials"]),
    model("int64", values=["ordinary", "specials"]),
    model("uint32", values=["ordinary", "specials"]),
    model("uint64", values=["ordinary", "specials"]),
    model("int8", values=["ordinary", "specials"]),
    model("uint8", values=["ordinary", "specials"]),
    model("int16", values=["ordinary", "specials"]),
    model("uint16", values=["ordinary", "specials"]),
    model("bool", values=["ordinary"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", runtime=["repeats"], values=["ordinary", "specials"]),
    model("float32", repeats=[2, 1, 2], runtime=["repeats"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(4, 5, 9), symbolic="all", values=["ordinary"]),
    model("float32", input=(2, 3, 5), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", input=(6, 3, 7), symbolic="batch", values=["ordinary"]),
    model("float32", input=(4, 3, 7), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["input"], runs=2, values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
    model("string", constant=["input"], values=["ordinary"]),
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
    model("float32", spelling="constant_nodes", values=["ordinary"]),
    model("float32", spelling="typed_fields", values=["ordinary"]),
    model("float16", spelling="typed_fields", values=["ordinary"]),
    model("int32", spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", runtime=["repeats"], values=["invalid"], last_element={"repeats": -1}, broken_rule="there is a count of copies for each axis", output_ranks={"output": 3}),
), ids=str)
def test_tile_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TILE_13.scenario("axes", input=(2, 3, 7), repeats=[2, 1, 3]).cases(
    model("float32", repeats=[1, 1, 1], values=["ordinary"]),
    model("float32", repeats=[3, 1, 1], values=["ordinary"]),
    model("float32", repeats=[1, 3, 1], values=["ordinary"]),
    model("float32", repeats=[1, 1, 5], values=["ordinary"]),
    model("float32", repeats=[2, 3, 1], values=["ordinary"]),
    model("float32", repeats=[3, 2, 2], values=["ordinary"]),
    model("float32", repeats=[1, 1, 1], runtime=["repeats"], values=["ordinary"]),
    model("float32", repeats=[3, 1, 1], runtime=["repeats"], values=["ordinary"]),
    model("float32", repeats=[1, 3, 1], runtime=["repeats"], values=["ordinary"]),
    model("float32", repeats=[1, 1, 5], runtime=["repeats"], values=["ordinary"]),
    model("float32", repeats=[2, 3, 1], runtime=["repeats"], values=["ordinary"]),
    model("float32", repeats=[3, 2, 2], runtime=["repeats"], values=["ordinary"]),
), ids=str)
def test_tile_13_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TILE_13.scenario("axes_of_one", input=(1, 3, 1), repeats=[2, 1, 3]).cases(
    model("float32", repeats=[2, 1, 4], values=["ordinary"]),
    model("float32", repeats=[1, 2, 1], values=["ordinary"]),
    model("float32", repeats=[2, 2, 2], values=["ordinary"]),
    model("float32", repeats=[2, 1, 4], runtime=["repeats"], values=["ordinary"]),
    model("float32", repeats=[1, 2, 1], runtime=["repeats"], values=["ordinary"]),
    model("float32", repeats=[2, 2, 2], runtime=["repeats"], values=["ordinary"]),
), ids=str)
def test_tile_13_axes_of_one(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TILE_13.scenario("ranks", input=(2, 3, 7), repeats=[2, 1, 3]).cases(
    model("float32", input=(), repeats=[], values=["ordinary"]),
    model("float32", input=(3,), repeats=[347], values=["ordinary"]),
    model("float32", input=(2, 2), repeats=[1, 2], values=["ordinary"]),
    model("float32", input=(2, 1, 3, 2), repeats=[1, 3, 2, 1], values=["ordinary"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), repeats=[1, 2, 2, 1, 3, 2], values=["ordinary"]),
    model("float32", input=(), repeats=[], runtime=["repeats"], values=["ordinary"]),
    model("float32", input=(3,), repeats=[347], runtime=["repeats"], values=["ordinary"]),
    model("float32", input=(2, 2), repeats=[1, 2], runtime=["repeats"], values=["ordinary"]),
    model("float32", input=(2, 1, 3, 2), repeats=[1, 3, 2, 1], runtime=["repeats"], values=["ordinary"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), repeats=[1, 2, 2, 1, 3, 2], runtime=["repeats"], values=["ordinary"]),
), ids=str)
def test_tile_13_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TILE_13.scenario("empty", input=(2, 3, 7), repeats=[2, 1, 3]).cases(
    model("float32", input=(2, 3), repeats=[0, 2], values=["ordinary"]),
    model("float32", input=(2, 3), repeats=[2, 0], values=["ordinary"]),
    model("float32", input=(0, 3), repeats=[2, 2], values=["ordinary"]),
    model("float32", input=(2, 3), repeats=[0, 2], runtime=["repeats"], values=["ordinary"]),
    model("float32", input=(2, 3), repeats=[2, 0], runtime=["repeats"], values=["ordinary"]),
    model("float32", input=(0, 3), repeats=[2, 2], runtime=["repeats"], values=["ordinary"]),
), ids=str)
def test_tile_13_empty(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TILE_13.scenario("strings", input=(2, 3, 7), repeats=[2, 1, 3]).cases(
    model("string", repeats=[1, 1, 1], values=["specials"]),
    model("string", repeats=[3, 1, 1], values=["specials"]),
    model("string", repeats=[1, 3, 1], values=["specials"]),
    model("string", repeats=[1, 1, 1], runtime=["repeats"], values=["specials"]),
    model("string", repeats=[3, 1, 1], runtime=["repeats"], values=["specials"]),
    model("string", repeats=[1, 3, 1], runtime=["repeats"], values=["specials"]),
), ids=str)
def test_tile_13_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TILE_13.scenario("real_sizes", input=(9, 67, 35), repeats=[2, 1, 3]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_tile_13_real_sizes(backend, case):
    backend.check(case)
