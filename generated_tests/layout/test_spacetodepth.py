"""SpaceToDepth: https://onnx.ai/onnx/operators/onnx__SpaceToDepth.html

Generated from specs/layout/SpaceToDepth.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

SPACETODEPTH_1 = Operator(
    "SpaceToDepth",
    1,
    family="layout",
    opsets=(7, 12),
    accuracy="copy",
    inputs={"input": "T"},
    outputs={"output": "T"},
    reference="reshaping.space_to_depth_1",
    types=["T"],
    attributes={"blocksize": "int"},
)


@pytest.mark.parametrize("case", SPACETODEPTH_1.scenario(input=(2, 3, 6, 10), blocksize=2).cases(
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
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(4, 5, 8, 12), symbolic="all", values=["ordinary"]),
    model("float32", input=(2, 3, 4, 8), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", input=(6, 3, 6, 10), symbolic="batch", values=["ordinary"]),
    model("float32", input=(4, 3, 6, 10), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
    model("string", constant=["input"], values=["ordinary"]),
    model("float32", opset=8, values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
    model("float32", opset=11, values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
), ids=str)
def test_spacetodepth_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPACETODEPTH_1.scenario("one_channel", input=(2, 1, 6, 10), blocksize=2).cases(
    model("float32", values=["ordinary", "specials", "subnormals"]),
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
), ids=str)
def test_spacetodepth_1_one_channel(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPACETODEPTH_1.scenario("blocks", input=(2, 3, 6, 10), blocksize=2).cases(
    model("float32", input=(2, 3, 2, 3), blocksize=1, values=["ordinary"]),
    model("float32", input=(2, 2, 6, 9), blocksize=3, values=["ordinary"]),
    model("float32", input=(1, 2, 4, 4), blocksize=4, values=["ordinary"]),
    model("float32", input=(1, 1, 4, 74), values=["ordinary"]),
    model("float32", input=(0, 2, 4, 6), values=["ordinary"]),
    model("float32", input=(2, 2, 0, 6), values=["ordinary"]),
), ids=str)
def test_spacetodepth_1_blocks(backend, case):
    backend.check(case)


SPACETODEPTH_13 = Operator(
    "SpaceToDepth",
    13,
    family="layout",
    opsets=(13, 27),
    accuracy="copy",
    inputs={"input": "T"},
    outputs={"output": "T"},
    reference="reshaping.space_to_depth",
    types=["T"],
    attributes={"blocksize": "int"},
)


@pytest.mark.parametrize("case", SPACETODEPTH_13.scenario(input=(2, 3, 6, 10), blocksize=2).cases(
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
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(4, 5, 8, 12), symbolic="all", values=["ordinary"]),
    model("float32", input=(2, 3, 4, 8), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", input=(6, 3, 6, 10), symbolic="batch", values=["ordinary"]),
    model("float32", input=(4, 3, 6, 10), symbolic="batch", values=["ordinary"]),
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
    model("float16", constant=["input"], values=["ordinary"]),
    model("float32", constant=["input"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["input"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["input"], spelling="typed_fields", values=["ordinary"]),
    model("int32", constant=["input"], spelling="typed_fields", values=["ordinary"]),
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
    model("float32", blocksize=3, values=["invalid"], broken_rule="H and W hold whole blocks", output_ranks={"output": 4}),
    model("float32", blocksize=0, values=["invalid"], broken_rule="a block holds some elements", output_ranks={"output": 4}),
    model("float32", input=(2, 3, 6), values=["invalid"], broken_rule="the input is [N, C, H, W]", output_ranks={"output": 4}),
), ids=str)
def test_spacetodepth_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPACETODEPTH_13.scenario("blocks", input=(2, 3, 6, 10), blocksize=2).cases(
    model("float32", input=(2, 3, 2, 3), blocksize=1, values=["ordinary"]),
    model("float32", input=(2, 2, 6, 9), blocksize=3, values=["ordinary"]),
    model("float32", input=(1, 2, 4, 4), blocksize=4, values=["ordinary"]),
    model("float32", input=(1, 1, 4, 74), values=["ordinary"]),
    model("float32", input=(0, 2, 4, 6), values=["ordinary"]),
    model("float32", input=(2, 2, 0, 6), values=["ordinary"]),
), ids=str)
def test_spacetodepth_13_blocks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPACETODEPTH_13.scenario("real_sizes", input=(9, 67, 10, 14), blocksize=2).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_spacetodepth_13_real_sizes(backend, case):
    backend.check(case)


SPACETODEPTH_28 = Operator(
    "SpaceToDepth",
    28,
    family="layout",
    opsets=(28, 29),
    accuracy="copy",
    inputs={"input": "T"},
    outputs={"output": "T"},
    reference="reshaping.space_to_depth",
    types=["T"],
    attributes={"blocksize": "int", "mode": "string"},
    defaults={"mode": "DCR"},
)


@pytest.mark.parametrize("case", SPACETODEPTH_28.scenario(input=(2, 3, 6, 10), blocksize=2).cases(
    model("float32", values=["ordinary", "specials", "subnormals"], smoke=True),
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
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(4, 5, 8, 12), symbolic="all", values=["ordinary"]),
    model("float32", input=(2, 3, 4, 8), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", input=(6, 3, 6, 10), symbolic="batch", values=["ordinary"]),
    model("float32", input=(4, 3, 6, 10), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
    model("string", constant=["input"], values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
    model("float32", mode="no_such_value", values=["invalid"], broken_rule="mode is one of the values that the text lists", output_ranks={"output": 4}),
), ids=str)
def test_spacetodepth_28(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPACETODEPTH_28.scenario("modes", input=(2, 3, 6, 10), blocksize=2).cases(
    model("float32", mode="DCR", values=["ordinary"]),
    model("float32", mode="CRD", values=["ordinary"]),
    model("float64", mode="DCR", values=["ordinary"]),
    model("float64", mode="CRD", values=["ordinary"]),
    model("uint8", mode="DCR", values=["ordinary"]),
    model("uint8", mode="CRD", values=["ordinary"]),
), ids=str)
def test_spacetodepth_28_modes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPACETODEPTH_28.scenario("blocks", input=(2, 3, 6, 10), blocksize=2).cases(
    model("float32", input=(2, 3, 2, 3), blocksize=1, values=["ordinary"]),
    model("float32", input=(2, 2, 6, 9), blocksize=3, values=["ordinary"]),
    model("float32", input=(1, 2, 4, 4), blocksize=4, values=["ordinary"]),
    model("float32", input=(1, 1, 4, 74), values=["ordinary"]),
    model("float32", input=(0, 2, 4, 6), values=["ordinary"]),
    model("float32", input=(2, 2, 0, 6), values=["ordinary"]),
), ids=str)
def test_spacetodepth_28_blocks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPACETODEPTH_28.scenario("blocks_by_column", input=(2, 3, 6, 10), blocksize=2, mode="CRD").cases(
    model("float32", input=(2, 3, 2, 3), blocksize=1, values=["ordinary"]),
    model("float32", input=(2, 2, 6, 9), blocksize=3, values=["ordinary"]),
    model("float32", input=(1, 2, 4, 4), blocksize=4, values=["ordinary"]),
    model("float32", input=(2, 2, 0, 6), values=["ordinary"]),
), ids=str)
def test_spacetodepth_28_blocks_by_column(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPACETODEPTH_28.scenario("strings", input=(2, 3, 6, 10), blocksize=2, mode="CRD").cases(
    model("string", values=["specials"]),
), ids=str)
def test_spacetodepth_28_strings(backend, case):
    backend.check(case)
