"""Flatten: https://onnx.ai/onnx/operators/onnx__Flatten.html

Generated from specs/layout/Flatten.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

FLATTEN_1 = Operator(
    "Flatten",
    1,
    family="layout",
    opsets=(7, 8),
    accuracy="copy",
    inputs={"input": "T"},
    outputs={"output": "T"},
    reference="reshaping.flatten",
    types=["T"],
    attributes={"axis": "int"},
    defaults={"axis": 1},
)


@pytest.mark.parametrize("case", FLATTEN_1.scenario(input=(2, 3, 2, 17)).cases(
    model("float32", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float64", values=["ordinary", "specials", "subnormals"]),
    model("float16", values=["ordinary", "specials", "subnormals"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(4, 5, 4, 19), symbolic="all", values=["ordinary"]),
    model("float32", input=(2, 3, 2, 15), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", input=(6, 3, 2, 17), symbolic="batch", values=["ordinary"]),
    model("float32", input=(4, 3, 2, 17), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", opset=8, values=["ordinary"]),
), ids=str)
def test_flatten_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", FLATTEN_1.scenario("axes", input=(2, 3, 2, 17)).cases(
    model("float32", values=["ordinary"]),
    model("float32", axis=0, values=["ordinary"]),
    model("float32", axis=1, values=["ordinary"]),
    model("float32", axis=2, values=["ordinary"]),
    model("float32", axis=3, values=["ordinary"]),
    model("float32", axis=4, values=["ordinary"]),
), ids=str)
def test_flatten_1_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", FLATTEN_1.scenario("ranks", input=(2, 3, 2, 17)).cases(
    model("float32", input=(), axis=0, values=["ordinary"]),
    model("float32", input=(5,), axis=0, values=["ordinary"]),
    model("float32", input=(5,), values=["ordinary"]),
    model("float32", input=(3, 5), values=["ordinary"]),
    model("float32", input=(1, 1, 1), axis=2, values=["ordinary"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), axis=4, values=["ordinary"]),
), ids=str)
def test_flatten_1_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", FLATTEN_1.scenario("empty", input=(2, 3, 2, 17)).cases(
    model("float32", input=(0, 3, 4), values=["ordinary"]),
    model("float32", input=(2, 0, 3), axis=0, values=["ordinary"]),
    model("float32", input=(2, 0, 3), axis=1, values=["ordinary"]),
    model("float32", input=(2, 0, 3), axis=2, values=["ordinary"]),
    model("float32", input=(2, 0, 3), axis=3, values=["ordinary"]),
), ids=str)
def test_flatten_1_empty(backend, case):
    backend.check(case)


FLATTEN_9 = Operator(
    "Flatten",
    9,
    family="layout",
    opsets=(9, 10),
    accuracy="copy",
    inputs={"input": "T"},
    outputs={"output": "T"},
    reference="reshaping.flatten",
    types=["T"],
    attributes={"axis": "int"},
    defaults={"axis": 1},
)


@pytest.mark.parametrize("case", FLATTEN_9.scenario(input=(2, 3, 2, 17)).cases(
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
    model("float32", input=(4, 5, 4, 19), symbolic="all", values=["ordinary"]),
    model("float32", input=(2, 3, 2, 15), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", input=(6, 3, 2, 17), symbolic="batch", values=["ordinary"]),
    model("float32", input=(4, 3, 2, 17), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
    model("string", constant=["input"], values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
), ids=str)
def test_flatten_9(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", FLATTEN_9.scenario("axes", input=(2, 3, 2, 17)).cases(
    model("float32", values=["ordinary"]),
    model("float32", axis=0, values=["ordinary"]),
    model("float32", axis=1, values=["ordinary"]),
    model("float32", axis=2, values=["ordinary"]),
    model("float32", axis=3, values=["ordinary"]),
    model("float32", axis=4, values=["ordinary"]),
), ids=str)
def test_flatten_9_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", FLATTEN_9.scenario("ranks", input=(2, 3, 2, 17)).cases(
    model("float32", input=(), axis=0, values=["ordinary"]),
    model("float32", input=(5,), axis=0, values=["ordinary"]),
    model("float32", input=(5,), values=["ordinary"]),
    model("float32", input=(3, 5), values=["ordinary"]),
    model("float32", input=(1, 1, 1), axis=2, values=["ordinary"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), axis=4, values=["ordinary"]),
), ids=str)
def test_flatten_9_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", FLATTEN_9.scenario("empty", input=(2, 3, 2, 17)).cases(
    model("float32", input=(0, 3, 4), values=["ordinary"]),
    model("float32", input=(2, 0, 3), axis=0, values=["ordinary"]),
    model("float32", input=(2, 0, 3), axis=1, values=["ordinary"]),
    model("float32", input=(2, 0, 3), axis=2, values=["ordinary"]),
    model("float32", input=(2, 0, 3), axis=3, values=["ordinary"]),
), ids=str)
def test_flatten_9_empty(backend, case):
    backend.check(case)


FLATTEN_11 = Operator(
    "Flatten",
    11,
    family="layout",
    opsets=(11, 12),
    accuracy="copy",
    inputs={"input": "T"},
    outputs={"output": "T"},
    reference="reshaping.flatten",
    types=["T"],
    attributes={"axis": "int"},
    defaults={"axis": 1},
)


@pytest.mark.parametrize("case", FLATTEN_11.scenario(input=(2, 3, 2, 17)).cases(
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
    model("float32", input=(4, 5, 4, 19), symbolic="all", values=["ordinary"]),
    model("float32", input=(2, 3, 2, 15), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", input=(6, 3, 2, 17), symbolic="batch", values=["ordinary"]),
    model("float32", input=(4, 3, 2, 17), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
    model("string", constant=["input"], values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
), ids=str)
def test_flatten_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", FLATTEN_11.scenario("axes", input=(2, 3, 2, 17)).cases(
    model("float32", values=["ordinary"]),
    model("float32", axis=0, values=["ordinary"]),
    model("float32", axis=1, values=["ordinary"]),
    model("float32", axis=2, values=["ordinary"]),
    model("float32", axis=3, values=["ordinary"]),
    model("float32", axis=4, values=["ordinary"]),
), ids=str)
def test_flatten_11_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", FLATTEN_11.scenario("negative_axes", input=(2, 3, 2, 17), axis=-1).cases(
    model("float32", values=["ordinary"]),
    model("float32", axis=-3, values=["ordinary"]),
    model("float32", axis=-4, values=["ordinary"]),
), ids=str)
def test_flatten_11_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", FLATTEN_11.scenario("ranks", input=(2, 3, 2, 17)).cases(
    model("float32", input=(), axis=0, values=["ordinary"]),
    model("float32", input=(5,), axis=0, values=["ordinary"]),
    model("float32", input=(5,), values=["ordinary"]),
    model("float32", input=(3, 5), values=["ordinary"]),
    model("float32", input=(1, 1, 1), axis=2, values=["ordinary"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), axis=4, values=["ordinary"]),
), ids=str)
def test_flatten_11_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", FLATTEN_11.scenario("empty", input=(2, 3, 2, 17)).cases(
    model("float32", input=(0, 3, 4), values=["ordinary"]),
    model("float32", input=(2, 0, 3), axis=0, values=["ordinary"]),
    model("float32", input=(2, 0, 3), axis=1, values=["ordinary"]),
    model("float32", input=(2, 0, 3), axis=2, values=["ordinary"]),
    model("float32", input=(2, 0, 3), axis=3, values=["ordinary"]),
), ids=str)
def test_flatten_11_empty(backend, case):
    backend.check(case)


FLATTEN_13 = Operator(
    "Flatten",
    13,
    family="layout",
    opsets=(13, 20),
    accuracy="copy",
    inputs={"input": "T"},
    outputs={"output": "T"},
    reference="reshaping.flatten",
    types=["T"],
    attributes={"axis": "int"},
    defaults={"axis": 1},
)


@pytest.mark.parametrize("case", FLATTEN_13.scenario(input=(2, 3, 2, 17)).cases(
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
    model("float32", input=(4, 5, 4, 19), symbolic="all", values=["ordinary"]),
    model("float32", input=(2, 3, 2, 15), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", input=(6, 3, 2, 17), symbolic="batch", values=["ordinary"]),
    model("float32", input=(4, 3, 2, 17), symbolic="batch", values=["ordinary"]),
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
), ids=str)
def test_flatten_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", FLATTEN_13.scenario("axes", input=(2, 3, 2, 17)).cases(
    model("float32", values=["ordinary"]),
    model("float32", axis=0, values=["ordinary"]),
    model("float32", axis=1, values=["ordinary"]),
    model("float32", axis=2, values=["ordinary"]),
    model("float32", axis=3, values=["ordinary"]),
    model("float32", axis=4, values=["ordinary"]),
), ids=str)
def test_flatten_13_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", FLATTEN_13.scenario("negative_axes", input=(2, 3, 2, 17), axis=-1).cases(
    model("float32", values=["ordinary"]),
    model("float32", axis=-3, values=["ordinary"]),
    model("float32", axis=-4, values=["ordinary"]),
), ids=str)
def test_flatten_13_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", FLATTEN_13.scenario("ranks", input=(2, 3, 2, 17)).cases(
    model("float32", input=(), axis=0, values=["ordinary"]),
    model("float32", input=(5,), axis=0, values=["ordinary"]),
    model("float32", input=(5,), values=["ordinary"]),
    model("float32", input=(3, 5), values=["ordinary"]),
    model("float32", input=(1, 1, 1), axis=2, values=["ordinary"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), axis=4, values=["ordinary"]),
), ids=str)
def test_flatten_13_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", FLATTEN_13.scenario("empty", input=(2, 3, 2, 17)).cases(
    model("float32", input=(0, 3, 4), values=["ordinary"]),
    model("float32", input=(2, 0, 3), axis=0, values=["ordinary"]),
    model("float32", input=(2, 0, 3), axis=1, values=["ordinary"]),
    model("float32", input=(2, 0, 3), axis=2, values=["ordinary"]),
    model("float32", input=(2, 0, 3), axis=3, values=["ordinary"]),
), ids=str)
def test_flatten_13_empty(backend, case):
    backend.check(case)


FLATTEN_21 = Operator(
    "Flatten",
    21,
    family="layout",
    opsets=(21, 22),
    accuracy="copy",
    inputs={"input": "T"},
    outputs={"output": "T"},
    reference="reshaping.flatten",
    types=["T"],
    attributes={"axis": "int"},
    defaults={"axis": 1},
)


@pytest.mark.parametrize("case", FLATTEN_21.scenario(input=(2, 3, 2, 17)).cases(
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
    model("float8e4m3fn", values=["ordinary", "specials"]),
    model("float8e4m3fnuz", values=["ordinary", "specials"]),
    model("float8e5m2", values=["ordinary", "specials"]),
    model("float8e5m2fnuz", values=["ordinary", "specials"]),
    model("int4", values=["ordinary", "specials", "every_value"]),
    model("uint4", values=["ordinary", "specials", "every_value"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(4, 5, 4, 19), symbolic="all", values=["ordinary"]),
    model("float32", input=(2, 3, 2, 15), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", input=(6, 3, 2, 17), symbolic="batch", values=["ordinary"]),
    model("float32", input=(4, 3, 2, 17), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["input"], runs=2, values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["input"], values=["ordinary"]),
    model("int4", constant=["input"], values=["ordinary"]),
    model("string", constant=["input"], values=["ordinary"]),
    model("float32", opset=22, values=["ordinary"]),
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
    model("float32", axis=5, values=["invalid"], broken_rule="the axis lies in [-r, r]", output_ranks={"output": 2}),
), ids=str)
def test_flatten_21(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", FLATTEN_21.scenario("axes", input=(2, 3, 2, 17)).cases(
    model("float32", values=["ordinary"]),
    model("float32", axis=0, values=["ordinary"]),
    model("float32", axis=1, values=["ordinary"]),
    model("float32", axis=2, values=["ordinary"]),
    model("float32", axis=3, values=["ordinary"]),
    model("float32", axis=4, values=["ordinary"]),
), ids=str)
def test_flatten_21_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", FLATTEN_21.scenario("negative_axes", input=(2, 3, 2, 17), axis=-1).cases(
    model("float32", values=["ordinary"]),
    model("float32", axis=-3, values=["ordinary"]),
    model("float32", axis=-4, values=["ordinary"]),
), ids=str)
def test_flatten_21_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", FLATTEN_21.scenario("ranks", input=(2, 3, 2, 17)).cases(
    model("float32", input=(), axis=0, values=["ordinary"]),
    model("float32", input=(5,), axis=0, values=["ordinary"]),
    model("float32", input=(5,), values=["ordinary"]),
    model("float32", input=(3, 5), values=["ordinary"]),
    model("float32", input=(1, 1, 1), axis=2, values=["ordinary"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), axis=4, values=["ordinary"]),
), ids=str)
def test_flatten_21_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", FLATTEN_21.scenario("empty", input=(2, 3, 2, 17)).cases(
    model("float32", input=(0, 3, 4), values=["ordinary"]),
    model("float32", input=(2, 0, 3), axis=0, values=["ordinary"]),
    model("float32", input=(2, 0, 3), axis=1, values=["ordinary"]),
    model("float32", input=(2, 0, 3), axis=2, values=["ordinary"]),
    model("float32", input=(2, 0, 3), axis=3, values=["ordinary"]),
), ids=str)
def test_flatten_21_empty(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", FLATTEN_21.scenario("real_sizes", input=(9, 67, 11, 13)).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_flatten_21_real_sizes(backend, case):
    backend.check(case)


FLATTEN_23 = Operator(
    "Flatten",
    23,
    family="layout",
    opsets=(23, 23),
    accuracy="copy",
    inputs={"input": "T"},
    outputs={"output": "T"},
    reference="reshaping.flatten",
    types=["T"],
    attributes={"axis": "int"},
    defaults={"axis": 1},
)


@pytest.mark.parametrize("case", FLATTEN_23.scenario(input=(2, 3, 2, 17)).cases(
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
    model("float8e4m3fn", values=["ordinary", "specials"]),
    model("float8e4m3fnuz", values=["ordinary", "specials"]),
    model("float8e5m2", values=["ordinary", "specials"]),
    model("float8e5m2fnuz", values=["ordinary", "specials"]),
    model("int4", values=["ordinary", "specials", "every_value"]),
    model("uint4", values=["ordinary", "specials", "every_value"]),
    model("float4e2m1", values=["ordinary", "specials", "every_value"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(4, 5, 4, 19), symbolic="all", values=["ordinary"]),
    model("float32", input=(2, 3, 2, 15), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", input=(6, 3, 2, 17), symbolic="batch", values=["ordinary"]),
    model("float32", input=(4, 3, 2, 17), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["input"], values=["ordinary"]),
    model("int4", constant=["input"], values=["ordinary"]),
    model("string", constant=["input"], values=["ordinary"]),
), ids=str)
def test_flatten_23(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", FLATTEN_23.scenario("axes", input=(2, 3, 2, 17)).cases(
    model("float32", values=["ordinary"]),
    model("float32", axis=0, values=["ordinary"]),
    model("float32", axis=1, values=["ordinary"]),
    model("float32", axis=2, values=["ordinary"]),
    model("float32", axis=3, values=["ordinary"]),
    model("float32", axis=4, values=["ordinary"]),
), ids=str)
def test_flatten_23_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", FLATTEN_23.scenario("negative_axes", input=(2, 3, 2, 17), axis=-1).cases(
    model("float32", values=["ordinary"]),
    model("float32", axis=-3, values=["ordinary"]),
    model("float32", axis=-4, values=["ordinary"]),
), ids=str)
def test_flatten_23_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", FLATTEN_23.scenario("ranks", input=(2, 3, 2, 17)).cases(
    model("float32", input=(), axis=0, values=["ordinary"]),
    model("float32", input=(5,), axis=0, values=["ordinary"]),
    model("float32", input=(5,), values=["ordinary"]),
    model("float32", input=(3, 5), values=["ordinary"]),
    model("float32", input=(1, 1, 1), axis=2, values=["ordinary"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), axis=4, values=["ordinary"]),
), ids=str)
def test_flatten_23_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", FLATTEN_23.scenario("empty", input=(2, 3, 2, 17)).cases(
    model("float32", input=(0, 3, 4), values=["ordinary"]),
    model("float32", input=(2, 0, 3), axis=0, values=["ordinary"]),
    model("float32", input=(2, 0, 3), axis=1, values=["ordinary"]),
    model("float32", input=(2, 0, 3), axis=2, values=["ordinary"]),
    model("float32", input=(2, 0, 3), axis=3, values=["ordinary"]),
), ids=str)
def test_flatten_23_empty(backend, case):
    backend.check(case)


FLATTEN_24 = Operator(
    "Flatten",
    24,
    family="layout",
    opsets=(24, 24),
    accuracy="copy",
    inputs={"input": "T"},
    outputs={"output": "T"},
    reference="reshaping.flatten",
    types=["T"],
    attributes={"axis": "int"},
    defaults={"axis": 1},
)


@pytest.mark.parametrize("case", FLATTEN_24.scenario(input=(2, 3, 2, 17)).cases(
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
    model("float8e4m3fn", values=["ordinary", "specials"]),
    model("float8e4m3fnuz", values=["ordinary", "specials"]),
    model("float8e5m2", values=["ordinary", "specials"]),
    model("float8e5m2fnuz", values=["ordinary", "specials"]),
    model("float8e8m0", values=["ordinary", "specials"]),
    model("int4", values=["ordinary", "specials", "every_value"]),
    model("uint4", values=["ordinary", "specials", "every_value"]),
    model("float4e2m1", values=["ordinary", "specials", "every_value"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(4, 5, 4, 19), symbolic="all", values=["ordinary"]),
    model("float32", input=(2, 3, 2, 15), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", input=(6, 3, 2, 17), symbolic="batch", values=["ordinary"]),
    model("float32", input=(4, 3, 2, 17), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["input"], values=["ordinary"]),
    model("int4", constant=["input"], values=["ordinary"]),
    model("string", constant=["input"], values=["ordinary"]),
), ids=str)
def test_flatten_24(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", FLATTEN_24.scenario("axes", input=(2, 3, 2, 17)).cases(
    model("float32", values=["ordinary"]),
    model("float32", axis=0, values=["ordinary"]),
    model("float32", axis=1, values=["ordinary"]),
    model("float32", axis=2, values=["ordinary"]),
    model("float32", axis=3, values=["ordinary"]),
    model("float32", axis=4, values=["ordinary"]),
), ids=str)
def test_flatten_24_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", FLATTEN_24.scenario("negative_axes", input=(2, 3, 2, 17), axis=-1).cases(
    model("float32", values=["ordinary"]),
    model("float32", axis=-3, values=["ordinary"]),
    model("float32", axis=-4, values=["ordinary"]),
), ids=str)
def test_flatten_24_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", FLATTEN_24.scenario("ranks", input=(2, 3, 2, 17)).cases(
    model("float32", input=(), axis=0, values=["ordinary"]),
    model("float32", input=(5,), axis=0, values=["ordinary"]),
    model("float32", input=(5,), values=["ordinary"]),
    model("float32", input=(3, 5), values=["ordinary"]),
    model("float32", input=(1, 1, 1), axis=2, values=["ordinary"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), axis=4, values=["ordinary"]),
), ids=str)
def test_flatten_24_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", FLATTEN_24.scenario("empty", input=(2, 3, 2, 17)).cases(
    model("float32", input=(0, 3, 4), values=["ordinary"]),
    model("float32", input=(2, 0, 3), axis=0, values=["ordinary"]),
    model("float32", input=(2, 0, 3), axis=1, values=["ordinary"]),
    model("float32", input=(2, 0, 3), axis=2, values=["ordinary"]),
    model("float32", input=(2, 0, 3), axis=3, values=["ordinary"]),
), ids=str)
def test_flatten_24_empty(backend, case):
    backend.check(case)


FLATTEN_25 = Operator(
    "Flatten",
    25,
    family="layout",
    opsets=(25, 29),
    accuracy="copy",
    inputs={"input": "T"},
    outputs={"output": "T"},
    reference="reshaping.flatten",
    types=["T"],
    attributes={"axis": "int"},
    defaults={"axis": 1},
)


@pytest.mark.parametrize("case", FLATTEN_25.scenario(input=(2, 3, 2, 17)).cases(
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
    model("float8e4m3fn", values=["ordinary", "specials"]),
    model("float8e4m3fnuz", values=["ordinary", "specials"]),
    model("float8e5m2", values=["ordinary", "specials"]),
    model("float8e5m2fnuz", values=["ordinary", "specials"]),
    model("float8e8m0", values=["ordinary", "specials"]),
    model("int4", values=["ordinary", "specials", "every_value"]),
    model("uint4", values=["ordinary", "specials", "every_value"]),
    model("float4e2m1", values=["ordinary", "specials", "every_value"]),
    model("int2", values=["ordinary", "specials", "every_value"]),
    model("uint2", values=["ordinary", "specials", "every_value"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(4, 5, 4, 19), symbolic="all", values=["ordinary"]),
    model("float32", input=(2, 3, 2, 15), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", input=(6, 3, 2, 17), symbolic="batch", values=["ordinary"]),
    model("float32", input=(4, 3, 2, 17), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["input"], values=["ordinary"]),
    model("int4", constant=["input"], values=["ordinary"]),
    model("string", constant=["input"], values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
), ids=str)
def test_flatten_25(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", FLATTEN_25.scenario("axes", input=(2, 3, 2, 17)).cases(
    model("float32", values=["ordinary"]),
    model("float32", axis=0, values=["ordinary"]),
    model("float32", axis=1, values=["ordinary"]),
    model("float32", axis=2, values=["ordinary"]),
    model("float32", axis=3, values=["ordinary"]),
    model("float32", axis=4, values=["ordinary"]),
), ids=str)
def test_flatten_25_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", FLATTEN_25.scenario("negative_axes", input=(2, 3, 2, 17), axis=-1).cases(
    model("float32", values=["ordinary"]),
    model("float32", axis=-3, values=["ordinary"]),
    model("float32", axis=-4, values=["ordinary"]),
), ids=str)
def test_flatten_25_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", FLATTEN_25.scenario("ranks", input=(2, 3, 2, 17)).cases(
    model("float32", input=(), axis=0, values=["ordinary"]),
    model("float32", input=(5,), axis=0, values=["ordinary"]),
    model("float32", input=(5,), values=["ordinary"]),
    model("float32", input=(3, 5), values=["ordinary"]),
    model("float32", input=(1, 1, 1), axis=2, values=["ordinary"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), axis=4, values=["ordinary"]),
), ids=str)
def test_flatten_25_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", FLATTEN_25.scenario("empty", input=(2, 3, 2, 17)).cases(
    model("float32", input=(0, 3, 4), values=["ordinary"]),
    model("float32", input=(2, 0, 3), axis=0, values=["ordinary"]),
    model("float32", input=(2, 0, 3), axis=1, values=["ordinary"]),
    model("float32", input=(2, 0, 3), axis=2, values=["ordinary"]),
    model("float32", input=(2, 0, 3), axis=3, values=["ordinary"]),
), ids=str)
def test_flatten_25_empty(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", FLATTEN_25.scenario("narrow", input=(7, 1, 37)).cases(
    model("float8e5m2", values=["every_value"]),
    model("int4", values=["every_value"]),
    model("uint2", values=["every_value"]),
), ids=str)
def test_flatten_25_narrow(backend, case):
    backend.check(case)
