"""Reshape: https://onnx.ai/onnx/operators/onnx__Reshape.html

Generated from specs/layout/Reshape.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

RESHAPE_5 = Operator(
    "Reshape",
    5,
    family="layout",
    opsets=(7, 12),
    accuracy="copy",
    inputs={"data": "T", "shape": "int64"},
    outputs={"reshaped": "T"},
    reference="reshaping.reshape",
    types=["T"],
)


@pytest.mark.parametrize("case", RESHAPE_5.scenario(data=(2, 3, 34), shape=[0, -1, 6]).cases(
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
    model("float32", runtime=["shape"], values=["ordinary", "specials"]),
    model("float32", shape=[6, -1, 0], runtime=["shape"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", data=(4, 5, 36), symbolic="all", values=["ordinary"]),
    model("float32", data=(2, 3, 32), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", data=(6, 3, 34), symbolic="batch", values=["ordinary"]),
    model("float32", data=(4, 3, 34), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("int32", constant=["data"], values=["ordinary", "specials"]),
    model("string", constant=["data"], values=["ordinary"]),
    model("float32", opset=8, values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
    model("float32", opset=11, values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
), ids=str)
def test_reshape_5(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_5.scenario("regrouped", data=(2, 3, 4), shape=[0, -1, 6]).cases(
    model("float32", shape=[4, 2, 3], values=["ordinary"]),
    model("float32", shape=[2, 3, 4], values=["ordinary"]),
    model("float32", shape=[-1], values=["ordinary"]),
    model("float32", shape=[2, 1, 2, 3, 1, 2], values=["ordinary"]),
    model("float32", shape=[-1, 2], values=["ordinary"]),
    model("float32", shape=[6, 4, -1], values=["ordinary"]),
    model("float32", shape=[4, 0, 2], values=["ordinary"]),
    model("float32", shape=[0, 0, 0, 1], values=["ordinary"]),
    model("float32", shape=[-1, 1, 0, 2], values=["ordinary"]),
    model("float32", shape=[4, 2, 3], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[2, 3, 4], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[-1], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[2, 1, 2, 3, 1, 2], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[-1, 2], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[6, 4, -1], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[4, 0, 2], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[0, 0, 0, 1], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[-1, 1, 0, 2], runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_reshape_5_regrouped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_5.scenario("one_element", data=(2, 3, 34), shape=[0, -1, 6]).cases(
    model("float32", data=(1, 1), shape=[], values=["ordinary"]),
    model("float32", data=(), shape=[], values=["ordinary"]),
    model("float32", data=(), shape=[1, 1], values=["ordinary"]),
    model("float32", data=(), shape=[-1], values=["ordinary"]),
    model("float32", data=(1, 1), shape=[], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(), shape=[], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(), shape=[1, 1], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(), shape=[-1], runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_reshape_5_one_element(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_5.scenario("empty", data=(2, 3, 34), shape=[0, -1, 6]).cases(
    model("float32", data=(0, 3, 4), shape=[0, 12], values=["ordinary"]),
    model("float32", data=(2, 0, 3), shape=[0, 0], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, -1], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[-1, 5], values=["ordinary"]),
    model("float32", data=(0, 3, 4), shape=[0, 12], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0, 3), shape=[0, 0], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, -1], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[-1, 5], runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_reshape_5_empty(backend, case):
    backend.check(case)


RESHAPE_13 = Operator(
    "Reshape",
    13,
    family="layout",
    opsets=(13, 13),
    accuracy="copy",
    inputs={"data": "T", "shape": "int64"},
    outputs={"reshaped": "T"},
    reference="reshaping.reshape",
    types=["T"],
)


@pytest.mark.parametrize("case", RESHAPE_13.scenario(data=(2, 3, 34), shape=[0, -1, 6]).cases(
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
    model("float32", runtime=["shape"], values=["ordinary", "specials"]),
    model("float32", shape=[6, -1, 0], runtime=["shape"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", data=(4, 5, 36), symbolic="all", values=["ordinary"]),
    model("float32", data=(2, 3, 32), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", data=(6, 3, 34), symbolic="batch", values=["ordinary"]),
    model("float32", data=(4, 3, 34), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("int32", constant=["data"], values=["ordinary", "specials"]),
    model("string", constant=["data"], values=["ordinary"]),
), ids=str)
def test_reshape_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_13.scenario("regrouped", data=(2, 3, 4), shape=[0, -1, 6]).cases(
    model("float32", shape=[4, 2, 3], values=["ordinary"]),
    model("float32", shape=[2, 3, 4], values=["ordinary"]),
    model("float32", shape=[-1], values=["ordinary"]),
    model("float32", shape=[2, 1, 2, 3, 1, 2], values=["ordinary"]),
    model("float32", shape=[-1, 2], values=["ordinary"]),
    model("float32", shape=[6, 4, -1], values=["ordinary"]),
    model("float32", shape=[4, 0, 2], values=["ordinary"]),
    model("float32", shape=[0, 0, 0, 1], values=["ordinary"]),
    model("float32", shape=[-1, 1, 0, 2], values=["ordinary"]),
    model("float32", shape=[4, 2, 3], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[2, 3, 4], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[-1], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[2, 1, 2, 3, 1, 2], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[-1, 2], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[6, 4, -1], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[4, 0, 2], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[0, 0, 0, 1], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[-1, 1, 0, 2], runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_reshape_13_regrouped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_13.scenario("one_element", data=(2, 3, 34), shape=[0, -1, 6]).cases(
    model("float32", data=(1, 1), shape=[], values=["ordinary"]),
    model("float32", data=(), shape=[], values=["ordinary"]),
    model("float32", data=(), shape=[1, 1], values=["ordinary"]),
    model("float32", data=(), shape=[-1], values=["ordinary"]),
    model("float32", data=(1, 1), shape=[], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(), shape=[], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(), shape=[1, 1], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(), shape=[-1], runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_reshape_13_one_element(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_13.scenario("empty", data=(2, 3, 34), shape=[0, -1, 6]).cases(
    model("float32", data=(0, 3, 4), shape=[0, 12], values=["ordinary"]),
    model("float32", data=(2, 0, 3), shape=[0, 0], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, -1], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[-1, 5], values=["ordinary"]),
    model("float32", data=(0, 3, 4), shape=[0, 12], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0, 3), shape=[0, 0], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, -1], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[-1, 5], runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_reshape_13_empty(backend, case):
    backend.check(case)


RESHAPE_14 = Operator(
    "Reshape",
    14,
    family="layout",
    opsets=(14, 18),
    accuracy="copy",
    inputs={"data": "T", "shape": "int64"},
    outputs={"reshaped": "T"},
    reference="reshaping.reshape",
    types=["T"],
    attributes={"allowzero": "int"},
    defaults={"allowzero": 0},
)


@pytest.mark.parametrize("case", RESHAPE_14.scenario(data=(2, 3, 34), shape=[0, -1, 6]).cases(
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
    model("float32", runtime=["shape"], values=["ordinary", "specials"]),
    model("float32", shape=[6, -1, 0], runtime=["shape"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", data=(4, 5, 36), symbolic="all", values=["ordinary"]),
    model("float32", data=(2, 3, 32), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", data=(6, 3, 34), symbolic="batch", values=["ordinary"]),
    model("float32", data=(4, 3, 34), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("int32", constant=["data"], values=["ordinary", "specials"]),
    model("string", constant=["data"], values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
    model("float32", opset=16, values=["ordinary"]),
    model("float32", opset=17, values=["ordinary"]),
    model("float32", opset=18, values=["ordinary"]),
), ids=str)
def test_reshape_14(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_14.scenario("regrouped", data=(2, 3, 4), shape=[0, -1, 6]).cases(
    model("float32", shape=[4, 2, 3], values=["ordinary"]),
    model("float32", shape=[2, 3, 4], values=["ordinary"]),
    model("float32", shape=[-1], values=["ordinary"]),
    model("float32", shape=[2, 1, 2, 3, 1, 2], values=["ordinary"]),
    model("float32", shape=[-1, 2], values=["ordinary"]),
    model("float32", shape=[6, 4, -1], values=["ordinary"]),
    model("float32", shape=[4, 0, 2], values=["ordinary"]),
    model("float32", shape=[0, 0, 0, 1], values=["ordinary"]),
    model("float32", shape=[-1, 1, 0, 2], values=["ordinary"]),
    model("float32", shape=[4, 2, 3], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[2, 3, 4], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[-1], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[2, 1, 2, 3, 1, 2], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[-1, 2], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[6, 4, -1], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[4, 0, 2], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[0, 0, 0, 1], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[-1, 1, 0, 2], runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_reshape_14_regrouped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_14.scenario("one_element", data=(2, 3, 34), shape=[0, -1, 6]).cases(
    model("float32", data=(1, 1), shape=[], values=["ordinary"]),
    model("float32", data=(), shape=[], values=["ordinary"]),
    model("float32", data=(), shape=[1, 1], values=["ordinary"]),
    model("float32", data=(), shape=[-1], values=["ordinary"]),
    model("float32", data=(1, 1), shape=[], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(), shape=[], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(), shape=[1, 1], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(), shape=[-1], runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_reshape_14_one_element(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_14.scenario("empty", data=(2, 3, 34), shape=[0, -1, 6]).cases(
    model("float32", data=(0, 3, 4), shape=[0, 12], values=["ordinary"]),
    model("float32", data=(2, 0, 3), shape=[0, 0], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, -1], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[-1, 5], values=["ordinary"]),
    model("float32", data=(0, 3, 4), shape=[0, 12], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0, 3), shape=[0, 0], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, -1], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[-1, 5], runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_reshape_14_empty(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_14.scenario("allowzero", data=(2, 3, 34), shape=[0, -1, 6]).cases(
    model("float32", data=(0, 3, 4), shape=[3, 4, 0], allowzero=1, values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 0], allowzero=1, values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 0], allowzero=0, values=["ordinary"]),
    model("float32", data=(2, 3, 4), shape=[4, -1], allowzero=1, values=["ordinary"]),
    model("float32", data=(2, 3, 4), shape=[0, -1], allowzero=0, values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 5, 0], allowzero=1, values=["ordinary"]),
    model("float32", data=(0, 3, 4), shape=[3, 4, 0], allowzero=1, runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 0], allowzero=1, runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 0], allowzero=0, runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 3, 4), shape=[4, -1], allowzero=1, runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 3, 4), shape=[0, -1], allowzero=0, runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 5, 0], allowzero=1, runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_reshape_14_allowzero(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_14.scenario("allowzero_folded", data=(2, 0), shape=[0, 0], allowzero=1, constant=["data"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["data", "shape"], values=["ordinary"]),
), ids=str)
def test_reshape_14_allowzero_folded(backend, case):
    backend.check(case)


RESHAPE_19 = Operator(
    "Reshape",
    19,
    family="layout",
    opsets=(19, 20),
    accuracy="copy",
    inputs={"data": "T", "shape": "int64"},
    outputs={"reshaped": "T"},
    reference="reshaping.reshape",
    types=["T"],
    attributes={"allowzero": "int"},
    defaults={"allowzero": 0},
)


@pytest.mark.parametrize("case", RESHAPE_19.scenario(data=(2, 3, 34), shape=[0, -1, 6]).cases(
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
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", runtime=["shape"], values=["ordinary", "specials"]),
    model("float32", shape=[6, -1, 0], runtime=["shape"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", data=(4, 5, 36), symbolic="all", values=["ordinary"]),
    model("float32", data=(2, 3, 32), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", data=(6, 3, 34), symbolic="batch", values=["ordinary"]),
    model("float32", data=(4, 3, 34), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("int32", constant=["data"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["data"], values=["ordinary"]),
    model("string", constant=["data"], values=["ordinary"]),
    model("float32", opset=20, values=["ordinary"]),
), ids=str)
def test_reshape_19(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_19.scenario("regrouped", data=(2, 3, 4), shape=[0, -1, 6]).cases(
    model("float32", shape=[4, 2, 3], values=["ordinary"]),
    model("float32", shape=[2, 3, 4], values=["ordinary"]),
    model("float32", shape=[-1], values=["ordinary"]),
    model("float32", shape=[2, 1, 2, 3, 1, 2], values=["ordinary"]),
    model("float32", shape=[-1, 2], values=["ordinary"]),
    model("float32", shape=[6, 4, -1], values=["ordinary"]),
    model("float32", shape=[4, 0, 2], values=["ordinary"]),
    model("float32", shape=[0, 0, 0, 1], values=["ordinary"]),
    model("float32", shape=[-1, 1, 0, 2], values=["ordinary"]),
    model("float32", shape=[4, 2, 3], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[2, 3, 4], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[-1], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[2, 1, 2, 3, 1, 2], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[-1, 2], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[6, 4, -1], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[4, 0, 2], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[0, 0, 0, 1], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[-1, 1, 0, 2], runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_reshape_19_regrouped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_19.scenario("one_element", data=(2, 3, 34), shape=[0, -1, 6]).cases(
    model("float32", data=(1, 1), shape=[], values=["ordinary"]),
    model("float32", data=(), shape=[], values=["ordinary"]),
    model("float32", data=(), shape=[1, 1], values=["ordinary"]),
    model("float32", data=(), shape=[-1], values=["ordinary"]),
    model("float32", data=(1, 1), shape=[], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(), shape=[], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(), shape=[1, 1], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(), shape=[-1], runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_reshape_19_one_element(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_19.scenario("empty", data=(2, 3, 34), shape=[0, -1, 6]).cases(
    model("float32", data=(0, 3, 4), shape=[0, 12], values=["ordinary"]),
    model("float32", data=(2, 0, 3), shape=[0, 0], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, -1], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[-1, 5], values=["ordinary"]),
    model("float32", data=(0, 3, 4), shape=[0, 12], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0, 3), shape=[0, 0], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, -1], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[-1, 5], runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_reshape_19_empty(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_19.scenario("allowzero", data=(2, 3, 34), shape=[0, -1, 6]).cases(
    model("float32", data=(0, 3, 4), shape=[3, 4, 0], allowzero=1, values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 0], allowzero=1, values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 0], allowzero=0, values=["ordinary"]),
    model("float32", data=(2, 3, 4), shape=[4, -1], allowzero=1, values=["ordinary"]),
    model("float32", data=(2, 3, 4), shape=[0, -1], allowzero=0, values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 5, 0], allowzero=1, values=["ordinary"]),
    model("float32", data=(0, 3, 4), shape=[3, 4, 0], allowzero=1, runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 0], allowzero=1, runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 0], allowzero=0, runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 3, 4), shape=[4, -1], allowzero=1, runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 3, 4), shape=[0, -1], allowzero=0, runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 5, 0], allowzero=1, runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_reshape_19_allowzero(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_19.scenario("allowzero_folded", data=(2, 0), shape=[0, 0], allowzero=1, constant=["data"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["data", "shape"], values=["ordinary"]),
), ids=str)
def test_reshape_19_allowzero_folded(backend, case):
    backend.check(case)


RESHAPE_21 = Operator(
    "Reshape",
    21,
    family="layout",
    opsets=(21, 22),
    accuracy="copy",
    inputs={"data": "T", "shape": "int64"},
    outputs={"reshaped": "T"},
    reference="reshaping.reshape",
    types=["T"],
    attributes={"allowzero": "int"},
    defaults={"allowzero": 0},
)


@pytest.mark.parametrize("case", RESHAPE_21.scenario(data=(2, 3, 34), shape=[0, -1, 6]).cases(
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
    model("float32", runtime=["shape"], values=["ordinary", "specials"]),
    model("float32", shape=[6, -1, 0], runtime=["shape"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", data=(4, 5, 36), symbolic="all", values=["ordinary"]),
    model("float32", data=(2, 3, 32), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", data=(6, 3, 34), symbolic="batch", values=["ordinary"]),
    model("float32", data=(4, 3, 34), symbolic="batch", values=["ordinary"]),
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
    model("float32", runtime=["shape"], values=["invalid"], last_element={"shape": 7}, broken_rule="input and output have the same number of elements", output_ranks={"reshaped": 3}),
    model("float32", runtime=["shape"], values=["invalid"], last_element={"shape": -1}, broken_rule="at most one dimension is -1, and none is less", output_ranks={"reshaped": 3}),
    model("float32", runtime=["shape"], values=["invalid"], last_element={"shape": 1099511627776}, broken_rule="input and output have the same number of elements", output_ranks={"reshaped": 3}),
    model("float32", allowzero=1, values=["invalid"], broken_rule="the other dimensions determine the one that is -1", output_ranks={"reshaped": 3}),
    model("float32", data=(), values=["invalid"], broken_rule="a 0 copies a dimension that the input has", output_ranks={"reshaped": 3}),
), ids=str)
def test_reshape_21(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_21.scenario("regrouped", data=(2, 3, 4), shape=[0, -1, 6]).cases(
    model("float32", shape=[4, 2, 3], values=["ordinary"]),
    model("float32", shape=[2, 3, 4], values=["ordinary"]),
    model("float32", shape=[-1], values=["ordinary"]),
    model("float32", shape=[2, 1, 2, 3, 1, 2], values=["ordinary"]),
    model("float32", shape=[-1, 2], values=["ordinary"]),
    model("float32", shape=[6, 4, -1], values=["ordinary"]),
    model("float32", shape=[4, 0, 2], values=["ordinary"]),
    model("float32", shape=[0, 0, 0, 1], values=["ordinary"]),
    model("float32", shape=[-1, 1, 0, 2], values=["ordinary"]),
    model("float32", shape=[4, 2, 3], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[2, 3, 4], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[-1], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[2, 1, 2, 3, 1, 2], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[-1, 2], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[6, 4, -1], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[4, 0, 2], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[0, 0, 0, 1], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[-1, 1, 0, 2], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[-1], runtime=["shape"], values=["invalid"], last_element={"shape": 0}, broken_rule="input and output have the same number of elements", output_ranks={"reshaped": 1}),
), ids=str)
def test_reshape_21_regrouped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_21.scenario("one_element", data=(2, 3, 34), shape=[0, -1, 6]).cases(
    model("float32", data=(1, 1), shape=[], values=["ordinary"]),
    model("float32", data=(), shape=[], values=["ordinary"]),
    model("float32", data=(), shape=[1, 1], values=["ordinary"]),
    model("float32", data=(), shape=[-1], values=["ordinary"]),
    model("float32", data=(1, 1), shape=[], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(), shape=[], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(), shape=[1, 1], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(), shape=[-1], runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_reshape_21_one_element(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_21.scenario("empty", data=(2, 3, 34), shape=[0, -1, 6]).cases(
    model("float32", data=(0, 3, 4), shape=[0, 12], values=["ordinary"]),
    model("float32", data=(2, 0, 3), shape=[0, 0], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, -1], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[-1, 5], values=["ordinary"]),
    model("float32", data=(0, 3, 4), shape=[0, 12], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0, 3), shape=[0, 0], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, -1], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[-1, 5], runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_reshape_21_empty(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_21.scenario("allowzero", data=(2, 3, 34), shape=[0, -1, 6]).cases(
    model("float32", data=(0, 3, 4), shape=[3, 4, 0], allowzero=1, values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 0], allowzero=1, values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 0], allowzero=0, values=["ordinary"]),
    model("float32", data=(2, 3, 4), shape=[4, -1], allowzero=1, values=["ordinary"]),
    model("float32", data=(2, 3, 4), shape=[0, -1], allowzero=0, values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 5, 0], allowzero=1, values=["ordinary"]),
    model("float32", data=(0, 3, 4), shape=[3, 4, 0], allowzero=1, runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 0], allowzero=1, runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 0], allowzero=0, runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 3, 4), shape=[4, -1], allowzero=1, runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 3, 4), shape=[0, -1], allowzero=0, runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 5, 0], allowzero=1, runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_reshape_21_allowzero(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_21.scenario("allowzero_folded", data=(2, 0), shape=[0, 0], allowzero=1, constant=["data"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["data", "shape"], values=["ordinary"]),
), ids=str)
def test_reshape_21_allowzero_folded(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_21.scenario("real_sizes", data=(9, 67, 131), shape=[0, -1, 67]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_reshape_21_real_sizes(backend, case):
    backend.check(case)


RESHAPE_23 = Operator(
    "Reshape",
    23,
    family="layout",
    opsets=(23, 23),
    accuracy="copy",
    inputs={"data": "T", "shape": "int64"},
    outputs={"reshaped": "T"},
    reference="reshaping.reshape",
    types=["T"],
    attributes={"allowzero": "int"},
    defaults={"allowzero": 0},
)


@pytest.mark.parametrize("case", RESHAPE_23.scenario(data=(2, 3, 34), shape=[0, -1, 6]).cases(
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
    model("float32", runtime=["shape"], values=["ordinary", "specials"]),
    model("float32", shape=[6, -1, 0], runtime=["shape"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", data=(4, 5, 36), symbolic="all", values=["ordinary"]),
    model("float32", data=(2, 3, 32), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", data=(6, 3, 34), symbolic="batch", values=["ordinary"]),
    model("float32", data=(4, 3, 34), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("int32", constant=["data"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["data"], values=["ordinary"]),
    model("int4", constant=["data"], values=["ordinary"]),
    model("string", constant=["data"], values=["ordinary"]),
), ids=str)
def test_reshape_23(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_23.scenario("regrouped", data=(2, 3, 4), shape=[0, -1, 6]).cases(
    model("float32", shape=[4, 2, 3], values=["ordinary"]),
    model("float32", shape=[2, 3, 4], values=["ordinary"]),
    model("float32", shape=[-1], values=["ordinary"]),
    model("float32", shape=[2, 1, 2, 3, 1, 2], values=["ordinary"]),
    model("float32", shape=[-1, 2], values=["ordinary"]),
    model("float32", shape=[6, 4, -1], values=["ordinary"]),
    model("float32", shape=[4, 0, 2], values=["ordinary"]),
    model("float32", shape=[0, 0, 0, 1], values=["ordinary"]),
    model("float32", shape=[-1, 1, 0, 2], values=["ordinary"]),
    model("float32", shape=[4, 2, 3], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[2, 3, 4], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[-1], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[2, 1, 2, 3, 1, 2], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[-1, 2], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[6, 4, -1], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[4, 0, 2], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[0, 0, 0, 1], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[-1, 1, 0, 2], runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_reshape_23_regrouped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_23.scenario("one_element", data=(2, 3, 34), shape=[0, -1, 6]).cases(
    model("float32", data=(1, 1), shape=[], values=["ordinary"]),
    model("float32", data=(), shape=[], values=["ordinary"]),
    model("float32", data=(), shape=[1, 1], values=["ordinary"]),
    model("float32", data=(), shape=[-1], values=["ordinary"]),
    model("float32", data=(1, 1), shape=[], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(), shape=[], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(), shape=[1, 1], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(), shape=[-1], runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_reshape_23_one_element(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_23.scenario("empty", data=(2, 3, 34), shape=[0, -1, 6]).cases(
    model("float32", data=(0, 3, 4), shape=[0, 12], values=["ordinary"]),
    model("float32", data=(2, 0, 3), shape=[0, 0], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, -1], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[-1, 5], values=["ordinary"]),
    model("float32", data=(0, 3, 4), shape=[0, 12], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0, 3), shape=[0, 0], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, -1], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[-1, 5], runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_reshape_23_empty(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_23.scenario("allowzero", data=(2, 3, 34), shape=[0, -1, 6]).cases(
    model("float32", data=(0, 3, 4), shape=[3, 4, 0], allowzero=1, values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 0], allowzero=1, values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 0], allowzero=0, values=["ordinary"]),
    model("float32", data=(2, 3, 4), shape=[4, -1], allowzero=1, values=["ordinary"]),
    model("float32", data=(2, 3, 4), shape=[0, -1], allowzero=0, values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 5, 0], allowzero=1, values=["ordinary"]),
    model("float32", data=(0, 3, 4), shape=[3, 4, 0], allowzero=1, runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 0], allowzero=1, runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 0], allowzero=0, runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 3, 4), shape=[4, -1], allowzero=1, runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 3, 4), shape=[0, -1], allowzero=0, runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 5, 0], allowzero=1, runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_reshape_23_allowzero(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_23.scenario("allowzero_folded", data=(2, 0), shape=[0, 0], allowzero=1, constant=["data"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["data", "shape"], values=["ordinary"]),
), ids=str)
def test_reshape_23_allowzero_folded(backend, case):
    backend.check(case)


RESHAPE_24 = Operator(
    "Reshape",
    24,
    family="layout",
    opsets=(24, 24),
    accuracy="copy",
    inputs={"data": "T", "shape": "int64"},
    outputs={"reshaped": "T"},
    reference="reshaping.reshape",
    types=["T"],
    attributes={"allowzero": "int"},
    defaults={"allowzero": 0},
)


@pytest.mark.parametrize("case", RESHAPE_24.scenario(data=(2, 3, 34), shape=[0, -1, 6]).cases(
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
    model("float32", runtime=["shape"], values=["ordinary", "specials"]),
    model("float32", shape=[6, -1, 0], runtime=["shape"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", data=(4, 5, 36), symbolic="all", values=["ordinary"]),
    model("float32", data=(2, 3, 32), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", data=(6, 3, 34), symbolic="batch", values=["ordinary"]),
    model("float32", data=(4, 3, 34), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("int32", constant=["data"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["data"], values=["ordinary"]),
    model("int4", constant=["data"], values=["ordinary"]),
    model("string", constant=["data"], values=["ordinary"]),
), ids=str)
def test_reshape_24(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_24.scenario("regrouped", data=(2, 3, 4), shape=[0, -1, 6]).cases(
    model("float32", shape=[4, 2, 3], values=["ordinary"]),
    model("float32", shape=[2, 3, 4], values=["ordinary"]),
    model("float32", shape=[-1], values=["ordinary"]),
    model("float32", shape=[2, 1, 2, 3, 1, 2], values=["ordinary"]),
    model("float32", shape=[-1, 2], values=["ordinary"]),
    model("float32", shape=[6, 4, -1], values=["ordinary"]),
    model("float32", shape=[4, 0, 2], values=["ordinary"]),
    model("float32", shape=[0, 0, 0, 1], values=["ordinary"]),
    model("float32", shape=[-1, 1, 0, 2], values=["ordinary"]),
    model("float32", shape=[4, 2, 3], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[2, 3, 4], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[-1], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[2, 1, 2, 3, 1, 2], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[-1, 2], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[6, 4, -1], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[4, 0, 2], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[0, 0, 0, 1], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[-1, 1, 0, 2], runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_reshape_24_regrouped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_24.scenario("one_element", data=(2, 3, 34), shape=[0, -1, 6]).cases(
    model("float32", data=(1, 1), shape=[], values=["ordinary"]),
    model("float32", data=(), shape=[], values=["ordinary"]),
    model("float32", data=(), shape=[1, 1], values=["ordinary"]),
    model("float32", data=(), shape=[-1], values=["ordinary"]),
    model("float32", data=(1, 1), shape=[], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(), shape=[], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(), shape=[1, 1], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(), shape=[-1], runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_reshape_24_one_element(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_24.scenario("empty", data=(2, 3, 34), shape=[0, -1, 6]).cases(
    model("float32", data=(0, 3, 4), shape=[0, 12], values=["ordinary"]),
    model("float32", data=(2, 0, 3), shape=[0, 0], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, -1], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[-1, 5], values=["ordinary"]),
    model("float32", data=(0, 3, 4), shape=[0, 12], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0, 3), shape=[0, 0], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, -1], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[-1, 5], runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_reshape_24_empty(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_24.scenario("allowzero", data=(2, 3, 34), shape=[0, -1, 6]).cases(
    model("float32", data=(0, 3, 4), shape=[3, 4, 0], allowzero=1, values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 0], allowzero=1, values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 0], allowzero=0, values=["ordinary"]),
    model("float32", data=(2, 3, 4), shape=[4, -1], allowzero=1, values=["ordinary"]),
    model("float32", data=(2, 3, 4), shape=[0, -1], allowzero=0, values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 5, 0], allowzero=1, values=["ordinary"]),
    model("float32", data=(0, 3, 4), shape=[3, 4, 0], allowzero=1, runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 0], allowzero=1, runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 0], allowzero=0, runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 3, 4), shape=[4, -1], allowzero=1, runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 3, 4), shape=[0, -1], allowzero=0, runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 5, 0], allowzero=1, runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_reshape_24_allowzero(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_24.scenario("allowzero_folded", data=(2, 0), shape=[0, 0], allowzero=1, constant=["data"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["data", "shape"], values=["ordinary"]),
), ids=str)
def test_reshape_24_allowzero_folded(backend, case):
    backend.check(case)


RESHAPE_25 = Operator(
    "Reshape",
    25,
    family="layout",
    opsets=(25, 29),
    accuracy="copy",
    inputs={"data": "T", "shape": "int64"},
    outputs={"reshaped": "T"},
    reference="reshaping.reshape",
    types=["T"],
    attributes={"allowzero": "int"},
    defaults={"allowzero": 0},
)


@pytest.mark.parametrize("case", RESHAPE_25.scenario(data=(2, 3, 34), shape=[0, -1, 6]).cases(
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
    model("float32", runtime=["shape"], values=["ordinary", "specials"]),
    model("float32", shape=[6, -1, 0], runtime=["shape"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", data=(4, 5, 36), symbolic="all", values=["ordinary"]),
    model("float32", data=(2, 3, 32), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", data=(6, 3, 34), symbolic="batch", values=["ordinary"]),
    model("float32", data=(4, 3, 34), symbolic="batch", values=["ordinary"]),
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
def test_reshape_25(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_25.scenario("regrouped", data=(2, 3, 4), shape=[0, -1, 6]).cases(
    model("float32", shape=[4, 2, 3], values=["ordinary"]),
    model("float32", shape=[2, 3, 4], values=["ordinary"]),
    model("float32", shape=[-1], values=["ordinary"]),
    model("float32", shape=[2, 1, 2, 3, 1, 2], values=["ordinary"]),
    model("float32", shape=[-1, 2], values=["ordinary"]),
    model("float32", shape=[6, 4, -1], values=["ordinary"]),
    model("float32", shape=[4, 0, 2], values=["ordinary"]),
    model("float32", shape=[0, 0, 0, 1], values=["ordinary"]),
    model("float32", shape=[-1, 1, 0, 2], values=["ordinary"]),
    model("float32", shape=[4, 2, 3], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[2, 3, 4], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[-1], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[2, 1, 2, 3, 1, 2], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[-1, 2], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[6, 4, -1], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[4, 0, 2], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[0, 0, 0, 1], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[-1, 1, 0, 2], runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_reshape_25_regrouped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_25.scenario("one_element", data=(2, 3, 34), shape=[0, -1, 6]).cases(
    model("float32", data=(1, 1), shape=[], values=["ordinary"]),
    model("float32", data=(), shape=[], values=["ordinary"]),
    model("float32", data=(), shape=[1, 1], values=["ordinary"]),
    model("float32", data=(), shape=[-1], values=["ordinary"]),
    model("float32", data=(1, 1), shape=[], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(), shape=[], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(), shape=[1, 1], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(), shape=[-1], runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_reshape_25_one_element(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_25.scenario("empty", data=(2, 3, 34), shape=[0, -1, 6]).cases(
    model("float32", data=(0, 3, 4), shape=[0, 12], values=["ordinary"]),
    model("float32", data=(2, 0, 3), shape=[0, 0], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, -1], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[-1, 5], values=["ordinary"]),
    model("float32", data=(0, 3, 4), shape=[0, 12], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0, 3), shape=[0, 0], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, -1], runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[-1, 5], runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_reshape_25_empty(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_25.scenario("allowzero", data=(2, 3, 34), shape=[0, -1, 6]).cases(
    model("float32", data=(0, 3, 4), shape=[3, 4, 0], allowzero=1, values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 0], allowzero=1, values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 0], allowzero=0, values=["ordinary"]),
    model("float32", data=(2, 3, 4), shape=[4, -1], allowzero=1, values=["ordinary"]),
    model("float32", data=(2, 3, 4), shape=[0, -1], allowzero=0, values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 5, 0], allowzero=1, values=["ordinary"]),
    model("float32", data=(0, 3, 4), shape=[3, 4, 0], allowzero=1, runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 0], allowzero=1, runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 0], allowzero=0, runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 3, 4), shape=[4, -1], allowzero=1, runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 3, 4), shape=[0, -1], allowzero=0, runtime=["shape"], values=["ordinary"]),
    model("float32", data=(2, 0), shape=[0, 5, 0], allowzero=1, runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_reshape_25_allowzero(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_25.scenario("allowzero_folded", data=(2, 0), shape=[0, 0], allowzero=1, constant=["data"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["data", "shape"], values=["ordinary"]),
), ids=str)
def test_reshape_25_allowzero_folded(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESHAPE_25.scenario("narrow", data=(7, 37), shape=[37, -1]).cases(
    model("float8e5m2", values=["every_value"]),
    model("int4", values=["every_value"]),
    model("uint2", values=["every_value"]),
    model("float8e5m2", runtime=["shape"], values=["every_value"]),
), ids=str)
def test_reshape_25_narrow(backend, case):
    backend.check(case)
