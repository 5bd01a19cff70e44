"""Shape: https://onnx.ai/onnx/operators/onnx__Shape.html

Generated from specs/creation/Shape.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

SHAPE_1 = Operator(
    "Shape",
    1,
    family="creation",
    opsets=(7, 12),
    accuracy="copy",
    inputs={"data": "T"},
    outputs={"shape": "int64"},
    reference="creation.shape",
    types=["T"],
)


@pytest.mark.parametrize("case", SHAPE_1.scenario(data=(23, 29)).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("uint16", values=["ordinary"]),
    model("bool", values=["ordinary"]),
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
    model("string", values=["ordinary"]),
    model("float32", data=(), values=["ordinary"]),
    model("float32", data=(1031,), values=["ordinary"]),
    model("float32", data=(2, 3, 4), values=["ordinary"]),
    model("float32", data=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", data=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", data=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", data=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", data=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 3), symbolic="all", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary"]),
    model("float32", data=(), constant=["data"], values=["ordinary"]),
    model("int32", constant=["data"], values=["ordinary"]),
    model("string", constant=["data"], values=["ordinary"]),
    model("float32", opset=8, values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
    model("float32", opset=11, values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
), ids=str)
def test_shape_1(backend, case):
    backend.check(case)


SHAPE_13 = Operator(
    "Shape",
    13,
    family="creation",
    opsets=(13, 14),
    accuracy="copy",
    inputs={"data": "T"},
    outputs={"shape": "int64"},
    reference="creation.shape",
    types=["T"],
)


@pytest.mark.parametrize("case", SHAPE_13.scenario(data=(23, 29)).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("uint16", values=["ordinary"]),
    model("bool", values=["ordinary"]),
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
    model("string", values=["ordinary"]),
    model("float32", data=(), values=["ordinary"]),
    model("float32", data=(1031,), values=["ordinary"]),
    model("float32", data=(2, 3, 4), values=["ordinary"]),
    model("float32", data=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", data=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", data=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", data=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", data=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 3), symbolic="all", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary"]),
    model("float32", data=(), constant=["data"], values=["ordinary"]),
    model("int32", constant=["data"], values=["ordinary"]),
    model("string", constant=["data"], values=["ordinary"]),
    model("float32", opset=14, values=["ordinary"]),
), ids=str)
def test_shape_13(backend, case):
    backend.check(case)


SHAPE_15 = Operator(
    "Shape",
    15,
    family="creation",
    opsets=(15, 18),
    accuracy="copy",
    inputs={"data": "T"},
    outputs={"shape": "int64"},
    reference="creation.shape",
    types=["T"],
    attributes={"end": "int", "start": "int"},
    defaults={"start": 0},
)


@pytest.mark.parametrize("case", SHAPE_15.scenario(data=(23, 29)).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("uint16", values=["ordinary"]),
    model("bool", values=["ordinary"]),
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
    model("string", values=["ordinary"]),
    model("float32", data=(), values=["ordinary"]),
    model("float32", data=(1031,), values=["ordinary"]),
    model("float32", data=(2, 3, 4), values=["ordinary"]),
    model("float32", data=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", data=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", data=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", data=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", data=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 3), symbolic="all", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary"]),
    model("float32", data=(), constant=["data"], values=["ordinary"]),
    model("int32", constant=["data"], values=["ordinary"]),
    model("string", constant=["data"], values=["ordinary"]),
    model("float32", opset=16, values=["ordinary"]),
    model("float32", opset=17, values=["ordinary"]),
    model("float32", opset=18, values=["ordinary"]),
), ids=str)
def test_shape_15(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SHAPE_15.scenario("sliced", data=(2, 3, 4, 5)).cases(
    model("float32", start=0, values=["ordinary"]),
    model("float32", start=1, values=["ordinary"]),
    model("float32", start=-1, values=["ordinary"]),
    model("float32", end=2, values=["ordinary"]),
    model("float32", end=-1, values=["ordinary"]),
    model("float32", start=1, end=2, values=["ordinary"]),
    model("float32", start=-3, end=-1, values=["ordinary"]),
    model("float32", start=1, end=4, values=["ordinary"]),
), ids=str)
def test_shape_15_sliced(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SHAPE_15.scenario("clamped", data=(2, 3, 4, 5)).cases(
    model("float32", start=-5, end=3, values=["ordinary"]),
    model("float32", start=1, end=5, values=["ordinary"]),
    model("float32", start="min", end="max", values=["ordinary"]),
    model("float32", start=-4294967297, end=4294967297, values=["ordinary"]),
), ids=str)
def test_shape_15_clamped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SHAPE_15.scenario("nothing_left", data=(2, 3, 4, 5)).cases(
    model("float32", end=0, values=["ordinary"]),
    model("float32", start=2, end=2, values=["ordinary"]),
    model("float32", start=3, end=1, values=["ordinary"]),
    model("float32", start=4, values=["ordinary"]),
    model("float32", start=9, values=["ordinary"]),
    model("float32", end=-5, values=["ordinary"]),
    model("float32", start=-1, end=-2, values=["ordinary"]),
), ids=str)
def test_shape_15_nothing_left(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SHAPE_15.scenario("sliced_odd_shapes", data=(23, 29)).cases(
    model("float32", data=(), start=-1, values=["ordinary"]),
    model("float32", data=(2, 0, 3), start=1, values=["ordinary"]),
), ids=str)
def test_shape_15_sliced_odd_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SHAPE_15.scenario("sliced_constant", data=(2, 3, 4, 5), start=1, end=-1, constant=["data"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["data"], values=["ordinary"]),
), ids=str)
def test_shape_15_sliced_constant(backend, case):
    backend.check(case)


SHAPE_19 = Operator(
    "Shape",
    19,
    family="creation",
    opsets=(19, 20),
    accuracy="copy",
    inputs={"data": "T"},
    outputs={"shape": "int64"},
    reference="creation.shape",
    types=["T"],
    attributes={"end": "int", "start": "int"},
    defaults={"start": 0},
)


@pytest.mark.parametrize("case", SHAPE_19.scenario(data=(23, 29)).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("uint16", values=["ordinary"]),
    model("bool", values=["ordinary"]),
    model("float8e4m3fn", values=["ordinary", "every_value"]),
    model("float8e4m3fnuz", values=["ordinary", "every_value"]),
    model("float8e5m2", values=["ordinary", "every_value"]),
    model("float8e5m2fnuz", values=["ordinary", "every_value"]),
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
    model("string", values=["ordinary"]),
    model("float32", data=(), values=["ordinary"]),
    model("float32", data=(1031,), values=["ordinary"]),
    model("float32", data=(2, 3, 4), values=["ordinary"]),
    model("float32", data=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", data=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", data=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", data=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", data=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 3), symbolic="all", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary"]),
    model("float32", data=(), constant=["data"], values=["ordinary"]),
    model("int32", constant=["data"], values=["ordinary"]),
    model("float8e4m3fn", constant=["data"], values=["ordinary"]),
    model("string", constant=["data"], values=["ordinary"]),
    model("float32", opset=20, values=["ordinary"]),
), ids=str)
def test_shape_19(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SHAPE_19.scenario("sliced", data=(2, 3, 4, 5)).cases(
    model("float32", start=0, values=["ordinary"]),
    model("float32", start=1, values=["ordinary"]),
    model("float32", start=-1, values=["ordinary"]),
    model("float32", end=2, values=["ordinary"]),
    model("float32", end=-1, values=["ordinary"]),
    model("float32", start=1, end=2, values=["ordinary"]),
    model("float32", start=-3, end=-1, values=["ordinary"]),
    model("float32", start=1, end=4, values=["ordinary"]),
), ids=str)
def test_shape_19_sliced(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SHAPE_19.scenario("clamped", data=(2, 3, 4, 5)).cases(
    model("float32", start=-5, end=3, values=["ordinary"]),
    model("float32", start=1, end=5, values=["ordinary"]),
    model("float32", start="min", end="max", values=["ordinary"]),
    model("float32", start=-4294967297, end=4294967297, values=["ordinary"]),
), ids=str)
def test_shape_19_clamped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SHAPE_19.scenario("nothing_left", data=(2, 3, 4, 5)).cases(
    model("float32", end=0, values=["ordinary"]),
    model("float32", start=2, end=2, values=["ordinary"]),
    model("float32", start=3, end=1, values=["ordinary"]),
    model("float32", start=4, values=["ordinary"]),
    model("float32", start=9, values=["ordinary"]),
    model("float32", end=-5, values=["ordinary"]),
    model("float32", start=-1, end=-2, values=["ordinary"]),
), ids=str)
def test_shape_19_nothing_left(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SHAPE_19.scenario("sliced_odd_shapes", data=(23, 29)).cases(
    model("float32", data=(), start=-1, values=["ordinary"]),
    model("float32", data=(2, 0, 3), start=1, values=["ordinary"]),
), ids=str)
def test_shape_19_sliced_odd_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SHAPE_19.scenario("sliced_constant", data=(2, 3, 4, 5), start=1, end=-1, constant=["data"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["data"], values=["ordinary"]),
), ids=str)
def test_shape_19_sliced_constant(backend, case):
    backend.check(case)


SHAPE_21 = Operator(
    "Shape",
    21,
    family="creation",
    opsets=(21, 22),
    accuracy="copy",
    inputs={"data": "T"},
    outputs={"shape": "int64"},
    reference="creation.shape",
    types=["T"],
    attributes={"end": "int", "start": "int"},
    defaults={"start": 0},
)


@pytest.mark.parametrize("case", SHAPE_21.scenario(data=(23, 29)).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", runs=2, values=["ordinary", "exact_sums"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("uint16", values=["ordinary"]),
    model("bool", values=["ordinary"]),
    model("float8e4m3fn", values=["ordinary", "every_value"]),
    model("float8e4m3fnuz", values=["ordinary", "every_value"]),
    model("float8e5m2", values=["ordinary", "every_value"]),
    model("float8e5m2fnuz", values=["ordinary", "every_value"]),
    model("int4", values=["ordinary", "every_value"]),
    model("uint4", values=["ordinary", "every_value"]),
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
    model("string", values=["ordinary"]),
    model("float32", data=(), values=["ordinary"]),
    model("float32", data=(1031,), values=["ordinary"]),
    model("float32", data=(2, 3, 4), values=["ordinary"]),
    model("float32", data=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", data=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", data=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", data=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", data=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 3), symbolic="all", values=["ordinary"]),
    model("float32", constant=["data"], runs=2, values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary"]),
    model("float32", data=(), constant=["data"], values=["ordinary"]),
    model("int32", constant=["data"], values=["ordinary"]),
    model("float8e4m3fn", constant=["data"], values=["ordinary"]),
    model("int4", constant=["data"], values=["ordinary"]),
    model("string", constant=["data"], values=["ordinary"]),
    model("float32", opset=22, values=["ordinary"]),
    model("float16", constant=["data"], values=["ordinary"]),
    model("float32", data=(9, 67, 11, 13), values=["ordinary"]),
    model("float32", data=(67, 1031), values=["ordinary"]),
    model("float32", constant=["data"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["data"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["data"], spelling="typed_fields", values=["ordinary"]),
    model("int32", constant=["data"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["data"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["data"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
), ids=str)
def test_shape_21(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SHAPE_21.scenario("sliced", data=(2, 3, 4, 5)).cases(
    model("float32", start=0, values=["ordinary"]),
    model("float32", start=1, values=["ordinary"]),
    model("float32", start=-1, values=["ordinary"]),
    model("float32", end=2, values=["ordinary"]),
    model("float32", end=-1, values=["ordinary"]),
    model("float32", start=1, end=2, values=["ordinary"]),
    model("float32", start=-3, end=-1, values=["ordinary"]),
    model("float32", start=1, end=4, values=["ordinary"]),
), ids=str)
def test_shape_21_sliced(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SHAPE_21.scenario("clamped", data=(2, 3, 4, 5)).cases(
    model("float32", start=-5, end=3, values=["ordinary"]),
    model("float32", start=1, end=5, values=["ordinary"]),
    model("float32", start="min", end="max", values=["ordinary"]),
    model("float32", start=-4294967297, end=4294967297, values=["ordinary"]),
), ids=str)
def test_shape_21_clamped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SHAPE_21.scenario("nothing_left", data=(2, 3, 4, 5)).cases(
    model("float32", end=0, values=["ordinary"]),
    model("float32", start=2, end=2, values=["ordinary"]),
    model("float32", start=3, end=1, values=["ordinary"]),
    model("float32", start=4, values=["ordinary"]),
    model("float32", start=9, values=["ordinary"]),
    model("float32", end=-5, values=["ordinary"]),
    model("float32", start=-1, end=-2, values=["ordinary"]),
), ids=str)
def test_shape_21_nothing_left(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SHAPE_21.scenario("sliced_odd_shapes", data=(23, 29)).cases(
    model("float32", data=(), start=-1, values=["ordinary"]),
    model("float32", data=(2, 0, 3), start=1, values=["ordinary"]),
), ids=str)
def test_shape_21_sliced_odd_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SHAPE_21.scenario("sliced_constant", data=(2, 3, 4, 5), start=1, end=-1, constant=["data"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["data"], values=["ordinary"]),
), ids=str)
def test_shape_21_sliced_constant(backend, case):
    backend.check(case)


SHAPE_23 = Operator(
    "Shape",
    23,
    family="creation",
    opsets=(23, 23),
    accuracy="copy",
    inputs={"data": "T"},
    outputs={"shape": "int64"},
    reference="creation.shape",
    types=["T"],
    attributes={"end": "int", "start": "int"},
    defaults={"start": 0},
)


@pytest.mark.parametrize("case", SHAPE_23.scenario(data=(23, 29)).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("uint16", values=["ordinary"]),
    model("bool", values=["ordinary"]),
    model("float8e4m3fn", values=["ordinary", "every_value"]),
    model("float8e4m3fnuz", values=["ordinary", "every_value"]),
    model("float8e5m2", values=["ordinary", "every_value"]),
    model("float8e5m2fnuz", values=["ordinary", "every_value"]),
    model("int4", values=["ordinary", "every_value"]),
    model("uint4", values=["ordinary", "every_value"]),
    model("float4e2m1", values=["ordinary", "every_value"]),
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
    model("string", values=["ordinary"]),
    model("float32", data=(), values=["ordinary"]),
    model("float32", data=(1031,), values=["ordinary"]),
    model("float32", data=(2, 3, 4), values=["ordinary"]),
    model("float32", data=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", data=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", data=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", data=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", data=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 3), symbolic="all", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary"]),
    model("float32", data=(), constant=["data"], values=["ordinary"]),
    model("int32", constant=["data"], values=["ordinary"]),
    model("float8e4m3fn", constant=["data"], values=["ordinary"]),
    model("int4", constant=["data"], values=["ordinary"]),
    model("string", constant=["data"], values=["ordinary"]),
), ids=str)
def test_shape_23(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SHAPE_23.scenario("sliced", data=(2, 3, 4, 5)).cases(
    model("float32", start=0, values=["ordinary"]),
    model("float32", start=1, values=["ordinary"]),
    model("float32", start=-1, values=["ordinary"]),
    model("float32", end=2, values=["ordinary"]),
    model("float32", end=-1, values=["ordinary"]),
    model("float32", start=1, end=2, values=["ordinary"]),
    model("float32", start=-3, end=-1, values=["ordinary"]),
    model("float32", start=1, end=4, values=["ordinary"]),
), ids=str)
def test_shape_23_sliced(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SHAPE_23.scenario("clamped", data=(2, 3, 4, 5)).cases(
    model("float32", start=-5, end=3, values=["ordinary"]),
    model("float32", start=1, end=5, values=["ordinary"]),
    model("float32", start="min", end="max", values=["ordinary"]),
    model("float32", start=-4294967297, end=4294967297, values=["ordinary"]),
), ids=str)
def test_shape_23_clamped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SHAPE_23.scenario("nothing_left", data=(2, 3, 4, 5)).cases(
    model("float32", end=0, values=["ordinary"]),
    model("float32", start=2, end=2, values=["ordinary"]),
    model("float32", start=3, end=1, values=["ordinary"]),
    model("float32", start=4, values=["ordinary"]),
    model("float32", start=9, values=["ordinary"]),
    model("float32", end=-5, values=["ordinary"]),
    model("float32", start=-1, end=-2, values=["ordinary"]),
), ids=str)
def test_shape_23_nothing_left(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SHAPE_23.scenario("sliced_odd_shapes", data=(23, 29)).cases(
    model("float32", data=(), start=-1, values=["ordinary"]),
    model("float32", data=(2, 0, 3), start=1, values=["ordinary"]),
), ids=str)
def test_shape_23_sliced_odd_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SHAPE_23.scenario("sliced_constant", data=(2, 3, 4, 5), start=1, end=-1, constant=["data"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["data"], values=["ordinary"]),
), ids=str)
def test_shape_23_sliced_constant(backend, case):
    backend.check(case)


SHAPE_24 = Operator(
    "Shape",
    24,
    family="creation",
    opsets=(24, 24),
    accuracy="copy",
    inputs={"data": "T"},
    outputs={"shape": "int64"},
    reference="creation.shape",
    types=["T"],
    attributes={"end": "int", "start": "int"},
    defaults={"start": 0},
)


@pytest.mark.parametrize("case", SHAPE_24.scenario(data=(23, 29)).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("uint16", values=["ordinary"]),
    model("bool", values=["ordinary"]),
    model("float8e4m3fn", values=["ordinary", "every_value"]),
    model("float8e4m3fnuz", values=["ordinary", "every_value"]),
    model("float8e5m2", values=["ordinary", "every_value"]),
    model("float8e5m2fnuz", values=["ordinary", "every_value"]),
    model("float8e8m0", values=["ordinary", "every_value"]),
    model("int4", values=["ordinary", "every_value"]),
    model("uint4", values=["ordinary", "every_value"]),
    model("float4e2m1", values=["ordinary", "every_value"]),
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
    model("string", values=["ordinary"]),
    model("float32", data=(), values=["ordinary"]),
    model("float32", data=(1031,), values=["ordinary"]),
    model("float32", data=(2, 3, 4), values=["ordinary"]),
    model("float32", data=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", data=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", data=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", data=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", data=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 3), symbolic="all", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary"]),
    model("float32", data=(), constant=["data"], values=["ordinary"]),
    model("int32", constant=["data"], values=["ordinary"]),
    model("float8e4m3fn", constant=["data"], values=["ordinary"]),
    model("int4", constant=["data"], values=["ordinary"]),
    model("string", constant=["data"], values=["ordinary"]),
), ids=str)
def test_shape_24(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SHAPE_24.scenario("sliced", data=(2, 3, 4, 5)).cases(
    model("float32", start=0, values=["ordinary"]),
    model("float32", start=1, values=["ordinary"]),
    model("float32", start=-1, values=["ordinary"]),
    model("float32", end=2, values=["ordinary"]),
    model("float32", end=-1, values=["ordinary"]),
    model("float32", start=1, end=2, values=["ordinary"]),
    model("float32", start=-3, end=-1, values=["ordinary"]),
    model("float32", start=1, end=4, values=["ordinary"]),
), ids=str)
def test_shape_24_sliced(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SHAPE_24.scenario("clamped", data=(2, 3, 4, 5)).cases(
    model("float32", start=-5, end=3, values=["ordinary"]),
    model("float32", start=1, end=5, values=["ordinary"]),
    model("float32", start="min", end="max", values=["ordinary"]),
    model("float32", start=-4294967297, end=4294967297, values=["ordinary"]),
), ids=str)
def test_shape_24_clamped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SHAPE_24.scenario("nothing_left", data=(2, 3, 4, 5)).cases(
    model("float32", end=0, values=["ordinary"]),
    model("float32", start=2, end=2, values=["ordinary"]),
    model("float32", start=3, end=1, values=["ordinary"]),
    model("float32", start=4, values=["ordinary"]),
    model("float32", start=9, values=["ordinary"]),
    model("float32", end=-5, values=["ordinary"]),
    model("float32", start=-1, end=-2, values=["ordinary"]),
), ids=str)
def test_shape_24_nothing_left(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SHAPE_24.scenario("sliced_odd_shapes", data=(23, 29)).cases(
    model("float32", data=(), start=-1, values=["ordinary"]),
    model("float32", data=(2, 0, 3), start=1, values=["ordinary"]),
), ids=str)
def test_shape_24_sliced_odd_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SHAPE_24.scenario("sliced_constant", data=(2, 3, 4, 5), start=1, end=-1, constant=["data"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["data"], values=["ordinary"]),
), ids=str)
def test_shape_24_sliced_constant(backend, case):
    backend.check(case)


SHAPE_25 = Operator(
    "Shape",
    25,
    family="creation",
    opsets=(25, 29),
    accuracy="copy",
    inputs={"data": "T"},
    outputs={"shape": "int64"},
    reference="creation.shape",
    types=["T"],
    attributes={"end": "int", "start": "int"},
    defaults={"start": 0},
)


@pytest.mark.parametrize("case", SHAPE_25.scenario(data=(23, 29)).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("uint16", values=["ordinary"]),
    model("bool", values=["ordinary"]),
    model("float8e4m3fn", values=["ordinary", "every_value"]),
    model("float8e4m3fnuz", values=["ordinary", "every_value"]),
    model("float8e5m2", values=["ordinary", "every_value"]),
    model("float8e5m2fnuz", values=["ordinary", "every_value"]),
    model("float8e8m0", values=["ordinary", "every_value"]),
    model("int4", values=["ordinary", "every_value"]),
    model("uint4", values=["ordinary", "every_value"]),
    model("float4e2m1", values=["ordinary", "every_value"]),
    model("int2", values=["ordinary", "every_value"]),
    model("uint2", values=["ordinary", "every_value"]),
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
    model("string", values=["ordinary"]),
    model("float32", data=(), values=["ordinary"]),
    model("float32", data=(1031,), values=["ordinary"]),
    model("float32", data=(2, 3, 4), values=["ordinary"]),
    model("float32", data=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", data=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", data=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", data=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", data=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 3), symbolic="all", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary"]),
    model("float32", data=(), constant=["data"], values=["ordinary"]),
    model("int32", constant=["data"], values=["ordinary"]),
    model("float8e4m3fn", constant=["data"], values=["ordinary"]),
    model("int4", constant=["data"], values=["ordinary"]),
    model("string", constant=["data"], values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
), ids=str)
def test_shape_25(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SHAPE_25.scenario("sliced", data=(2, 3, 4, 5)).cases(
    model("float32", start=0, values=["ordinary"]),
    model("float32", start=1, values=["ordinary"]),
    model("float32", start=-1, values=["ordinary"]),
    model("float32", end=2, values=["ordinary"]),
    model("float32", end=-1, values=["ordinary"]),
    model("float32", start=1, end=2, values=["ordinary"]),
    model("float32", start=-3, end=-1, values=["ordinary"]),
    model("float32", start=1, end=4, values=["ordinary"]),
), ids=str)
def test_shape_25_sliced(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SHAPE_25.scenario("clamped", data=(2, 3, 4, 5)).cases(
    model("float32", start=-5, end=3, values=["ordinary"]),
    model("float32", start=1, end=5, values=["ordinary"]),
    model("float32", start="min", end="max", values=["ordinary"]),
    model("float32", start=-4294967297, end=4294967297, values=["ordinary"]),
), ids=str)
def test_shape_25_clamped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SHAPE_25.scenario("nothing_left", data=(2, 3, 4, 5)).cases(
    model("float32", end=0, values=["ordinary"]),
    model("float32", start=2, end=2, values=["ordinary"]),
    model("float32", start=3, end=1, values=["ordinary"]),
    model("float32", start=4, values=["ordinary"]),
    model("float32", start=9, values=["ordinary"]),
    model("float32", end=-5, values=["ordinary"]),
    model("float32", start=-1, end=-2, values=["ordinary"]),
), ids=str)
def test_shape_25_nothing_left(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SHAPE_25.scenario("sliced_odd_shapes", data=(23, 29)).cases(
    model("float32", data=(), start=-1, values=["ordinary"]),
    model("float32", data=(2, 0, 3), start=1, values=["ordinary"]),
), ids=str)
def test_shape_25_sliced_odd_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SHAPE_25.scenario("sliced_constant", data=(2, 3, 4, 5), start=1, end=-1, constant=["data"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["data"], values=["ordinary"]),
), ids=str)
def test_shape_25_sliced_constant(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SHAPE_25.scenario("packed", data=(3, 5)).cases(
    model("int4", values=["ordinary"]),
    model("uint2", values=["ordinary", "every_value"]),
), ids=str)
def test_shape_25_packed(backend, case):
    backend.check(case)
