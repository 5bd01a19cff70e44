"""Transpose: https://onnx.ai/onnx/operators/onnx__Transpose.html

Generated from specs/layout/Transpose.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

TRANSPOSE_1 = Operator(
    "Transpose",
    1,
    family="layout",
    opsets=(7, 12),
    accuracy="copy",
    inputs={"data": "T"},
    outputs={"transposed": "T"},
    reference="reshaping.transpose",
    types=["T"],
    attributes={"perm": "ints"},
)


@pytest.mark.parametrize("case", TRANSPOSE_1.scenario(data=(3, 5, 19), perm=[1, 2, 0]).cases(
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
    model("float32", data=(5, 7, 21), symbolic="all", values=["ordinary"]),
    model("float32", data=(2, 3, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", data=(5, 5, 19), symbolic="batch", values=["ordinary"]),
    model("float32", data=(2, 5, 19), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("int32", constant=["data"], values=["ordinary", "specials"]),
    model("string", constant=["data"], values=["ordinary"]),
    model("float32", opset=8, values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
    model("float32", opset=11, values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
), ids=str)
def test_transpose_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_1.scenario("reversed", data=(23, 29)).cases(
    model("float32", values=["ordinary"]),
    model("float32", data=(), values=["ordinary"]),
    model("float32", data=(1031,), values=["ordinary"]),
    model("float32", data=(2, 3, 4), values=["ordinary"]),
    model("float32", data=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", data=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", data=(2, 0, 3), values=["ordinary"]),
), ids=str)
def test_transpose_1_reversed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_1.scenario("cube", data=(3, 3, 3), perm=[1, 2, 0]).cases(
    model("float32", values=["ordinary"]),
    model("float32", perm=[0, 1, 2], values=["ordinary"]),
    model("float32", perm=[0, 2, 1], values=["ordinary"]),
    model("float32", perm=[1, 0, 2], values=["ordinary"]),
    model("float32", perm=[2, 0, 1], values=["ordinary"]),
    model("float32", perm=[2, 1, 0], values=["ordinary"]),
), ids=str)
def test_transpose_1_cube(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_1.scenario("channels", data=(2, 19, 3, 7), perm=[0, 2, 3, 1]).cases(
    model("float32", values=["ordinary"]),
    model("float32", perm=[0, 3, 1, 2], values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("float16", perm=[0, 3, 1, 2], values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("int64", perm=[0, 3, 1, 2], values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("uint8", perm=[0, 3, 1, 2], values=["ordinary"]),
), ids=str)
def test_transpose_1_channels(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_1.scenario("ranks", data=(3, 5, 19), perm=[1, 2, 0]).cases(
    model("float32", data=(7,), perm=[0], values=["ordinary"]),
    model("float32", data=(2, 3, 4, 5), perm=[0, 2, 1, 3], values=["ordinary"]),
    model("float32", data=(2, 3, 4, 5), perm=[2, 3, 0, 1], values=["ordinary"]),
    model("float32", data=(2, 3, 2, 4, 3), perm=[3, 0, 4, 2, 1], values=["ordinary"]),
    model("float32", data=(2, 3, 2, 2, 3, 2), perm=[0, 3, 4, 1, 5, 2], values=["ordinary"]),
    model("float32", data=(2, 0, 3), values=["ordinary"]),
), ids=str)
def test_transpose_1_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_1.scenario("axes_of_one", data=(1, 3, 1, 4), perm=[2, 1, 3, 0]).cases(
    model("float32", values=["ordinary"]),
    model("float32", perm=[0, 3, 2, 1], values=["ordinary"]),
    model("float32", perm=[3, 0, 1, 2], values=["ordinary"]),
), ids=str)
def test_transpose_1_axes_of_one(backend, case):
    backend.check(case)


TRANSPOSE_13 = Operator(
    "Transpose",
    13,
    family="layout",
    opsets=(13, 20),
    accuracy="copy",
    inputs={"data": "T"},
    outputs={"transposed": "T"},
    reference="reshaping.transpose",
    types=["T"],
    attributes={"perm": "ints"},
)


@pytest.mark.parametrize("case", TRANSPOSE_13.scenario(data=(3, 5, 19), perm=[1, 2, 0]).cases(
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
    model("float32", data=(5, 7, 21), symbolic="all", values=["ordinary"]),
    model("float32", data=(2, 3, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", data=(5, 5, 19), symbolic="batch", values=["ordinary"]),
    model("float32", data=(2, 5, 19), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("int32", constant=["data"], values=["ordinary", "specials"]),
    model("string", constant=["data"], values=["ordinary"]),
    model("float32", opset=14, values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
    model("float32", opset=16, values=["ordinary"]),
    model("float32", opset=17, values=["ordinary"]),
    model("float32", opset=18, values=["ordinary"]),
    model("float32", opset=19, values=["ordinary"]),
    model("float32", opset=20, values=["ordinary"]),
), ids=str)
def test_transpose_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_13.scenario("reversed", data=(23, 29)).cases(
    model("float32", values=["ordinary"]),
    model("float32", data=(), values=["ordinary"]),
    model("float32", data=(1031,), values=["ordinary"]),
    model("float32", data=(2, 3, 4), values=["ordinary"]),
    model("float32", data=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", data=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", data=(2, 0, 3), values=["ordinary"]),
), ids=str)
def test_transpose_13_reversed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_13.scenario("cube", data=(3, 3, 3), perm=[1, 2, 0]).cases(
    model("float32", values=["ordinary"]),
    model("float32", perm=[0, 1, 2], values=["ordinary"]),
    model("float32", perm=[0, 2, 1], values=["ordinary"]),
    model("float32", perm=[1, 0, 2], values=["ordinary"]),
    model("float32", perm=[2, 0, 1], values=["ordinary"]),
    model("float32", perm=[2, 1, 0], values=["ordinary"]),
), ids=str)
def test_transpose_13_cube(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_13.scenario("channels", data=(2, 19, 3, 7), perm=[0, 2, 3, 1]).cases(
    model("float32", values=["ordinary"]),
    model("float32", perm=[0, 3, 1, 2], values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("float16", perm=[0, 3, 1, 2], values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("int64", perm=[0, 3, 1, 2], values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("uint8", perm=[0, 3, 1, 2], values=["ordinary"]),
), ids=str)
def test_transpose_13_channels(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_13.scenario("ranks", data=(3, 5, 19), perm=[1, 2, 0]).cases(
    model("float32", data=(7,), perm=[0], values=["ordinary"]),
    model("float32", data=(2, 3, 4, 5), perm=[0, 2, 1, 3], values=["ordinary"]),
    model("float32", data=(2, 3, 4, 5), perm=[2, 3, 0, 1], values=["ordinary"]),
    model("float32", data=(2, 3, 2, 4, 3), perm=[3, 0, 4, 2, 1], values=["ordinary"]),
    model("float32", data=(2, 3, 2, 2, 3, 2), perm=[0, 3, 4, 1, 5, 2], values=["ordinary"]),
    model("float32", data=(2, 0, 3), values=["ordinary"]),
), ids=str)
def test_transpose_13_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_13.scenario("axes_of_one", data=(1, 3, 1, 4), perm=[2, 1, 3, 0]).cases(
    model("float32", values=["ordinary"]),
    model("float32", perm=[0, 3, 2, 1], values=["ordinary"]),
    model("float32", perm=[3, 0, 1, 2], values=["ordinary"]),
), ids=str)
def test_transpose_13_axes_of_one(backend, case):
    backend.check(case)


TRANSPOSE_21 = Operator(
    "Transpose",
    21,
    family="layout",
    opsets=(21, 22),
    accuracy="copy",
    inputs={"data": "T"},
    outputs={"transposed": "T"},
    reference="reshaping.transpose",
    types=["T"],
    attributes={"perm": "ints"},
)


@pytest.mark.parametrize("case", TRANSPOSE_21.scenario(data=(3, 5, 19), perm=[1, 2, 0]).cases(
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
    model("float8e4m3fn", values=["ordinary", "specials", "every_value"]),
    model("float8e4m3fnuz", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2fnuz", values=["ordinary", "specials", "every_value"]),
    model("int4", values=["ordinary", "specials", "every_value"]),
    model("uint4", values=["ordinary", "specials", "every_value"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", data=(5, 7, 21), symbolic="all", values=["ordinary"]),
    model("float32", data=(2, 3, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", data=(5, 5, 19), symbolic="batch", values=["ordinary"]),
    model("float32", data=(2, 5, 19), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], runs=2, values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("int32", constant=["data"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["data"], values=["ordinary"]),
    model("int4", constant=["data"], values=["ordinary"]),
    model("string", constant=["data"], values=["ordinary"]),
    model("float32", opset=22, values=["ordinary"]),
    model("float16", constant=["data"], values=["ordinary"]),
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
    model("float32", perm=[1, 2, 1], values=["invalid"], broken_rule="perm holds each axis once", output_ranks={"transposed": 3}),
), ids=str)
def test_transpose_21(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_21.scenario("reversed", data=(23, 29)).cases(
    model("float32", values=["ordinary"]),
    model("float32", data=(), values=["ordinary"]),
    model("float32", data=(1031,), values=["ordinary"]),
    model("float32", data=(2, 3, 4), values=["ordinary"]),
    model("float32", data=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", data=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", data=(2, 0, 3), values=["ordinary"]),
), ids=str)
def test_transpose_21_reversed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_21.scenario("cube", data=(3, 3, 3), perm=[1, 2, 0]).cases(
    model("float32", values=["ordinary"]),
    model("float32", perm=[0, 1, 2], values=["ordinary"]),
    model("float32", perm=[0, 2, 1], values=["ordinary"]),
    model("float32", perm=[1, 0, 2], values=["ordinary"]),
    model("float32", perm=[2, 0, 1], values=["ordinary"]),
    model("float32", perm=[2, 1, 0], values=["ordinary"]),
), ids=str)
def test_transpose_21_cube(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_21.scenario("channels", data=(2, 19, 3, 7), perm=[0, 2, 3, 1]).cases(
    model("float32", values=["ordinary"]),
    model("float32", perm=[0, 3, 1, 2], values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("float16", perm=[0, 3, 1, 2], values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("int64", perm=[0, 3, 1, 2], values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("uint8", perm=[0, 3, 1, 2], values=["ordinary"]),
), ids=str)
def test_transpose_21_channels(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_21.scenario("ranks", data=(3, 5, 19), perm=[1, 2, 0]).cases(
    model("float32", data=(7,), perm=[0], values=["ordinary"]),
    model("float32", data=(2, 3, 4, 5), perm=[0, 2, 1, 3], values=["ordinary"]),
    model("float32", data=(2, 3, 4, 5), perm=[2, 3, 0, 1], values=["ordinary"]),
    model("float32", data=(2, 3, 2, 4, 3), perm=[3, 0, 4, 2, 1], values=["ordinary"]),
    model("float32", data=(2, 3, 2, 2, 3, 2), perm=[0, 3, 4, 1, 5, 2], values=["ordinary"]),
    model("float32", data=(2, 0, 3), values=["ordinary"]),
), ids=str)
def test_transpose_21_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_21.scenario("axes_of_one", data=(1, 3, 1, 4), perm=[2, 1, 3, 0]).cases(
    model("float32", values=["ordinary"]),
    model("float32", perm=[0, 3, 2, 1], values=["ordinary"]),
    model("float32", perm=[3, 0, 1, 2], values=["ordinary"]),
), ids=str)
def test_transpose_21_axes_of_one(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_21.scenario("packed", data=(3, 5, 3), perm=[1, 0, 2]).cases(
    model("int4", values=["ordinary", "every_value"]),
    model("int4", perm=[0, 2, 1], values=["ordinary", "every_value"]),
    model("int4", perm=[0, 1, 2], values=["ordinary", "every_value"]),
), ids=str)
def test_transpose_21_packed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_21.scenario("real_sizes", data=(3, 5, 19), perm=[1, 2, 0]).cases(
    model("float32", data=(259, 1031), perm=[1, 0], values=["ordinary"]),
    model("float32", data=(9, 67, 11, 13), perm=[0, 2, 3, 1], values=["ordinary"]),
    model("float32", data=(9, 11, 13, 67), perm=[0, 3, 1, 2], values=["ordinary"]),
    model("float32", data=(2, 131, 4, 80), perm=[0, 2, 1, 3], values=["ordinary"]),
), ids=str)
def test_transpose_21_real_sizes(backend, case):
    backend.check(case)


TRANSPOSE_23 = Operator(
    "Transpose",
    23,
    family="layout",
    opsets=(23, 23),
    accuracy="copy",
    inputs={"data": "T"},
    outputs={"transposed": "T"},
    reference="reshaping.transpose",
    types=["T"],
    attributes={"perm": "ints"},
)


@pytest.mark.parametrize("case", TRANSPOSE_23.scenario(data=(3, 5, 19), perm=[1, 2, 0]).cases(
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
    model("float8e4m3fn", values=["ordinary", "specials", "every_value"]),
    model("float8e4m3fnuz", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2fnuz", values=["ordinary", "specials", "every_value"]),
    model("int4", values=["ordinary", "specials", "every_value"]),
    model("uint4", values=["ordinary", "specials", "every_value"]),
    model("float4e2m1", values=["ordinary", "specials", "every_value"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", data=(5, 7, 21), symbolic="all", values=["ordinary"]),
    model("float32", data=(2, 3, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", data=(5, 5, 19), symbolic="batch", values=["ordinary"]),
    model("float32", data=(2, 5, 19), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("int32", constant=["data"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["data"], values=["ordinary"]),
    model("int4", constant=["data"], values=["ordinary"]),
    model("string", constant=["data"], values=["ordinary"]),
), ids=str)
def test_transpose_23(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_23.scenario("reversed", data=(23, 29)).cases(
    model("float32", values=["ordinary"]),
    model("float32", data=(), values=["ordinary"]),
    model("float32", data=(1031,), values=["ordinary"]),
    model("float32", data=(2, 3, 4), values=["ordinary"]),
    model("float32", data=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", data=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", data=(2, 0, 3), values=["ordinary"]),
), ids=str)
def test_transpose_23_reversed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_23.scenario("cube", data=(3, 3, 3), perm=[1, 2, 0]).cases(
    model("float32", values=["ordinary"]),
    model("float32", perm=[0, 1, 2], values=["ordinary"]),
    model("float32", perm=[0, 2, 1], values=["ordinary"]),
    model("float32", perm=[1, 0, 2], values=["ordinary"]),
    model("float32", perm=[2, 0, 1], values=["ordinary"]),
    model("float32", perm=[2, 1, 0], values=["ordinary"]),
), ids=str)
def test_transpose_23_cube(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_23.scenario("channels", data=(2, 19, 3, 7), perm=[0, 2, 3, 1]).cases(
    model("float32", values=["ordinary"]),
    model("float32", perm=[0, 3, 1, 2], values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("float16", perm=[0, 3, 1, 2], values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("int64", perm=[0, 3, 1, 2], values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("uint8", perm=[0, 3, 1, 2], values=["ordinary"]),
), ids=str)
def test_transpose_23_channels(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_23.scenario("ranks", data=(3, 5, 19), perm=[1, 2, 0]).cases(
    model("float32", data=(7,), perm=[0], values=["ordinary"]),
    model("float32", data=(2, 3, 4, 5), perm=[0, 2, 1, 3], values=["ordinary"]),
    model("float32", data=(2, 3, 4, 5), perm=[2, 3, 0, 1], values=["ordinary"]),
    model("float32", data=(2, 3, 2, 4, 3), perm=[3, 0, 4, 2, 1], values=["ordinary"]),
    model("float32", data=(2, 3, 2, 2, 3, 2), perm=[0, 3, 4, 1, 5, 2], values=["ordinary"]),
    model("float32", data=(2, 0, 3), values=["ordinary"]),
), ids=str)
def test_transpose_23_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_23.scenario("axes_of_one", data=(1, 3, 1, 4), perm=[2, 1, 3, 0]).cases(
    model("float32", values=["ordinary"]),
    model("float32", perm=[0, 3, 2, 1], values=["ordinary"]),
    model("float32", perm=[3, 0, 1, 2], values=["ordinary"]),
), ids=str)
def test_transpose_23_axes_of_one(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_23.scenario("packed", data=(3, 5, 3), perm=[1, 0, 2]).cases(
    model("int4", values=["ordinary", "every_value"]),
    model("int4", perm=[0, 2, 1], values=["ordinary", "every_value"]),
    model("int4", perm=[0, 1, 2], values=["ordinary", "every_value"]),
), ids=str)
def test_transpose_23_packed(backend, case):
    backend.check(case)


TRANSPOSE_24 = Operator(
    "Transpose",
    24,
    family="layout",
    opsets=(24, 24),
    accuracy="copy",
    inputs={"data": "T"},
    outputs={"transposed": "T"},
    reference="reshaping.transpose",
    types=["T"],
    attributes={"perm": "ints"},
)


@pytest.mark.parametrize("case", TRANSPOSE_24.scenario(data=(3, 5, 19), perm=[1, 2, 0]).cases(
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
    model("float8e4m3fn", values=["ordinary", "specials", "every_value"]),
    model("float8e4m3fnuz", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2fnuz", values=["ordinary", "specials", "every_value"]),
    model("float8e8m0", values=["ordinary", "specials", "every_value"]),
    model("int4", values=["ordinary", "specials", "every_value"]),
    model("uint4", values=["ordinary", "specials", "every_value"]),
    model("float4e2m1", values=["ordinary", "specials", "every_value"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", data=(5, 7, 21), symbolic="all", values=["ordinary"]),
    model("float32", data=(2, 3, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", data=(5, 5, 19), symbolic="batch", values=["ordinary"]),
    model("float32", data=(2, 5, 19), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("int32", constant=["data"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["data"], values=["ordinary"]),
    model("int4", constant=["data"], values=["ordinary"]),
    model("string", constant=["data"], values=["ordinary"]),
), ids=str)
def test_transpose_24(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_24.scenario("reversed", data=(23, 29)).cases(
    model("float32", values=["ordinary"]),
    model("float32", data=(), values=["ordinary"]),
    model("float32", data=(1031,), values=["ordinary"]),
    model("float32", data=(2, 3, 4), values=["ordinary"]),
    model("float32", data=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", data=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", data=(2, 0, 3), values=["ordinary"]),
), ids=str)
def test_transpose_24_reversed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_24.scenario("cube", data=(3, 3, 3), perm=[1, 2, 0]).cases(
    model("float32", values=["ordinary"]),
    model("float32", perm=[0, 1, 2], values=["ordinary"]),
    model("float32", perm=[0, 2, 1], values=["ordinary"]),
    model("float32", perm=[1, 0, 2], values=["ordinary"]),
    model("float32", perm=[2, 0, 1], values=["ordinary"]),
    model("float32", perm=[2, 1, 0], values=["ordinary"]),
), ids=str)
def test_transpose_24_cube(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_24.scenario("channels", data=(2, 19, 3, 7), perm=[0, 2, 3, 1]).cases(
    model("float32", values=["ordinary"]),
    model("float32", perm=[0, 3, 1, 2], values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("float16", perm=[0, 3, 1, 2], values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("int64", perm=[0, 3, 1, 2], values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("uint8", perm=[0, 3, 1, 2], values=["ordinary"]),
), ids=str)
def test_transpose_24_channels(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_24.scenario("ranks", data=(3, 5, 19), perm=[1, 2, 0]).cases(
    model("float32", data=(7,), perm=[0], values=["ordinary"]),
    model("float32", data=(2, 3, 4, 5), perm=[0, 2, 1, 3], values=["ordinary"]),
    model("float32", data=(2, 3, 4, 5), perm=[2, 3, 0, 1], values=["ordinary"]),
    model("float32", data=(2, 3, 2, 4, 3), perm=[3, 0, 4, 2, 1], values=["ordinary"]),
    model("float32", data=(2, 3, 2, 2, 3, 2), perm=[0, 3, 4, 1, 5, 2], values=["ordinary"]),
    model("float32", data=(2, 0, 3), values=["ordinary"]),
), ids=str)
def test_transpose_24_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_24.scenario("axes_of_one", data=(1, 3, 1, 4), perm=[2, 1, 3, 0]).cases(
    model("float32", values=["ordinary"]),
    model("float32", perm=[0, 3, 2, 1], values=["ordinary"]),
    model("float32", perm=[3, 0, 1, 2], values=["ordinary"]),
), ids=str)
def test_transpose_24_axes_of_one(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_24.scenario("packed", data=(3, 5, 3), perm=[1, 0, 2]).cases(
    model("int4", values=["ordinary", "every_value"]),
    model("int4", perm=[0, 2, 1], values=["ordinary", "every_value"]),
    model("int4", perm=[0, 1, 2], values=["ordinary", "every_value"]),
), ids=str)
def test_transpose_24_packed(backend, case):
    backend.check(case)


TRANSPOSE_25 = Operator(
    "Transpose",
    25,
    family="layout",
    opsets=(25, 29),
    accuracy="copy",
    inputs={"data": "T"},
    outputs={"transposed": "T"},
    reference="reshaping.transpose",
    types=["T"],
    attributes={"perm": "ints"},
)


@pytest.mark.parametrize("case", TRANSPOSE_25.scenario(data=(3, 5, 19), perm=[1, 2, 0]).cases(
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
    model("float8e4m3fn", values=["ordinary", "specials", "every_value"]),
    model("float8e4m3fnuz", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2fnuz", values=["ordinary", "specials", "every_value"]),
    model("float8e8m0", values=["ordinary", "specials", "every_value"]),
    model("int4", values=["ordinary", "specials", "every_value"]),
    model("uint4", values=["ordinary", "specials", "every_value"]),
    model("float4e2m1", values=["ordinary", "specials", "every_value"]),
    model("int2", values=["ordinary", "specials", "every_value"]),
    model("uint2", values=["ordinary", "specials", "every_value"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", data=(5, 7, 21), symbolic="all", values=["ordinary"]),
    model("float32", data=(2, 3, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", data=(5, 5, 19), symbolic="batch", values=["ordinary"]),
    model("float32", data=(2, 5, 19), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("int32", constant=["data"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["data"], values=["ordinary"]),
    model("int4", constant=["data"], values=["ordinary"]),
    model("string", constant=["data"], values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
), ids=str)
def test_transpose_25(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_25.scenario("reversed", data=(23, 29)).cases(
    model("float32", values=["ordinary"]),
    model("float32", data=(), values=["ordinary"]),
    model("float32", data=(1031,), values=["ordinary"]),
    model("float32", data=(2, 3, 4), values=["ordinary"]),
    model("float32", data=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", data=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", data=(2, 0, 3), values=["ordinary"]),
), ids=str)
def test_transpose_25_reversed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_25.scenario("cube", data=(3, 3, 3), perm=[1, 2, 0]).cases(
    model("float32", values=["ordinary"]),
    model("float32", perm=[0, 1, 2], values=["ordinary"]),
    model("float32", perm=[0, 2, 1], values=["ordinary"]),
    model("float32", perm=[1, 0, 2], values=["ordinary"]),
    model("float32", perm=[2, 0, 1], values=["ordinary"]),
    model("float32", perm=[2, 1, 0], values=["ordinary"]),
), ids=str)
def test_transpose_25_cube(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_25.scenario("channels", data=(2, 19, 3, 7), perm=[0, 2, 3, 1]).cases(
    model("float32", values=["ordinary"]),
    model("float32", perm=[0, 3, 1, 2], values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("float16", perm=[0, 3, 1, 2], values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("int64", perm=[0, 3, 1, 2], values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("uint8", perm=[0, 3, 1, 2], values=["ordinary"]),
), ids=str)
def test_transpose_25_channels(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_25.scenario("ranks", data=(3, 5, 19), perm=[1, 2, 0]).cases(
    model("float32", data=(7,), perm=[0], values=["ordinary"]),
    model("float32", data=(2, 3, 4, 5), perm=[0, 2, 1, 3], values=["ordinary"]),
    model("float32", data=(2, 3, 4, 5), perm=[2, 3, 0, 1], values=["ordinary"]),
    model("float32", data=(2, 3, 2, 4, 3), perm=[3, 0, 4, 2, 1], values=["ordinary"]),
    model("float32", data=(2, 3, 2, 2, 3, 2), perm=[0, 3, 4, 1, 5, 2], values=["ordinary"]),
    model("float32", data=(2, 0, 3), values=["ordinary"]),
), ids=str)
def test_transpose_25_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_25.scenario("axes_of_one", data=(1, 3, 1, 4), perm=[2, 1, 3, 0]).cases(
    model("float32", values=["ordinary"]),
    model("float32", perm=[0, 3, 2, 1], values=["ordinary"]),
    model("float32", perm=[3, 0, 1, 2], values=["ordinary"]),
), ids=str)
def test_transpose_25_axes_of_one(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_25.scenario("packed", data=(3, 5, 3), perm=[1, 0, 2]).cases(
    model("int4", values=["ordinary", "every_value"]),
    model("int4", perm=[0, 2, 1], values=["ordinary", "every_value"]),
    model("int4", perm=[0, 1, 2], values=["ordinary", "every_value"]),
    model("uint2", values=["ordinary", "every_value"]),
    model("uint2", perm=[0, 2, 1], values=["ordinary", "every_value"]),
    model("uint2", perm=[0, 1, 2], values=["ordinary", "every_value"]),
), ids=str)
def test_transpose_25_packed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRANSPOSE_25.scenario("strings", data=(3, 1, 4, 2), perm=[2, 1, 0, 3]).cases(
    model("complex128", values=["specials"]),
    model("complex128", perm=[0, 1, 3, 2], values=["specials"]),
    model("complex128", perm=[3, 2, 1, 0], values=["specials"]),
    model("complex128", perm=[1, 0, 2, 3], values=["specials"]),
    model("string", values=["specials"]),
    model("string", perm=[0, 1, 3, 2], values=["specials"]),
    model("string", perm=[3, 2, 1, 0], values=["specials"]),
    model("string", perm=[1, 0, 2, 3], values=["specials"]),
), ids=str)
def test_transpose_25_strings(backend, case):
    backend.check(case)
