"""Split: https://onnx.ai/onnx/operators/onnx__Split.html

Generated from specs/layout/Split.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

SPLIT_2 = Operator(
    "Split",
    2,
    family="layout",
    opsets=(7, 10),
    accuracy="copy",
    inputs={"input": "T"},
    outputs={"outputs_0": "T", "outputs_1": "T", "outputs_2": "T", "outputs_3": "T", "outputs_4": "T", "outputs_5": "T", "outputs_6": "T", "outputs_7": "T", "outputs_8": "T", "outputs_9": "T", "outputs_10": "T"},
    reference="layout.split",
    types=["T"],
    attributes={"axis": "int", "split": "ints"},
    defaults={"axis": 0},
)


@pytest.mark.parametrize("case", SPLIT_2.scenario(input=(6, 3, 21), axis=2, split=[3, 17, 1], outputs=["outputs_0", "outputs_1", "outputs_2"]).cases(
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
    model("float32", input=(8, 5, 21), symbolic="all", values=["ordinary"]),
    model("float32", input=(4, 2, 21), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", input=(8, 3, 21), symbolic="batch", values=["ordinary"]),
    model("float32", input=(4, 3, 21), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
    model("string", constant=["input"], values=["ordinary"]),
    model("float32", opset=8, values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
), ids=str)
def test_split_2(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_2.scenario("axes", input=(6, 6, 6), split=[1, 3, 2], outputs=["outputs_0", "outputs_1", "outputs_2"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", axis=0, values=["ordinary"]),
    model("float32", axis=1, values=["ordinary"]),
), ids=str)
def test_split_2_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_2.scenario("ranks", input=(6, 3, 21), axis=0, split=[2, 3], outputs=["outputs_0", "outputs_1"]).cases(
    model("float32", input=(5,), values=["ordinary"]),
    model("float32", input=(5, 1), values=["ordinary"]),
    model("float32", input=(5, 0), values=["ordinary"]),
    model("float32", input=(5, 1, 2, 3, 1, 2), values=["ordinary"]),
), ids=str)
def test_split_2_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_2.scenario("one_output", input=(6, 3, 21), axis=2, split=[21], outputs=["outputs_0"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_split_2_one_output(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_2.scenario("many", input=(6, 3, 21), axis=2, split=[1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_split_2_many(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_2.scenario("equal_parts", input=(6, 3, 21), axis=2, outputs=["outputs_0", "outputs_1", "outputs_2"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", without=["axis"], values=["ordinary"]),
    model("float32", axis=1, values=["ordinary"]),
), ids=str)
def test_split_2_equal_parts(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_2.scenario("one_equal_part", input=(6, 3, 21), axis=2, outputs=["outputs_0"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_split_2_one_equal_part(backend, case):
    backend.check(case)


SPLIT_11 = Operator(
    "Split",
    11,
    family="layout",
    opsets=(11, 12),
    accuracy="copy",
    inputs={"input": "T"},
    outputs={"outputs_0": "T", "outputs_1": "T", "outputs_2": "T", "outputs_3": "T", "outputs_4": "T", "outputs_5": "T", "outputs_6": "T", "outputs_7": "T", "outputs_8": "T", "outputs_9": "T", "outputs_10": "T"},
    reference="layout.split",
    types=["T"],
    attributes={"axis": "int", "split": "ints"},
    defaults={"axis": 0},
)


@pytest.mark.parametrize("case", SPLIT_11.scenario(input=(6, 3, 21), axis=2, split=[3, 17, 1], outputs=["outputs_0", "outputs_1", "outputs_2"]).cases(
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
    model("float32", input=(8, 5, 21), symbolic="all", values=["ordinary"]),
    model("float32", input=(4, 2, 21), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", input=(8, 3, 21), symbolic="batch", values=["ordinary"]),
    model("float32", input=(4, 3, 21), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
    model("string", constant=["input"], values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
), ids=str)
def test_split_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_11.scenario("axes", input=(6, 6, 6), split=[1, 3, 2], outputs=["outputs_0", "outputs_1", "outputs_2"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", axis=0, values=["ordinary"]),
    model("float32", axis=1, values=["ordinary"]),
), ids=str)
def test_split_11_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_11.scenario("negative_axes", input=(6, 6, 6), split=[1, 3, 2], axis=-1, outputs=["outputs_0", "outputs_1", "outputs_2"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", axis=-2, values=["ordinary"]),
    model("float32", axis=-3, values=["ordinary"]),
), ids=str)
def test_split_11_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_11.scenario("empty_parts", input=(6, 3, 21), axis=2, split=[3, 17, 1], outputs=["outputs_0", "outputs_1", "outputs_2"]).cases(
    model("float32", split=[0, 20, 1], values=["ordinary"]),
    model("float32", split=[4, 0, 17], values=["ordinary"]),
    model("float32", split=[4, 17, 0], values=["ordinary"]),
    model("float32", split=[0, 0, 21], values=["ordinary"]),
), ids=str)
def test_split_11_empty_parts(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_11.scenario("ranks", input=(6, 3, 21), axis=0, split=[2, 3], outputs=["outputs_0", "outputs_1"]).cases(
    model("float32", input=(5,), values=["ordinary"]),
    model("float32", input=(5, 1), values=["ordinary"]),
    model("float32", input=(5, 0), values=["ordinary"]),
    model("float32", input=(5, 1, 2, 3, 1, 2), values=["ordinary"]),
), ids=str)
def test_split_11_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_11.scenario("empty_axis", input=(2, 0), axis=1, split=[0, 0, 0], outputs=["outputs_0", "outputs_1", "outputs_2"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_split_11_empty_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_11.scenario("one_output", input=(6, 3, 21), axis=2, split=[21], outputs=["outputs_0"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_split_11_one_output(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_11.scenario("many", input=(6, 3, 21), axis=2, split=[1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_split_11_many(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_11.scenario("equal_parts", input=(6, 3, 21), axis=2, outputs=["outputs_0", "outputs_1", "outputs_2"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", without=["axis"], values=["ordinary"]),
    model("float32", axis=1, values=["ordinary"]),
), ids=str)
def test_split_11_equal_parts(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_11.scenario("one_equal_part", input=(6, 3, 21), axis=2, outputs=["outputs_0"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_split_11_one_equal_part(backend, case):
    backend.check(case)


SPLIT_13 = Operator(
    "Split",
    13,
    family="layout",
    opsets=(13, 17),
    accuracy="copy",
    inputs={"input": "T", "split": "int64"},
    outputs={"outputs_0": "T", "outputs_1": "T", "outputs_2": "T", "outputs_3": "T", "outputs_4": "T", "outputs_5": "T", "outputs_6": "T", "outputs_7": "T", "outputs_8": "T", "outputs_9": "T", "outputs_10": "T"},
    reference="layout.split",
    types=["T"],
    optional=["split"],
    attributes={"axis": "int"},
    defaults={"axis": 0},
)


@pytest.mark.parametrize("case", SPLIT_13.scenario(input=(6, 3, 21), axis=2, split=[3, 17, 1], outputs=["outputs_0", "outputs_1", "outputs_2"]).cases(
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
    model("float32", runtime=["split"], values=["ordinary", "specials"]),
    model("float32", split=[1, 17, 3], runtime=["split"], values=["ordinary"]),
    model("float32", without=["split"], values=["ordinary", "specials"]),
    model("float32", without=["split"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(8, 5, 21), symbolic="all", values=["ordinary"]),
    model("float32", input=(4, 2, 21), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", input=(8, 3, 21), symbolic="batch", values=["ordinary"]),
    model("float32", input=(4, 3, 21), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
    model("string", constant=["input"], values=["ordinary"]),
    model("float32", opset=14, values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
    model("float32", opset=16, values=["ordinary"]),
    model("float32", opset=17, values=["ordinary"]),
), ids=str)
def test_split_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_13.scenario("axes", input=(6, 6, 6), split=[1, 3, 2], outputs=["outputs_0", "outputs_1", "outputs_2"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", axis=0, values=["ordinary"]),
    model("float32", axis=1, values=["ordinary"]),
    model("float32", runtime=["split"], values=["ordinary"]),
), ids=str)
def test_split_13_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_13.scenario("negative_axes", input=(6, 6, 6), split=[1, 3, 2], axis=-1, outputs=["outputs_0", "outputs_1", "outputs_2"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", axis=-2, values=["ordinary"]),
    model("float32", axis=-3, values=["ordinary"]),
    model("float32", runtime=["split"], values=["ordinary"]),
), ids=str)
def test_split_13_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_13.scenario("empty_parts", input=(6, 3, 21), axis=2, split=[3, 17, 1], outputs=["outputs_0", "outputs_1", "outputs_2"]).cases(
    model("float32", split=[0, 20, 1], values=["ordinary"]),
    model("float32", split=[4, 0, 17], values=["ordinary"]),
    model("float32", split=[4, 17, 0], values=["ordinary"]),
    model("float32", split=[0, 0, 21], values=["ordinary"]),
    model("float32", split=[0, 20, 1], runtime=["split"], values=["ordinary"]),
    model("float32", split=[4, 0, 17], runtime=["split"], values=["ordinary"]),
    model("float32", split=[4, 17, 0], runtime=["split"], values=["ordinary"]),
    model("float32", split=[0, 0, 21], runtime=["split"], values=["ordinary"]),
), ids=str)
def test_split_13_empty_parts(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_13.scenario("ranks", input=(6, 3, 21), axis=0, split=[2, 3], outputs=["outputs_0", "outputs_1"]).cases(
    model("float32", input=(5,), values=["ordinary"]),
    model("float32", input=(5, 1), values=["ordinary"]),
    model("float32", input=(5, 0), values=["ordinary"]),
    model("float32", input=(5, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", input=(5,), runtime=["split"], values=["ordinary"]),
    model("float32", input=(5, 1), runtime=["split"], values=["ordinary"]),
    model("float32", input=(5, 0), runtime=["split"], values=["ordinary"]),
    model("float32", input=(5, 1, 2, 3, 1, 2), runtime=["split"], values=["ordinary"]),
), ids=str)
def test_split_13_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_13.scenario("empty_axis", input=(2, 0), axis=1, split=[0, 0, 0], outputs=["outputs_0", "outputs_1", "outputs_2"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["split"], values=["ordinary"]),
), ids=str)
def test_split_13_empty_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_13.scenario("one_output", input=(6, 3, 21), axis=2, split=[21], outputs=["outputs_0"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["split"], values=["ordinary"]),
), ids=str)
def test_split_13_one_output(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_13.scenario("many", input=(6, 3, 21), axis=2, split=[1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["split"], values=["ordinary"]),
), ids=str)
def test_split_13_many(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_13.scenario("equal_parts", input=(6, 3, 21), axis=2, outputs=["outputs_0", "outputs_1", "outputs_2"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", without=["axis"], values=["ordinary"]),
    model("float32", axis=1, values=["ordinary"]),
), ids=str)
def test_split_13_equal_parts(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_13.scenario("one_equal_part", input=(6, 3, 21), axis=2, outputs=["outputs_0"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_split_13_one_equal_part(backend, case):
    backend.check(case)


SPLIT_18 = Operator(
    "Split",
    18,
    family="layout",
    opsets=(18, 29),
    accuracy="copy",
    inputs={"input": "T", "split": "int64"},
    outputs={"outputs_0": "T", "outputs_1": "T", "outputs_2": "T", "outputs_3": "T", "outputs_4": "T", "outputs_5": "T", "outputs_6": "T", "outputs_7": "T", "outputs_8": "T", "outputs_9": "T", "outputs_10": "T"},
    reference="layout.split_18",
    types=["T"],
    optional=["split"],
    attributes={"axis": "int", "num_outputs": "int"},
    defaults={"axis": 0},
)


@pytest.mark.parametrize("case", SPLIT_18.scenario(input=(6, 3, 21), axis=2, split=[3, 17, 1], outputs=["outputs_0", "outputs_1", "outputs_2"]).cases(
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
    model("float32", runtime=["split"], values=["ordinary", "specials"]),
    model("float32", split=[1, 17, 3], runtime=["split"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(8, 5, 21), symbolic="all", values=["ordinary"]),
    model("float32", input=(4, 2, 21), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", input=(8, 3, 21), symbolic="batch", values=["ordinary"]),
    model("float32", input=(4, 3, 21), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["input"], runs=2, values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
    model("string", constant=["input"], values=["ordinary"]),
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
    model("float32", runtime=["split"], values=["invalid"], last_element={"split": 2}, broken_rule="the lengths add up to the axis", output_ranks={"outputs_0": 3, "outputs_1": 3, "outputs_2": 3}),
    model("float32", runtime=["split"], values=["invalid"], last_element={"split": 0}, broken_rule="the lengths add up to the axis", output_ranks={"outputs_0": 3, "outputs_1": 3, "outputs_2": 3}),
    model("float32", runtime=["split"], values=["invalid"], last_element={"split": 1099511627776}, broken_rule="the lengths add up to the axis", output_ranks={"outputs_0": 3, "outputs_1": 3, "outputs_2": 3}),
    model("float32", axis=-4, values=["invalid"], broken_rule="an axis lies in [-r, r-1]", output_ranks={"outputs_0": 3, "outputs_1": 3, "outputs_2": 3}),
    model("float32", without=["split"], values=["invalid"], broken_rule="either `split` or `num_outputs` is specified", output_ranks={"outputs_0": 3, "outputs_1": 3, "outputs_2": 3}),
), ids=str)
def test_split_18(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_18.scenario("axes", input=(6, 6, 6), split=[1, 3, 2], outputs=["outputs_0", "outputs_1", "outputs_2"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", axis=0, values=["ordinary"]),
    model("float32", axis=1, values=["ordinary"]),
    model("float32", runtime=["split"], values=["ordinary"]),
), ids=str)
def test_split_18_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_18.scenario("negative_axes", input=(6, 6, 6), split=[1, 3, 2], axis=-1, outputs=["outputs_0", "outputs_1", "outputs_2"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", axis=-2, values=["ordinary"]),
    model("float32", axis=-3, values=["ordinary"]),
    model("float32", runtime=["split"], values=["ordinary"]),
), ids=str)
def test_split_18_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_18.scenario("empty_parts", input=(6, 3, 21), axis=2, split=[3, 17, 1], outputs=["outputs_0", "outputs_1", "outputs_2"]).cases(
    model("float32", split=[0, 20, 1], values=["ordinary"]),
    model("float32", split=[4, 0, 17], values=["ordinary"]),
    model("float32", split=[4, 17, 0], values=["ordinary"]),
    model("float32", split=[0, 0, 21], values=["ordinary"]),
    model("float32", split=[0, 20, 1], runtime=["split"], values=["ordinary"]),
    model("float32", split=[4, 0, 17], runtime=["split"], values=["ordinary"]),
    model("float32", split=[4, 17, 0], runtime=["split"], values=["ordinary"]),
    model("float32", split=[0, 0, 21], runtime=["split"], values=["ordinary"]),
), ids=str)
def test_split_18_empty_parts(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_18.scenario("ranks", input=(6, 3, 21), axis=0, split=[2, 3], outputs=["outputs_0", "outputs_1"]).cases(
    model("float32", input=(5,), values=["ordinary"]),
    model("float32", input=(5, 1), values=["ordinary"]),
    model("float32", input=(5, 0), values=["ordinary"]),
    model("float32", input=(5, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", input=(5,), runtime=["split"], values=["ordinary"]),
    model("float32", input=(5, 1), runtime=["split"], values=["ordinary"]),
    model("float32", input=(5, 0), runtime=["split"], values=["ordinary"]),
    model("float32", input=(5, 1, 2, 3, 1, 2), runtime=["split"], values=["ordinary"]),
), ids=str)
def test_split_18_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_18.scenario("empty_axis", input=(2, 0), axis=1, split=[0, 0, 0], outputs=["outputs_0", "outputs_1", "outputs_2"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["split"], values=["ordinary"]),
), ids=str)
def test_split_18_empty_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_18.scenario("one_output", input=(6, 3, 21), axis=2, split=[21], outputs=["outputs_0"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["split"], values=["ordinary"]),
    model("float32", runtime=["split"], values=["invalid"], last_element={"split": 20}, broken_rule="the lengths add up to the axis", output_ranks={"outputs_0": 3}),
), ids=str)
def test_split_18_one_output(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_18.scenario("many", input=(6, 3, 21), axis=2, split=[1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["split"], values=["ordinary"]),
), ids=str)
def test_split_18_many(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_18.scenario("num_outputs", input=(2, 6), num_outputs=3, axis=1, outputs=["outputs_0", "outputs_1", "outputs_2"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", input=(2, 3), values=["ordinary"]),
    model("float32", input=(2, 7), values=["ordinary"]),
    model("float32", input=(2, 8), values=["ordinary"]),
    model("float32", input=(2, 4), values=["ordinary"]),
    model("float32", input=(2, 2), values=["ordinary"]),
    model("float32", input=(2, 0), values=["ordinary"]),
    model("float32", input=(0, 7), values=["ordinary"]),
    model("float32", input=(2, 100, 3), values=["ordinary"]),
    model("float32", num_outputs=4, values=["invalid"], broken_rule="each output has a length", output_ranks={"outputs_0": 2, "outputs_1": 2, "outputs_2": 2}),
), ids=str)
def test_split_18_num_outputs(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_18.scenario("num_outputs_on_other_axes", input=(10, 2, 7), num_outputs=4, outputs=["outputs_0", "outputs_1", "outputs_2", "outputs_3"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", axis=-1, values=["ordinary"]),
), ids=str)
def test_split_18_num_outputs_on_other_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_18.scenario("num_outputs_of_one", input=(6, 3, 21), axis=2, num_outputs=1, outputs=["outputs_0"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_split_18_num_outputs_of_one(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_18.scenario("strings", input=(5, 3), axis=0, split=[2, 0, 3], outputs=["outputs_0", "outputs_1", "outputs_2"]).cases(
    model("string", values=["specials"]),
    model("string", runtime=["split"], values=["specials"]),
), ids=str)
def test_split_18_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLIT_18.scenario("real_sizes", input=(6, 3, 21), axis=2, split=[3, 17, 1], outputs=["outputs_0", "outputs_1", "outputs_2"]).cases(
    model("float32", input=(9, 7, 1103), split=[1031, 5, 67], values=["ordinary"]),
    model("float32", input=(9, 131, 67), axis=1, split=[64, 1, 66], values=["ordinary"]),
), ids=str)
def test_split_18_real_sizes(backend, case):
    backend.check(case)
