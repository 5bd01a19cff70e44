"""Squeeze: https://onnx.ai/onnx/operators/onnx__Squeeze.html

Generated from specs/layout/Squeeze.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

SQUEEZE_1 = Operator(
    "Squeeze",
    1,
    family="layout",
    opsets=(7, 10),
    accuracy="copy",
    inputs={"data": "T"},
    outputs={"squeezed": "T"},
    reference="reshaping.squeeze_by_attribute",
    types=["T"],
    attributes={"axes": "ints"},
)


@pytest.mark.parametrize("case", SQUEEZE_1.scenario(data=(1, 3, 1, 19, 1), axes=[0, 2]).cases(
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
    model("float32", data=(1, 5, 1, 21, 1), symbolic="all", values=["ordinary"]),
    model("float32", data=(1, 2, 1, 17, 1), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("int32", constant=["data"], values=["ordinary", "specials"]),
    model("string", constant=["data"], values=["ordinary"]),
    model("float32", opset=8, values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
    model("float32", axes=[0, 3], values=["invalid"], broken_rule="a squeezed axis has the size 1", error_clause="If an axis is selected with shape entry not equal to one, an error is raised.", output_ranks={"squeezed": 3}),
), ids=str)
def test_squeeze_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_1.scenario("axes", data=(1, 3, 1, 19, 1), axes=[0, 2]).cases(
    model("float32", axes=[0], values=["ordinary"]),
    model("float32", axes=[4], values=["ordinary"]),
    model("float32", axes=[0, 2, 4], values=["ordinary"]),
    model("float32", axes=[], advisory=["ordinary"]),
), ids=str)
def test_squeeze_1_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_1.scenario("ranks", data=(1, 3, 1, 19, 1), axes=[0, 2]).cases(
    model("float32", data=(1,), axes=[0], values=["ordinary"]),
    model("float32", data=(1, 1), axes=[0, 1], values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), axes=[1, 4], values=["ordinary"]),
    model("float32", data=(1, 0, 1), axes=[2], values=["ordinary"]),
), ids=str)
def test_squeeze_1_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_1.scenario("all_axes", data=(1, 3, 1, 19, 1)).cases(
    model("float32", values=["ordinary"]),
    model("float32", data=(), values=["ordinary"]),
    model("float32", data=(1, 1, 1), values=["ordinary"]),
    model("float32", data=(2, 3), values=["ordinary"]),
    model("float32", data=(1, 0, 1, 2), values=["ordinary"]),
), ids=str)
def test_squeeze_1_all_axes(backend, case):
    backend.check(case)


SQUEEZE_11 = Operator(
    "Squeeze",
    11,
    family="layout",
    opsets=(11, 12),
    accuracy="copy",
    inputs={"data": "T"},
    outputs={"squeezed": "T"},
    reference="reshaping.squeeze_by_attribute",
    types=["T"],
    attributes={"axes": "ints"},
)


@pytest.mark.parametrize("case", SQUEEZE_11.scenario(data=(1, 3, 1, 19, 1), axes=[0, 2]).cases(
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
    model("float32", data=(1, 5, 1, 21, 1), symbolic="all", values=["ordinary"]),
    model("float32", data=(1, 2, 1, 17, 1), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("int32", constant=["data"], values=["ordinary", "specials"]),
    model("string", constant=["data"], values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
    model("float32", axes=[0, 3], values=["invalid"], broken_rule="a squeezed axis has the size 1", error_clause="If an axis is selected with shape entry not equal to one, an error is raised.", output_ranks={"squeezed": 3}),
), ids=str)
def test_squeeze_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_11.scenario("axes", data=(1, 3, 1, 19, 1), axes=[0, 2]).cases(
    model("float32", axes=[0], values=["ordinary"]),
    model("float32", axes=[4], values=["ordinary"]),
    model("float32", axes=[0, 2, 4], values=["ordinary"]),
    model("float32", axes=[], advisory=["ordinary"]),
), ids=str)
def test_squeeze_11_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_11.scenario("any_order", data=(1, 3, 1, 19, 1), axes=[0, 2]).cases(
    model("float32", axes=[4, 0], values=["ordinary"]),
    model("float32", axes=[2, 4, 0], values=["ordinary"]),
), ids=str)
def test_squeeze_11_any_order(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_11.scenario("negative_axes", data=(1, 3, 1, 19, 1), axes=[0, 2]).cases(
    model("float32", axes=[-1], values=["ordinary"]),
    model("float32", axes=[-5], values=["ordinary"]),
    model("float32", axes=[-3, -1], values=["ordinary"]),
    model("float32", axes=[-1, 0], values=["ordinary"]),
), ids=str)
def test_squeeze_11_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_11.scenario("ranks", data=(1, 3, 1, 19, 1), axes=[0, 2]).cases(
    model("float32", data=(1,), axes=[0], values=["ordinary"]),
    model("float32", data=(1, 1), axes=[0, 1], values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), axes=[1, 4], values=["ordinary"]),
    model("float32", data=(1, 0, 1), axes=[2], values=["ordinary"]),
), ids=str)
def test_squeeze_11_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_11.scenario("all_axes", data=(1, 3, 1, 19, 1)).cases(
    model("float32", values=["ordinary"]),
    model("float32", data=(), values=["ordinary"]),
    model("float32", data=(1, 1, 1), values=["ordinary"]),
    model("float32", data=(2, 3), values=["ordinary"]),
    model("float32", data=(1, 0, 1, 2), values=["ordinary"]),
), ids=str)
def test_squeeze_11_all_axes(backend, case):
    backend.check(case)


SQUEEZE_13 = Operator(
    "Squeeze",
    13,
    family="layout",
    opsets=(13, 20),
    accuracy="copy",
    inputs={"data": "T", "axes": "int64"},
    outputs={"squeezed": "T"},
    reference="reshaping.squeeze",
    types=["T"],
    optional=["axes"],
)


@pytest.mark.parametrize("case", SQUEEZE_13.scenario(data=(1, 3, 1, 19, 1), axes=[0, 2]).cases(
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
    model("float32", axes=[-1, 2], runtime=["axes"], values=["ordinary"]),
    model("float32", without=["axes"], values=["ordinary", "specials"]),
    model("float32", without=["axes"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", data=(1, 5, 1, 21, 1), symbolic="all", values=["ordinary"]),
    model("float32", data=(1, 2, 1, 17, 1), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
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
    model("float32", runtime=["axes"], values=["invalid"], last_element={"axes": 3}, broken_rule="a squeezed axis has the size 1", error_clause="If an axis is selected with shape entry not equal to one, an error is raised.", output_ranks={"squeezed": 3}),
), ids=str)
def test_squeeze_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_13.scenario("axes", data=(1, 3, 1, 19, 1), axes=[0, 2]).cases(
    model("float32", axes=[0], values=["ordinary"]),
    model("float32", axes=[4], values=["ordinary"]),
    model("float32", axes=[0, 2, 4], values=["ordinary"]),
    model("float32", axes=[], values=["ordinary"]),
    model("float32", axes=[0], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[4], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[0, 2, 4], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_squeeze_13_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_13.scenario("any_order", data=(1, 3, 1, 19, 1), axes=[0, 2]).cases(
    model("float32", axes=[4, 0], values=["ordinary"]),
    model("float32", axes=[2, 4, 0], values=["ordinary"]),
    model("float32", axes=[4, 0], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[2, 4, 0], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_squeeze_13_any_order(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_13.scenario("negative_axes", data=(1, 3, 1, 19, 1), axes=[0, 2]).cases(
    model("float32", axes=[-1], values=["ordinary"]),
    model("float32", axes=[-5], values=["ordinary"]),
    model("float32", axes=[-3, -1], values=["ordinary"]),
    model("float32", axes=[-1, 0], values=["ordinary"]),
    model("float32", axes=[-1], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-5], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-3, -1], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-1, 0], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_squeeze_13_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_13.scenario("ranks", data=(1, 3, 1, 19, 1), axes=[0, 2]).cases(
    model("float32", data=(1,), axes=[0], values=["ordinary"]),
    model("float32", data=(1, 1), axes=[0, 1], values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), axes=[1, 4], values=["ordinary"]),
    model("float32", data=(1, 0, 1), axes=[2], values=["ordinary"]),
    model("float32", data=(1,), axes=[0], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(1, 1), axes=[0, 1], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), axes=[1, 4], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(1, 0, 1), axes=[2], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_squeeze_13_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_13.scenario("all_axes", data=(1, 3, 1, 19, 1)).cases(
    model("float32", values=["ordinary"]),
    model("float32", data=(), values=["ordinary"]),
    model("float32", data=(1, 1, 1), values=["ordinary"]),
    model("float32", data=(2, 3), values=["ordinary"]),
    model("float32", data=(1, 0, 1, 2), values=["ordinary"]),
), ids=str)
def test_squeeze_13_all_axes(backend, case):
    backend.check(case)


SQUEEZE_21 = Operator(
    "Squeeze",
    21,
    family="layout",
    opsets=(21, 22),
    accuracy="copy",
    inputs={"data": "T", "axes": "int64"},
    outputs={"squeezed": "T"},
    reference="reshaping.squeeze",
    types=["T"],
    optional=["axes"],
)


@pytest.mark.parametrize("case", SQUEEZE_21.scenario(data=(1, 3, 1, 19, 1), axes=[0, 2]).cases(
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
    model("float32", axes=[-1, 2], runtime=["axes"], values=["ordinary"]),
    model("float32", without=["axes"], values=["ordinary", "specials"]),
    model("float32", without=["axes"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", data=(1, 5, 1, 21, 1), symbolic="all", values=["ordinary"]),
    model("float32", data=(1, 2, 1, 17, 1), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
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
    model("float32", runtime=["axes"], values=["invalid"], last_element={"axes": 3}, broken_rule="a squeezed axis has the size 1", error_clause="If an axis is selected with shape entry not equal to one, an error is raised.", output_ranks={"squeezed": 3}),
    model("float32", runtime=["axes"], values=["invalid"], last_element={"axes": 0}, broken_rule="no axis is repeated", output_ranks={"squeezed": 3}),
    model("float32", runtime=["axes"], values=["invalid"], last_element={"axes": -6}, broken_rule="an axis lies in [-r, r-1]", output_ranks={"squeezed": 3}),
    model("float32", runtime=["axes"], values=["invalid"], last_element={"axes": 1099511627776}, broken_rule="an axis lies in [-r, r-1]", output_ranks={"squeezed": 3}),
), ids=str)
def test_squeeze_21(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_21.scenario("axes", data=(1, 3, 1, 19, 1), axes=[0, 2]).cases(
    model("float32", axes=[0], values=["ordinary"]),
    model("float32", axes=[4], values=["ordinary"]),
    model("float32", axes=[0, 2, 4], values=["ordinary"]),
    model("float32", axes=[], values=["ordinary"]),
    model("float32", axes=[0], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[4], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[0, 2, 4], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[0], runtime=["axes"], values=["invalid"], last_element={"axes": 5}, broken_rule="an axis lies in [-r, r-1]", output_ranks={"squeezed": 4}),
), ids=str)
def test_squeeze_21_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_21.scenario("any_order", data=(1, 3, 1, 19, 1), axes=[0, 2]).cases(
    model("float32", axes=[4, 0], values=["ordinary"]),
    model("float32", axes=[2, 4, 0], values=["ordinary"]),
    model("float32", axes=[4, 0], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[2, 4, 0], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_squeeze_21_any_order(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_21.scenario("negative_axes", data=(1, 3, 1, 19, 1), axes=[0, 2]).cases(
    model("float32", axes=[-1], values=["ordinary"]),
    model("float32", axes=[-5], values=["ordinary"]),
    model("float32", axes=[-3, -1], values=["ordinary"]),
    model("float32", axes=[-1, 0], values=["ordinary"]),
    model("float32", axes=[-1], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-5], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-3, -1], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-1, 0], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_squeeze_21_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_21.scenario("ranks", data=(1, 3, 1, 19, 1), axes=[0, 2]).cases(
    model("float32", data=(1,), axes=[0], values=["ordinary"]),
    model("float32", data=(1, 1), axes=[0, 1], values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), axes=[1, 4], values=["ordinary"]),
    model("float32", data=(1, 0, 1), axes=[2], values=["ordinary"]),
    model("float32", data=(1,), axes=[0], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(1, 1), axes=[0, 1], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), axes=[1, 4], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(1, 0, 1), axes=[2], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_squeeze_21_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_21.scenario("all_axes", data=(1, 3, 1, 19, 1)).cases(
    model("float32", values=["ordinary"]),
    model("float32", data=(), values=["ordinary"]),
    model("float32", data=(1, 1, 1), values=["ordinary"]),
    model("float32", data=(2, 3), values=["ordinary"]),
    model("float32", data=(1, 0, 1, 2), values=["ordinary"]),
), ids=str)
def test_squeeze_21_all_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_21.scenario("real_sizes", data=(1, 67, 1, 1031, 1), axes=[0, 2]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_squeeze_21_real_sizes(backend, case):
    backend.check(case)


SQUEEZE_23 = Operator(
    "Squeeze",
    23,
    family="layout",
    opsets=(23, 23),
    accuracy="copy",
    inputs={"data": "T", "axes": "int64"},
    outputs={"squeezed": "T"},
    reference="reshaping.squeeze",
    types=["T"],
    optional=["axes"],
)


@pytest.mark.parametrize("case", SQUEEZE_23.scenario(data=(1, 3, 1, 19, 1), axes=[0, 2]).cases(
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
    model("float32", axes=[-1, 2], runtime=["axes"], values=["ordinary"]),
    model("float32", without=["axes"], values=["ordinary", "specials"]),
    model("float32", without=["axes"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", data=(1, 5, 1, 21, 1), symbolic="all", values=["ordinary"]),
    model("float32", data=(1, 2, 1, 17, 1), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("int32", constant=["data"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["data"], values=["ordinary"]),
    model("int4", constant=["data"], values=["ordinary"]),
    model("string", constant=["data"], values=["ordinary"]),
    model("float32", runtime=["axes"], values=["invalid"], last_element={"axes": 3}, broken_rule="a squeezed axis has the size 1", error_clause="If an axis is selected with shape entry not equal to one, an error is raised.", output_ranks={"squeezed": 3}),
), ids=str)
def test_squeeze_23(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_23.scenario("axes", data=(1, 3, 1, 19, 1), axes=[0, 2]).cases(
    model("float32", axes=[0], values=["ordinary"]),
    model("float32", axes=[4], values=["ordinary"]),
    model("float32", axes=[0, 2, 4], values=["ordinary"]),
    model("float32", axes=[], values=["ordinary"]),
    model("float32", axes=[0], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[4], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[0, 2, 4], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_squeeze_23_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_23.scenario("any_order", data=(1, 3, 1, 19, 1), axes=[0, 2]).cases(
    model("float32", axes=[4, 0], values=["ordinary"]),
    model("float32", axes=[2, 4, 0], values=["ordinary"]),
    model("float32", axes=[4, 0], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[2, 4, 0], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_squeeze_23_any_order(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_23.scenario("negative_axes", data=(1, 3, 1, 19, 1), axes=[0, 2]).cases(
    model("float32", axes=[-1], values=["ordinary"]),
    model("float32", axes=[-5], values=["ordinary"]),
    model("float32", axes=[-3, -1], values=["ordinary"]),
    model("float32", axes=[-1, 0], values=["ordinary"]),
    model("float32", axes=[-1], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-5], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-3, -1], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-1, 0], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_squeeze_23_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_23.scenario("ranks", data=(1, 3, 1, 19, 1), axes=[0, 2]).cases(
    model("float32", data=(1,), axes=[0], values=["ordinary"]),
    model("float32", data=(1, 1), axes=[0, 1], values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), axes=[1, 4], values=["ordinary"]),
    model("float32", data=(1, 0, 1), axes=[2], values=["ordinary"]),
    model("float32", data=(1,), axes=[0], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(1, 1), axes=[0, 1], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), axes=[1, 4], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(1, 0, 1), axes=[2], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_squeeze_23_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_23.scenario("all_axes", data=(1, 3, 1, 19, 1)).cases(
    model("float32", values=["ordinary"]),
    model("float32", data=(), values=["ordinary"]),
    model("float32", data=(1, 1, 1), values=["ordinary"]),
    model("float32", data=(2, 3), values=["ordinary"]),
    model("float32", data=(1, 0, 1, 2), values=["ordinary"]),
), ids=str)
def test_squeeze_23_all_axes(backend, case):
    backend.check(case)


SQUEEZE_24 = Operator(
    "Squeeze",
    24,
    family="layout",
    opsets=(24, 24),
    accuracy="copy",
    inputs={"data": "T", "axes": "int64"},
    outputs={"squeezed": "T"},
    reference="reshaping.squeeze",
    types=["T"],
    optional=["axes"],
)


@pytest.mark.parametrize("case", SQUEEZE_24.scenario(data=(1, 3, 1, 19, 1), axes=[0, 2]).cases(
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
    model("float32", axes=[-1, 2], runtime=["axes"], values=["ordinary"]),
    model("float32", without=["axes"], values=["ordinary", "specials"]),
    model("float32", without=["axes"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", data=(1, 5, 1, 21, 1), symbolic="all", values=["ordinary"]),
    model("float32", data=(1, 2, 1, 17, 1), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("int32", constant=["data"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["data"], values=["ordinary"]),
    model("int4", constant=["data"], values=["ordinary"]),
    model("string", constant=["data"], values=["ordinary"]),
    model("float32", runtime=["axes"], values=["invalid"], last_element={"axes": 3}, broken_rule="a squeezed axis has the size 1", error_clause="If an axis is selected with shape entry not equal to one, an error is raised.", output_ranks={"squeezed": 3}),
), ids=str)
def test_squeeze_24(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_24.scenario("axes", data=(1, 3, 1, 19, 1), axes=[0, 2]).cases(
    model("float32", axes=[0], values=["ordinary"]),
    model("float32", axes=[4], values=["ordinary"]),
    model("float32", axes=[0, 2, 4], values=["ordinary"]),
    model("float32", axes=[], values=["ordinary"]),
    model("float32", axes=[0], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[4], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[0, 2, 4], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_squeeze_24_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_24.scenario("any_order", data=(1, 3, 1, 19, 1), axes=[0, 2]).cases(
    model("float32", axes=[4, 0], values=["ordinary"]),
    model("float32", axes=[2, 4, 0], values=["ordinary"]),
    model("float32", axes=[4, 0], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[2, 4, 0], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_squeeze_24_any_order(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_24.scenario("negative_axes", data=(1, 3, 1, 19, 1), axes=[0, 2]).cases(
    model("float32", axes=[-1], values=["ordinary"]),
    model("float32", axes=[-5], values=["ordinary"]),
    model("float32", axes=[-3, -1], values=["ordinary"]),
    model("float32", axes=[-1, 0], values=["ordinary"]),
    model("float32", axes=[-1], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-5], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-3, -1], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-1, 0], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_squeeze_24_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_24.scenario("ranks", data=(1, 3, 1, 19, 1), axes=[0, 2]).cases(
    model("float32", data=(1,), axes=[0], values=["ordinary"]),
    model("float32", data=(1, 1), axes=[0, 1], values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), axes=[1, 4], values=["ordinary"]),
    model("float32", data=(1, 0, 1), axes=[2], values=["ordinary"]),
    model("float32", data=(1,), axes=[0], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(1, 1), axes=[0, 1], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), axes=[1, 4], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(1, 0, 1), axes=[2], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_squeeze_24_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_24.scenario("all_axes", data=(1, 3, 1, 19, 1)).cases(
    model("float32", values=["ordinary"]),
    model("float32", data=(), values=["ordinary"]),
    model("float32", data=(1, 1, 1), values=["ordinary"]),
    model("float32", data=(2, 3), values=["ordinary"]),
    model("float32", data=(1, 0, 1, 2), values=["ordinary"]),
), ids=str)
def test_squeeze_24_all_axes(backend, case):
    backend.check(case)


SQUEEZE_25 = Operator(
    "Squeeze",
    25,
    family="layout",
    opsets=(25, 29),
    accuracy="copy",
    inputs={"data": "T", "axes": "int64"},
    outputs={"squeezed": "T"},
    reference="reshaping.squeeze",
    types=["T"],
    optional=["axes"],
)


@pytest.mark.parametrize("case", SQUEEZE_25.scenario(data=(1, 3, 1, 19, 1), axes=[0, 2]).cases(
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
    model("float32", axes=[-1, 2], runtime=["axes"], values=["ordinary"]),
    model("float32", without=["axes"], values=["ordinary", "specials"]),
    model("float32", without=["axes"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", data=(1, 5, 1, 21, 1), symbolic="all", values=["ordinary"]),
    model("float32", data=(1, 2, 1, 17, 1), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("int32", constant=["data"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["data"], values=["ordinary"]),
    model("int4", constant=["data"], values=["ordinary"]),
    model("string", constant=["data"], values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
    model("float32", runtime=["axes"], values=["invalid"], last_element={"axes": 3}, broken_rule="a squeezed axis has the size 1", error_clause="If an axis is selected with shape entry not equal to one, an error is raised.", output_ranks={"squeezed": 3}),
), ids=str)
def test_squeeze_25(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_25.scenario("axes", data=(1, 3, 1, 19, 1), axes=[0, 2]).cases(
    model("float32", axes=[0], values=["ordinary"]),
    model("float32", axes=[4], values=["ordinary"]),
    model("float32", axes=[0, 2, 4], values=["ordinary"]),
    model("float32", axes=[], values=["ordinary"]),
    model("float32", axes=[0], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[4], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[0, 2, 4], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_squeeze_25_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_25.scenario("any_order", data=(1, 3, 1, 19, 1), axes=[0, 2]).cases(
    model("float32", axes=[4, 0], values=["ordinary"]),
    model("float32", axes=[2, 4, 0], values=["ordinary"]),
    model("float32", axes=[4, 0], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[2, 4, 0], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_squeeze_25_any_order(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_25.scenario("negative_axes", data=(1, 3, 1, 19, 1), axes=[0, 2]).cases(
    model("float32", axes=[-1], values=["ordinary"]),
    model("float32", axes=[-5], values=["ordinary"]),
    model("float32", axes=[-3, -1], values=["ordinary"]),
    model("float32", axes=[-1, 0], values=["ordinary"]),
    model("float32", axes=[-1], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-5], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-3, -1], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-1, 0], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_squeeze_25_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_25.scenario("ranks", data=(1, 3, 1, 19, 1), axes=[0, 2]).cases(
    model("float32", data=(1,), axes=[0], values=["ordinary"]),
    model("float32", data=(1, 1), axes=[0, 1], values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), axes=[1, 4], values=["ordinary"]),
    model("float32", data=(1, 0, 1), axes=[2], values=["ordinary"]),
    model("float32", data=(1,), axes=[0], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(1, 1), axes=[0, 1], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), axes=[1, 4], runtime=["axes"], values=["ordinary"]),
    model("float32", data=(1, 0, 1), axes=[2], runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_squeeze_25_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_25.scenario("all_axes", data=(1, 3, 1, 19, 1)).cases(
    model("float32", values=["ordinary"]),
    model("float32", data=(), values=["ordinary"]),
    model("float32", data=(1, 1, 1), values=["ordinary"]),
    model("float32", data=(2, 3), values=["ordinary"]),
    model("float32", data=(1, 0, 1, 2), values=["ordinary"]),
), ids=str)
def test_squeeze_25_all_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SQUEEZE_25.scenario("narrow", data=(1, 7, 1, 37), axes=[0, 2]).cases(
    model("float8e5m2", values=["every_value"]),
    model("int4", values=["every_value"]),
    model("uint2", values=["every_value"]),
    model("float8e5m2", runtime=["axes"], values=["every_value"]),
), ids=str)
def test_squeeze_25_narrow(backend, case):
    backend.check(case)
