"""Unsqueeze: https://onnx.ai/onnx/operators/onnx__Unsqueeze.html

Generated from specs/layout/Unsqueeze.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

UNSQUEEZE_1 = Operator(
    "Unsqueeze",
    1,
    family="layout",
    opsets=(7, 10),
    accuracy="copy",
    inputs={"data": "T"},
    outputs={"expanded": "T"},
    reference="reshaping.unsqueeze",
    types=["T"],
    attributes={"axes": "ints"},
)


@pytest.mark.parametrize("case", UNSQUEEZE_1.scenario(data=(3, 2, 19), axes=[0, 4]).cases(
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
    model("float32", data=(5, 4, 21), symbolic="all", values=["ordinary"]),
    model("float32", data=(3, 2, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", data=(5, 2, 19), symbolic="batch", values=["ordinary"]),
    model("float32", data=(2, 2, 19), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("int32", constant=["data"], values=["ordinary", "specials"]),
    model("string", constant=["data"], values=["ordinary"]),
    model("float32", opset=8, values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
), ids=str)
def test_unsqueeze_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNSQUEEZE_1.scenario("axes", data=(3, 2, 19), axes=[0, 4]).cases(
    model("float32", axes=[1], values=["ordinary"]),
    model("float32", axes=[3], values=["ordinary"]),
    model("float32", axes=[1, 2], values=["ordinary"]),
    model("float32", axes=[2, 4, 5], values=["ordinary"]),
), ids=str)
def test_unsqueeze_1_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNSQUEEZE_1.scenario("ranks", data=(3, 2, 19), axes=[0, 4]).cases(
    model("float32", data=(), axes=[0], values=["ordinary"]),
    model("float32", data=(), axes=[0, 1], values=["ordinary"]),
    model("float32", data=(1,), axes=[1], values=["ordinary"]),
    model("float32", data=(2, 0), axes=[1], values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 2), axes=[3], values=["ordinary"]),
), ids=str)
def test_unsqueeze_1_ranks(backend, case):
    backend.check(case)


UNSQUEEZE_11 = Operator(
    "Unsqueeze",
    11,
    family="layout",
    opsets=(11, 12),
    accuracy="copy",
    inputs={"data": "T"},
    outputs={"expanded": "T"},
    reference="reshaping.unsqueeze",
    types=["T"],
    attributes={"axes": "ints"},
)


@pytest.mark.parametrize("case", UNSQUEEZE_11.scenario(data=(3, 2, 19), axes=[0, 4]).cases(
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
    model("float32", data=(5, 4, 21), symbolic="all", values=["ordinary"]),
    model("float32", data=(3, 2, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", data=(5, 2, 19), symbolic="batch", values=["ordinary"]),
    model("float32", data=(2, 2, 19), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("int32", constant=["data"], values=["ordinary", "specials"]),
    model("string", constant=["data"], values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
    model("float32", axes=[0, 0], values=["invalid"], broken_rule="axes holds no duplicate entries", error_clause="It is an error if it contains duplicates.", output_ranks={"expanded": 5}),
), ids=str)
def test_unsqueeze_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNSQUEEZE_11.scenario("axes", data=(3, 2, 19), axes=[0, 4]).cases(
    model("float32", axes=[1], values=["ordinary"]),
    model("float32", axes=[3], values=["ordinary"]),
    model("float32", axes=[1, 2], values=["ordinary"]),
    model("float32", axes=[2, 4, 5], values=["ordinary"]),
), ids=str)
def test_unsqueeze_11_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNSQUEEZE_11.scenario("any_order", data=(3, 2, 19), axes=[0, 4]).cases(
    model("float32", axes=[3, 1], values=["ordinary"]),
    model("float32", axes=[5, 0, 2], values=["ordinary"]),
), ids=str)
def test_unsqueeze_11_any_order(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNSQUEEZE_11.scenario("negative_axes", data=(3, 2, 19), axes=[0, 4]).cases(
    model("float32", axes=[-1], values=["ordinary"]),
    model("float32", axes=[-4], values=["ordinary"]),
    model("float32", axes=[-2, -1], values=["ordinary"]),
    model("float32", axes=[-5, -2], values=["ordinary"]),
    model("float32", axes=[-4, 3], values=["ordinary"]),
), ids=str)
def test_unsqueeze_11_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNSQUEEZE_11.scenario("ranks", data=(3, 2, 19), axes=[0, 4]).cases(
    model("float32", data=(), axes=[0], values=["ordinary"]),
    model("float32", data=(), axes=[0, 1], values=["ordinary"]),
    model("float32", data=(1,), axes=[1], values=["ordinary"]),
    model("float32", data=(2, 0), axes=[1], values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 2), axes=[3], values=["ordinary"]),
), ids=str)
def test_unsqueeze_11_ranks(backend, case):
    backend.check(case)


UNSQUEEZE_13 = Operator(
    "Unsqueeze",
    13,
    family="layout",
    opsets=(13, 20),
    accuracy="copy",
    inputs={"data": "T", "axes": "int64"},
    outputs={"expanded": "T"},
    reference="reshaping.unsqueeze",
    types=["T"],
)


@pytest.mark.parametrize("case", UNSQUEEZE_13.scenario(data=(3, 2, 19), axes=[0, 4]).cases(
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
    model("float32", runtime=["axes"], values=["ordinary", "specials"]),
    model("float32", axes=[0, 3], runtime=["axes"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", data=(5, 4, 21), symbolic="all", values=["ordinary"]),
    model("float32", data=(3, 2, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", data=(5, 2, 19), symbolic="batch", values=["ordinary"]),
    model("float32", data=(2, 2, 19), symbolic="batch", values=["ordinary"]),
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
    model("float32", runtime=["axes"], values=["invalid"], last_element={"axes": 0}, broken_rule="axes holds no duplicate entries", error_clause="It is an error if it contains duplicates.", output_ranks={"expanded": 5}),
), ids=str)
def test_unsqueeze_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNSQUEEZE_13.scenario("axes", data=(3, 2, 19), axes=[0, 4]).cases(
    model("float32", axes=[1], values=["ordinary"]),
    model("float32", axes=[3], values=["ordinary"]),
    model("float32", axes=[1, 2], values=["ordinary"]),
    model("float32", axes=[2, 4, 5], values=["ordinary"]),
    model("float32", axes=[1], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[3], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[1, 2], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[2, 4, 5], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_unsqueeze_13_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNSQUEEZE_13.scenario("any_order", data=(3, 2, 19), axes=[0, 4]).cases(
    model("float32", axes=[3, 1], values=["ordinary"]),
    model("float32", axes=[5, 0, 2], values=["ordinary"]),
    model("float32", axes=[3, 1], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[5, 0, 2], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_unsqueeze_13_any_order(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNSQUEEZE_13.scenario("negative_axes", data=(3, 2, 19), axes=[0, 4]).cases(
    model("float32", axes=[-1], values=["ordinary"]),
    model("float32", axes=[-4], values=["ordinary"]),
    model("float32", axes=[-2, -1], values=["ordinary"]),
    model("float32", axes=[-5, -2], values=["ordinary"]),
    model("float32", axes=[-4, 3], values=["ordinary"]),
    model("float32", axes=[-1], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-4], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-2, -1], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-5, -2], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-4, 3], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_unsqueeze_13_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNSQUEEZE_13.scenario("ranks", data=(3, 2, 19), axes=[0, 4]).cases(
    model("float32", data=(), axes=[0], values=["ordinary"]),
    model("float32", data=(), axes=[0, 1], values=["ordinary"]),
    model("float32", data=(1,), axes=[1], values=["ordinary"]),
    model("float32", data=(2, 0), axes=[1], values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 2), axes=[3], values=["ordinary"]),
    model("float32", data=(), axes=[0], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(), axes=[0, 1], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(1,), axes=[1], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(2, 0), axes=[1], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 2), axes=[3], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_unsqueeze_13_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNSQUEEZE_13.scenario("no_axes", data=(3, 2, 19), axes=[]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_unsqueeze_13_no_axes(backend, case):
    backend.check(case)


UNSQUEEZE_21 = Operator(
    "Unsqueeze",
    21,
    family="layout",
    opsets=(21, 22),
    accuracy="copy",
    inputs={"data": "T", "axes": "int64"},
    outputs={"expanded": "T"},
    reference="reshaping.unsqueeze",
    types=["T"],
)


@pytest.mark.parametrize("case", UNSQUEEZE_21.scenario(data=(3, 2, 19), axes=[0, 4]).cases(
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
    model("float32", runtime=["axes"], values=["ordinary", "specials"]),
    model("float32", axes=[0, 3], runtime=["axes"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", data=(5, 4, 21), symbolic="all", values=["ordinary"]),
    model("float32", data=(3, 2, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", data=(5, 2, 19), symbolic="batch", values=["ordinary"]),
    model("float32", data=(2, 2, 19), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], runs=2, values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("int32", constant=["data"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["data"], values=["ordinary"]),
    model("int4", constant=["data"], values=["ordinary"]),
    model("string", constant=["data"], values=["ordinary"]),
    model("float32", opset=22, values=["ordinary"]),
    model("float16", constant=["data"], values=["ordinary"]),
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
    model("float32", runtime=["axes"], values=["invalid"], last_element={"axes": 0}, broken_rule="axes holds no duplicate entries", error_clause="It is an error if it contains duplicates.", output_ranks={"expanded": 5}),
    model("float32", runtime=["axes"], values=["invalid"], last_element={"axes": -6}, broken_rule="an axis lies in [-r, r-1]", output_ranks={"expanded": 5}),
    model("float32", runtime=["axes"], values=["invalid"], last_element={"axes": 1099511627776}, broken_rule="an axis lies in [-r, r-1]", output_ranks={"expanded": 5}),
), ids=str)
def test_unsqueeze_21(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNSQUEEZE_21.scenario("axes", data=(3, 2, 19), axes=[0, 4]).cases(
    model("float32", axes=[1], values=["ordinary"]),
    model("float32", axes=[3], values=["ordinary"]),
    model("float32", axes=[1, 2], values=["ordinary"]),
    model("float32", axes=[2, 4, 5], values=["ordinary"]),
    model("float32", axes=[1], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[3], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[1, 2], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[2, 4, 5], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[1], runtime=["axes"], values=["invalid"], last_element={"axes": 4}, broken_rule="an axis lies in [-r, r-1]", output_ranks={"expanded": 4}),
), ids=str)
def test_unsqueeze_21_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNSQUEEZE_21.scenario("any_order", data=(3, 2, 19), axes=[0, 4]).cases(
    model("float32", axes=[3, 1], values=["ordinary"]),
    model("float32", axes=[5, 0, 2], values=["ordinary"]),
    model("float32", axes=[3, 1], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[5, 0, 2], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_unsqueeze_21_any_order(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNSQUEEZE_21.scenario("negative_axes", data=(3, 2, 19), axes=[0, 4]).cases(
    model("float32", axes=[-1], values=["ordinary"]),
    model("float32", axes=[-4], values=["ordinary"]),
    model("float32", axes=[-2, -1], values=["ordinary"]),
    model("float32", axes=[-5, -2], values=["ordinary"]),
    model("float32", axes=[-4, 3], values=["ordinary"]),
    model("float32", axes=[-1], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-4], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-2, -1], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-5, -2], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-4, 3], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_unsqueeze_21_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNSQUEEZE_21.scenario("ranks", data=(3, 2, 19), axes=[0, 4]).cases(
    model("float32", data=(), axes=[0], values=["ordinary"]),
    model("float32", data=(), axes=[0, 1], values=["ordinary"]),
    model("float32", data=(1,), axes=[1], values=["ordinary"]),
    model("float32", data=(2, 0), axes=[1], values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 2), axes=[3], values=["ordinary"]),
    model("float32", data=(), axes=[0], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(), axes=[0, 1], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(1,), axes=[1], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(2, 0), axes=[1], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 2), axes=[3], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_unsqueeze_21_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNSQUEEZE_21.scenario("no_axes", data=(3, 2, 19), axes=[]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_unsqueeze_21_no_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNSQUEEZE_21.scenario("real_sizes", data=(9, 67, 131), axes=[0, 4]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_unsqueeze_21_real_sizes(backend, case):
    backend.check(case)


UNSQUEEZE_23 = Operator(
    "Unsqueeze",
    23,
    family="layout",
    opsets=(23, 23),
    accuracy="copy",
    inputs={"data": "T", "axes": "int64"},
    outputs={"expanded": "T"},
    reference="reshaping.unsqueeze",
    types=["T"],
)


@pytest.mark.parametrize("case", UNSQUEEZE_23.scenario(data=(3, 2, 19), axes=[0, 4]).cases(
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
    model("float32", runtime=["axes"], values=["ordinary", "specials"]),
    model("float32", axes=[0, 3], runtime=["axes"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", data=(5, 4, 21), symbolic="all", values=["ordinary"]),
    model("float32", data=(3, 2, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", data=(5, 2, 19), symbolic="batch", values=["ordinary"]),
    model("float32", data=(2, 2, 19), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("int32", constant=["data"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["data"], values=["ordinary"]),
    model("int4", constant=["data"], values=["ordinary"]),
    model("string", constant=["data"], values=["ordinary"]),
    model("float32", runtime=["axes"], values=["invalid"], last_element={"axes": 0}, broken_rule="axes holds no duplicate entries", error_clause="It is an error if it contains duplicates.", output_ranks={"expanded": 5}),
), ids=str)
def test_unsqueeze_23(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNSQUEEZE_23.scenario("axes", data=(3, 2, 19), axes=[0, 4]).cases(
    model("float32", axes=[1], values=["ordinary"]),
    model("float32", axes=[3], values=["ordinary"]),
    model("float32", axes=[1, 2], values=["ordinary"]),
    model("float32", axes=[2, 4, 5], values=["ordinary"]),
    model("float32", axes=[1], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[3], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[1, 2], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[2, 4, 5], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_unsqueeze_23_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNSQUEEZE_23.scenario("any_order", data=(3, 2, 19), axes=[0, 4]).cases(
    model("float32", axes=[3, 1], values=["ordinary"]),
    model("float32", axes=[5, 0, 2], values=["ordinary"]),
    model("float32", axes=[3, 1], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[5, 0, 2], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_unsqueeze_23_any_order(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNSQUEEZE_23.scenario("negative_axes", data=(3, 2, 19), axes=[0, 4]).cases(
    model("float32", axes=[-1], values=["ordinary"]),
    model("float32", axes=[-4], values=["ordinary"]),
    model("float32", axes=[-2, -1], values=["ordinary"]),
    model("float32", axes=[-5, -2], values=["ordinary"]),
    model("float32", axes=[-4, 3], values=["ordinary"]),
    model("float32", axes=[-1], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-4], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-2, -1], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-5, -2], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-4, 3], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_unsqueeze_23_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNSQUEEZE_23.scenario("ranks", data=(3, 2, 19), axes=[0, 4]).cases(
    model("float32", data=(), axes=[0], values=["ordinary"]),
    model("float32", data=(), axes=[0, 1], values=["ordinary"]),
    model("float32", data=(1,), axes=[1], values=["ordinary"]),
    model("float32", data=(2, 0), axes=[1], values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 2), axes=[3], values=["ordinary"]),
    model("float32", data=(), axes=[0], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(), axes=[0, 1], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(1,), axes=[1], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(2, 0), axes=[1], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 2), axes=[3], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_unsqueeze_23_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNSQUEEZE_23.scenario("no_axes", data=(3, 2, 19), axes=[]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_unsqueeze_23_no_axes(backend, case):
    backend.check(case)


UNSQUEEZE_24 = Operator(
    "Unsqueeze",
    24,
    family="layout",
    opsets=(24, 24),
    accuracy="copy",
    inputs={"data": "T", "axes": "int64"},
    outputs={"expanded": "T"},
    reference="reshaping.unsqueeze",
    types=["T"],
)


@pytest.mark.parametrize("case", UNSQUEEZE_24.scenario(data=(3, 2, 19), axes=[0, 4]).cases(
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
    model("float32", runtime=["axes"], values=["ordinary", "specials"]),
    model("float32", axes=[0, 3], runtime=["axes"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", data=(5, 4, 21), symbolic="all", values=["ordinary"]),
    model("float32", data=(3, 2, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", data=(5, 2, 19), symbolic="batch", values=["ordinary"]),
    model("float32", data=(2, 2, 19), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("int32", constant=["data"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["data"], values=["ordinary"]),
    model("int4", constant=["data"], values=["ordinary"]),
    model("string", constant=["data"], values=["ordinary"]),
    model("float32", runtime=["axes"], values=["invalid"], last_element={"axes": 0}, broken_rule="axes holds no duplicate entries", error_clause="It is an error if it contains duplicates.", output_ranks={"expanded": 5}),
), ids=str)
def test_unsqueeze_24(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNSQUEEZE_24.scenario("axes", data=(3, 2, 19), axes=[0, 4]).cases(
    model("float32", axes=[1], values=["ordinary"]),
    model("float32", axes=[3], values=["ordinary"]),
    model("float32", axes=[1, 2], values=["ordinary"]),
    model("float32", axes=[2, 4, 5], values=["ordinary"]),
    model("float32", axes=[1], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[3], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[1, 2], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[2, 4, 5], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_unsqueeze_24_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNSQUEEZE_24.scenario("any_order", data=(3, 2, 19), axes=[0, 4]).cases(
    model("float32", axes=[3, 1], values=["ordinary"]),
    model("float32", axes=[5, 0, 2], values=["ordinary"]),
    model("float32", axes=[3, 1], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[5, 0, 2], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_unsqueeze_24_any_order(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNSQUEEZE_24.scenario("negative_axes", data=(3, 2, 19), axes=[0, 4]).cases(
    model("float32", axes=[-1], values=["ordinary"]),
    model("float32", axes=[-4], values=["ordinary"]),
    model("float32", axes=[-2, -1], values=["ordinary"]),
    model("float32", axes=[-5, -2], values=["ordinary"]),
    model("float32", axes=[-4, 3], values=["ordinary"]),
    model("float32", axes=[-1], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-4], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-2, -1], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-5, -2], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-4, 3], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_unsqueeze_24_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNSQUEEZE_24.scenario("ranks", data=(3, 2, 19), axes=[0, 4]).cases(
    model("float32", data=(), axes=[0], values=["ordinary"]),
    model("float32", data=(), axes=[0, 1], values=["ordinary"]),
    model("float32", data=(1,), axes=[1], values=["ordinary"]),
    model("float32", data=(2, 0), axes=[1], values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 2), axes=[3], values=["ordinary"]),
    model("float32", data=(), axes=[0], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(), axes=[0, 1], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(1,), axes=[1], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(2, 0), axes=[1], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 2), axes=[3], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_unsqueeze_24_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNSQUEEZE_24.scenario("no_axes", data=(3, 2, 19), axes=[]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_unsqueeze_24_no_axes(backend, case):
    backend.check(case)


UNSQUEEZE_25 = Operator(
    "Unsqueeze",
    25,
    family="layout",
    opsets=(25, 29),
    accuracy="copy",
    inputs={"data": "T", "axes": "int64"},
    outputs={"expanded": "T"},
    reference="reshaping.unsqueeze",
    types=["T"],
)


@pytest.mark.parametrize("case", UNSQUEEZE_25.scenario(data=(3, 2, 19), axes=[0, 4]).cases(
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
    model("float32", runtime=["axes"], values=["ordinary", "specials"]),
    model("float32", axes=[0, 3], runtime=["axes"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", data=(5, 4, 21), symbolic="all", values=["ordinary"]),
    model("float32", data=(3, 2, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", data=(5, 2, 19), symbolic="batch", values=["ordinary"]),
    model("float32", data=(2, 2, 19), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("int32", constant=["data"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["data"], values=["ordinary"]),
    model("int4", constant=["data"], values=["ordinary"]),
    model("string", constant=["data"], values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
    model("float32", runtime=["axes"], values=["invalid"], last_element={"axes": 0}, broken_rule="axes holds no duplicate entries", error_clause="It is an error if it contains duplicates.", output_ranks={"expanded": 5}),
), ids=str)
def test_unsqueeze_25(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNSQUEEZE_25.scenario("axes", data=(3, 2, 19), axes=[0, 4]).cases(
    model("float32", axes=[1], values=["ordinary"]),
    model("float32", axes=[3], values=["ordinary"]),
    model("float32", axes=[1, 2], values=["ordinary"]),
    model("float32", axes=[2, 4, 5], values=["ordinary"]),
    model("float32", axes=[1], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[3], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[1, 2], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[2, 4, 5], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_unsqueeze_25_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNSQUEEZE_25.scenario("any_order", data=(3, 2, 19), axes=[0, 4]).cases(
    model("float32", axes=[3, 1], values=["ordinary"]),
    model("float32", axes=[5, 0, 2], values=["ordinary"]),
    model("float32", axes=[3, 1], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[5, 0, 2], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_unsqueeze_25_any_order(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNSQUEEZE_25.scenario("negative_axes", data=(3, 2, 19), axes=[0, 4]).cases(
    model("float32", axes=[-1], values=["ordinary"]),
    model("float32", axes=[-4], values=["ordinary"]),
    model("float32", axes=[-2, -1], values=["ordinary"]),
    model("float32", axes=[-5, -2], values=["ordinary"]),
    model("float32", axes=[-4, 3], values=["ordinary"]),
    model("float32", axes=[-1], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-4], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-2, -1], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-5, -2], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-4, 3], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_unsqueeze_25_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNSQUEEZE_25.scenario("ranks", data=(3, 2, 19), axes=[0, 4]).cases(
    model("float32", data=(), axes=[0], values=["ordinary"]),
    model("float32", data=(), axes=[0, 1], values=["ordinary"]),
    model("float32", data=(1,), axes=[1], values=["ordinary"]),
    model("float32", data=(2, 0), axes=[1], values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 2), axes=[3], values=["ordinary"]),
    model("float32", data=(), axes=[0], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(), axes=[0, 1], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(1,), axes=[1], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(2, 0), axes=[1], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 2), axes=[3], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_unsqueeze_25_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNSQUEEZE_25.scenario("no_axes", data=(3, 2, 19), axes=[]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_unsqueeze_25_no_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNSQUEEZE_25.scenario("narrow", data=(7, 1, 37), axes=[0, 4]).cases(
    model("float8e5m2", values=["every_value"]),
    model("int4", values=["every_value"]),
    model("uint2", values=["every_value"]),
    model("float8e5m2", runtime=["axes"], values=["every_value"]),
), ids=str)
def test_unsqueeze_25_narrow(backend, case):
    backend.check(case)
