"""Concat: https://onnx.ai/onnx/operators/onnx__Concat.html

Generated from specs/layout/Concat.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

CONCAT_4 = Operator(
    "Concat",
    4,
    family="layout",
    opsets=(7, 10),
    accuracy="copy",
    inputs={"inputs_0": "T", "inputs_1": "T", "inputs_2": "T", "inputs_3": "T", "inputs_4": "T", "inputs_5": "T", "inputs_6": "T", "inputs_7": "T", "inputs_8": "T", "inputs_9": "T", "inputs_10": "T"},
    outputs={"concat_result": "T"},
    reference="layout.concat",
    types=["T"],
    attributes={"axis": "int"},
)


@pytest.mark.parametrize("case", CONCAT_4.scenario(inputs_0=(23, 29), inputs_1=(23, 29), axis=0).cases(
    model("float32", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float32", axis=1, values=["ordinary", "specials", "subnormals"]),
    model("float64", values=["ordinary", "specials", "subnormals"]),
    model("float64", axis=1, values=["ordinary", "specials", "subnormals"]),
    model("float16", values=["ordinary", "specials", "subnormals"]),
    model("float16", axis=1, values=["ordinary", "specials", "subnormals"]),
    model("int32", values=["ordinary", "specials"]),
    model("int32", axis=1, values=["ordinary", "specials"]),
    model("int64", values=["ordinary", "specials"]),
    model("int64", axis=1, values=["ordinary", "specials"]),
    model("uint32", values=["ordinary", "specials"]),
    model("uint32", axis=1, values=["ordinary", "specials"]),
    model("uint64", values=["ordinary", "specials"]),
    model("uint64", axis=1, values=["ordinary", "specials"]),
    model("int8", values=["ordinary", "specials"]),
    model("int8", axis=1, values=["ordinary", "specials"]),
    model("uint8", values=["ordinary", "specials"]),
    model("uint8", axis=1, values=["ordinary", "specials"]),
    model("int16", values=["ordinary", "specials"]),
    model("int16", axis=1, values=["ordinary", "specials"]),
    model("uint16", values=["ordinary", "specials"]),
    model("uint16", axis=1, values=["ordinary", "specials"]),
    model("bool", values=["ordinary"]),
    model("bool", axis=1, values=["ordinary"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex64", axis=1, values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("complex128", axis=1, values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("string", axis=1, values=["ordinary", "specials"]),
    model("float32", inputs_0=(1031,), inputs_1=(1031,), values=["ordinary", "specials"]),
    model("float32", inputs_0=(2, 3, 4), inputs_1=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", inputs_0=(2, 3, 37, 35), inputs_1=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", inputs_0=(2, 1, 3, 2, 2), inputs_1=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", inputs_0=(2, 1, 2, 3, 1, 2), inputs_1=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", inputs_0=(2, 0, 3), inputs_1=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", inputs_0=(25, 31), inputs_1=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", inputs_0=(21, 27), inputs_1=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", inputs_0=(5, 3), inputs_1=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["inputs_0"], values=["ordinary", "specials"]),
    model("float32", constant=["inputs_1"], values=["ordinary", "specials"]),
    model("float32", constant=["inputs_0", "inputs_1"], values=["ordinary", "specials"]),
    model("int32", constant=["inputs_0", "inputs_1"], values=["ordinary", "specials"]),
    model("string", constant=["inputs_0", "inputs_1"], values=["ordinary"]),
    model("float32", opset=8, values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
), ids=str)
def test_concat_4(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONCAT_4.scenario("one_input", inputs_0=(23, 29), axis=0).cases(
    model("float32", values=["ordinary", "specials", "subnormals"]),
), ids=str)
def test_concat_4_one_input(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONCAT_4.scenario("uneven", inputs_0=(2, 1, 4), inputs_1=(2, 5, 4), inputs_2=(2, 2, 4), axis=1).cases(
    model("float32", values=["ordinary", "specials", "subnormals"]),
    model("float32", inputs_0=(2, 0, 4), values=["ordinary", "specials"]),
    model("float32", inputs_1=(2, 0, 4), values=["ordinary", "specials"]),
    model("float32", inputs_0=(2, 0, 4), inputs_1=(2, 0, 4), values=["ordinary", "specials"]),
), ids=str)
def test_concat_4_uneven(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONCAT_4.scenario("last_axis", inputs_0=(2, 3, 2, 17), inputs_1=(2, 3, 2, 1), axis=3).cases(
    model("float32", values=["ordinary", "specials", "subnormals"]),
), ids=str)
def test_concat_4_last_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONCAT_4.scenario("many", inputs_0=(2, 1), inputs_1=(2, 2), inputs_2=(2, 3), inputs_3=(2, 1), inputs_4=(2, 2), inputs_5=(2, 3), inputs_6=(2, 1), inputs_7=(2, 2), inputs_8=(2, 3), inputs_9=(2, 1), inputs_10=(2, 2), axis=1).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_concat_4_many(backend, case):
    backend.check(case)


CONCAT_11 = Operator(
    "Concat",
    11,
    family="layout",
    opsets=(11, 12),
    accuracy="copy",
    inputs={"inputs_0": "T", "inputs_1": "T", "inputs_2": "T", "inputs_3": "T", "inputs_4": "T", "inputs_5": "T", "inputs_6": "T", "inputs_7": "T", "inputs_8": "T", "inputs_9": "T", "inputs_10": "T"},
    outputs={"concat_result": "T"},
    reference="layout.concat",
    types=["T"],
    attributes={"axis": "int"},
)


@pytest.mark.parametrize("case", CONCAT_11.scenario(inputs_0=(23, 29), inputs_1=(23, 29), axis=0).cases(
    model("float32", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float32", axis=1, values=["ordinary", "specials", "subnormals"]),
    model("float64", values=["ordinary", "specials", "subnormals"]),
    model("float64", axis=1, values=["ordinary", "specials", "subnormals"]),
    model("float16", values=["ordinary", "specials", "subnormals"]),
    model("float16", axis=1, values=["ordinary", "specials", "subnormals"]),
    model("int32", values=["ordinary", "specials"]),
    model("int32", axis=1, values=["ordinary", "specials"]),
    model("int64", values=["ordinary", "specials"]),
    model("int64", axis=1, values=["ordinary", "specials"]),
    model("uint32", values=["ordinary", "specials"]),
    model("uint32", axis=1, values=["ordinary", "specials"]),
    model("uint64", values=["ordinary", "specials"]),
    model("uint64", axis=1, values=["ordinary", "specials"]),
    model("int8", values=["ordinary", "specials"]),
    model("int8", axis=1, values=["ordinary", "specials"]),
    model("uint8", values=["ordinary", "specials"]),
    model("uint8", axis=1, values=["ordinary", "specials"]),
    model("int16", values=["ordinary", "specials"]),
    model("int16", axis=1, values=["ordinary", "specials"]),
    model("uint16", values=["ordinary", "specials"]),
    model("uint16", axis=1, values=["ordinary", "specials"]),
    model("bool", values=["ordinary"]),
    model("bool", axis=1, values=["ordinary"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex64", axis=1, values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("complex128", axis=1, values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("string", axis=1, values=["ordinary", "specials"]),
    model("float32", inputs_0=(1031,), inputs_1=(1031,), values=["ordinary", "specials"]),
    model("float32", inputs_0=(2, 3, 4), inputs_1=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", inputs_0=(2, 3, 37, 35), inputs_1=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", inputs_0=(2, 1, 3, 2, 2), inputs_1=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", inputs_0=(2, 1, 2, 3, 1, 2), inputs_1=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", inputs_0=(2, 0, 3), inputs_1=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", inputs_0=(25, 31), inputs_1=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", inputs_0=(21, 27), inputs_1=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", inputs_0=(5, 3), inputs_1=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["inputs_0"], values=["ordinary", "specials"]),
    model("float32", constant=["inputs_1"], values=["ordinary", "specials"]),
    model("float32", constant=["inputs_0", "inputs_1"], values=["ordinary", "specials"]),
    model("int32", constant=["inputs_0", "inputs_1"], values=["ordinary", "specials"]),
    model("string", constant=["inputs_0", "inputs_1"], values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
), ids=str)
def test_concat_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONCAT_11.scenario("one_input", inputs_0=(23, 29), axis=0).cases(
    model("float32", values=["ordinary", "specials", "subnormals"]),
), ids=str)
def test_concat_11_one_input(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONCAT_11.scenario("uneven", inputs_0=(2, 1, 4), inputs_1=(2, 5, 4), inputs_2=(2, 2, 4), axis=1).cases(
    model("float32", values=["ordinary", "specials", "subnormals"]),
    model("float32", inputs_0=(2, 0, 4), values=["ordinary", "specials"]),
    model("float32", inputs_1=(2, 0, 4), values=["ordinary", "specials"]),
    model("float32", inputs_0=(2, 0, 4), inputs_1=(2, 0, 4), values=["ordinary", "specials"]),
), ids=str)
def test_concat_11_uneven(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONCAT_11.scenario("last_axis", inputs_0=(2, 3, 2, 17), inputs_1=(2, 3, 2, 1), axis=3).cases(
    model("float32", values=["ordinary", "specials", "subnormals"]),
), ids=str)
def test_concat_11_last_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONCAT_11.scenario("negative_axes", inputs_0=(2, 3, 4), inputs_1=(2, 3, 4), axis=-1).cases(
    model("float32", values=["ordinary", "specials", "subnormals"]),
    model("float32", axis=-2, values=["ordinary", "specials"]),
    model("float32", axis=-3, values=["ordinary", "specials"]),
), ids=str)
def test_concat_11_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONCAT_11.scenario("many", inputs_0=(2, 1), inputs_1=(2, 2), inputs_2=(2, 3), inputs_3=(2, 1), inputs_4=(2, 2), inputs_5=(2, 3), inputs_6=(2, 1), inputs_7=(2, 2), inputs_8=(2, 3), inputs_9=(2, 1), inputs_10=(2, 2), axis=1).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_concat_11_many(backend, case):
    backend.check(case)


CONCAT_13 = Operator(
    "Concat",
    13,
    family="layout",
    opsets=(13, 29),
    accuracy="copy",
    inputs={"inputs_0": "T", "inputs_1": "T", "inputs_2": "T", "inputs_3": "T", "inputs_4": "T", "inputs_5": "T", "inputs_6": "T", "inputs_7": "T", "inputs_8": "T", "inputs_9": "T", "inputs_10": "T"},
    outputs={"concat_result": "T"},
    reference="layout.concat",
    types=["T"],
    attributes={"axis": "int"},
)


@pytest.mark.parametrize("case", CONCAT_13.scenario(inputs_0=(23, 29), inputs_1=(23, 29), axis=0).cases(
    model("float32", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float32", runs=2, values=["ordinary", "specials"]),
    model("float32", axis=1, values=["ordinary", "specials", "subnormals"]),
    model("float64", values=["ordinary", "specials", "subnormals"]),
    model("float64", axis=1, values=["ordinary", "specials", "subnormals"]),
    model("float16", values=["ordinary", "specials", "subnormals"]),
    model("float16", axis=1, values=["ordinary", "specials", "subnormals"]),
    model("bfloat16", values=["ordinary", "specials", "subnormals"]),
    model("bfloat16", axis=1, values=["ordinary", "specials", "subnormals"]),
    model("int32", values=["ordinary", "specials"]),
    model("int32", axis=1, values=["ordinary", "specials"]),
    model("int64", values=["ordinary", "specials"]),
    model("int64", axis=1, values=["ordinary", "specials"]),
    model("uint32", values=["ordinary", "specials"]),
    model("uint32", axis=1, values=["ordinary", "specials"]),
    model("uint64", values=["ordinary", "specials"]),
    model("uint64", axis=1, values=["ordinary", "specials"]),
    model("int8", values=["ordinary", "specials"]),
    model("int8", axis=1, values=["ordinary", "specials"]),
    model("uint8", values=["ordinary", "specials"]),
    model("uint8", axis=1, values=["ordinary", "specials"]),
    model("int16", values=["ordinary", "specials"]),
    model("int16", axis=1, values=["ordinary", "specials"]),
    model("uint16", values=["ordinary", "specials"]),
    model("uint16", axis=1, values=["ordinary", "specials"]),
    model("bool", values=["ordinary"]),
    model("bool", axis=1, values=["ordinary"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex64", axis=1, values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("complex128", axis=1, values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("string", axis=1, values=["ordinary", "specials"]),
    model("float32", inputs_0=(1031,), inputs_1=(1031,), values=["ordinary", "specials"]),
    model("float32", inputs_0=(2, 3, 4), inputs_1=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", inputs_0=(2, 3, 37, 35), inputs_1=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", inputs_0=(2, 1, 3, 2, 2), inputs_1=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", inputs_0=(2, 1, 2, 3, 1, 2), inputs_1=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", inputs_0=(2, 0, 3), inputs_1=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", inputs_0=(25, 31), inputs_1=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", inputs_0=(21, 27), inputs_1=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", inputs_0=(5, 3), inputs_1=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["inputs_0"], runs=2, values=["ordinary"]),
    model("float32", constant=["inputs_0"], values=["ordinary", "specials"]),
    model("float32", constant=["inputs_1"], values=["ordinary", "specials"]),
    model("float32", constant=["inputs_0", "inputs_1"], values=["ordinary", "specials"]),
    model("int32", constant=["inputs_0", "inputs_1"], values=["ordinary", "specials"]),
    model("string", constant=["inputs_0", "inputs_1"], values=["ordinary"]),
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
    model("float16", constant=["inputs_1"], values=["ordinary"]),
    model("float32", inputs_0=(9, 67, 11, 13), inputs_1=(9, 67, 11, 13), values=["ordinary"]),
    model("float32", inputs_0=(67, 1031), inputs_1=(67, 1031), values=["ordinary"]),
    model("float32", constant=["inputs_1"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["inputs_1"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["inputs_1"], spelling="typed_fields", values=["ordinary"]),
    model("int32", constant=["inputs_1"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["inputs_1"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="same_input", values=["ordinary"]),
    model("float32", constant=["inputs_0", "inputs_1"], spelling="same_initializer", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["inputs_1"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", axis=2, values=["invalid"], broken_rule="an axis lies in [-r, r-1]", output_ranks={"concat_result": 2}),
    model("float32", inputs_0=(23, 28), symbolic="all", values=["invalid"], broken_rule="the other axes match", output_ranks={"concat_result": 2}),
), ids=str)
def test_concat_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONCAT_13.scenario("one_input", inputs_0=(23, 29), axis=0).cases(
    model("float32", values=["ordinary", "specials", "subnormals"]),
), ids=str)
def test_concat_13_one_input(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONCAT_13.scenario("uneven", inputs_0=(2, 1, 4), inputs_1=(2, 5, 4), inputs_2=(2, 2, 4), axis=1).cases(
    model("float32", values=["ordinary", "specials", "subnormals"]),
    model("float32", inputs_0=(2, 0, 4), values=["ordinary", "specials"]),
    model("float32", inputs_1=(2, 0, 4), values=["ordinary", "specials"]),
    model("float32", inputs_0=(2, 0, 4), inputs_1=(2, 0, 4), values=["ordinary", "specials"]),
), ids=str)
def test_concat_13_uneven(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONCAT_13.scenario("last_axis", inputs_0=(2, 3, 2, 17), inputs_1=(2, 3, 2, 1), axis=3).cases(
    model("float32", values=["ordinary", "specials", "subnormals"]),
), ids=str)
def test_concat_13_last_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONCAT_13.scenario("negative_axes", inputs_0=(2, 3, 4), inputs_1=(2, 3, 4), axis=-1).cases(
    model("float32", values=["ordinary", "specials", "subnormals"]),
    model("float32", axis=-2, values=["ordinary", "specials"]),
    model("float32", axis=-3, values=["ordinary", "specials"]),
), ids=str)
def test_concat_13_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONCAT_13.scenario("many", inputs_0=(2, 1), inputs_1=(2, 2), inputs_2=(2, 3), inputs_3=(2, 1), inputs_4=(2, 2), inputs_5=(2, 3), inputs_6=(2, 1), inputs_7=(2, 2), inputs_8=(2, 3), inputs_9=(2, 1), inputs_10=(2, 2), axis=1).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_concat_13_many(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONCAT_13.scenario("strings", inputs_0=(2, 5), inputs_1=(2, 0), inputs_2=(2, 7), axis=-1).cases(
    model("complex128", values=["specials"]),
    model("string", values=["specials"]),
), ids=str)
def test_concat_13_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONCAT_13.scenario("real_sizes", inputs_0=(23, 29), inputs_1=(23, 29), axis=0).cases(
    model("float32", inputs_0=(9, 67, 11, 13), inputs_1=(9, 131, 11, 13), axis=1, values=["ordinary"]),
    model("float32", inputs_0=(1, 2, 1031, 64), inputs_1=(1, 2, 1, 64), axis=2, values=["ordinary"]),
), ids=str)
def test_concat_13_real_sizes(backend, case):
    backend.check(case)
