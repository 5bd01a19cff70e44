"""ReduceMin: https://onnx.ai/onnx/operators/onnx__ReduceMin.html

Generated from specs/reduction/ReduceMin.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

REDUCEMIN_1 = Operator(
    "ReduceMin",
    1,
    family="reduction",
    opsets=(7, 10),
    accuracy="selection",
    inputs={"data": "T"},
    outputs={"reduced": "T"},
    reference="reduction.reduce_min",
    types=["T"],
    attributes={"axes": "ints", "keepdims": "int"},
    defaults={"keepdims": 1},
)


@pytest.mark.parametrize("case", REDUCEMIN_1.scenario(data=(67, 3), axes=[1]).cases(
    model("float32", values=["ordinary", "extremes", "neighbours", "infinities"], advisory=["sparse_nan"], smoke=True),
    model("float64", values=["ordinary", "extremes", "neighbours", "infinities"], advisory=["sparse_nan"]),
    model("float16", values=["ordinary", "extremes", "neighbours", "infinities"], advisory=["sparse_nan"]),
    model("int32", values=["ordinary", "extremes", "neighbours"]),
    model("int64", values=["ordinary", "extremes", "neighbours"]),
    model("uint32", values=["ordinary", "extremes", "neighbours"]),
    model("uint64", values=["ordinary", "extremes", "neighbours"]),
    model("float32", data=(2, 3, 19, 17), values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", data=(69, 5), symbolic="all", values=["ordinary"]),
    model("float32", data=(65, 2), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", data=(69, 3), symbolic="batch", values=["ordinary"]),
    model("float32", data=(65, 3), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary"]),
    model("int32", constant=["data"], values=["ordinary"]),
    model("float32", opset=8, values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
), ids=str)
def test_reducemin_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_1.scenario("axes", data=(2, 3, 4, 5), axes=[1]).cases(
    model("float32", axes=[0], keepdims=0, values=["ordinary"]),
    model("float32", axes=[3], keepdims=1, values=["ordinary"]),
    model("float32", axes=[1, 2], keepdims=1, values=["ordinary"]),
    model("float32", axes=[3, 0], keepdims=0, values=["ordinary"]),
    model("float32", axes=[0, 2], values=["ordinary"]),
    model("float32", axes=[0, 1, 2, 3], keepdims=0, values=["ordinary"]),
), ids=str)
def test_reducemin_1_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_1.scenario("all_axes", data=(67, 3)).cases(
    model("float32", data=(2, 1, 5), keepdims=0, values=["ordinary"]),
    model("float32", data=(7,), values=["ordinary"]),
    model("float32", data=(), keepdims=0, values=["ordinary"]),
    model("float32", data=(), keepdims=1, values=["ordinary"]),
), ids=str)
def test_reducemin_1_all_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_1.scenario("empty_set", data=(2, 0), axes=[1], keepdims=0).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
), ids=str)
def test_reducemin_1_empty_set(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_1.scenario("empty_tensors", data=(67, 3), axes=[1]).cases(
    model("float32", data=(0, 3), values=["ordinary"]),
    model("float32", data=(2, 0, 3), without=["axes"], values=["ordinary"]),
), ids=str)
def test_reducemin_1_empty_tensors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_1.scenario("long", data=(3, 1031), axes=[1]).cases(
    model("float32", values=["wide", "neighbours"]),
    model("float64", values=["wide", "neighbours"]),
    model("float16", values=["wide", "neighbours"]),
    model("int32", values=["wide", "neighbours"]),
    model("int64", values=["wide", "neighbours"]),
), ids=str)
def test_reducemin_1_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_1.scenario("long_columns", data=(37, 19), axes=[0]).cases(
    model("float32", values=["wide", "neighbours"]),
), ids=str)
def test_reducemin_1_long_columns(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_1.scenario("only_the_identity", data=[["inf", "inf", "inf"], ["inf", "max", "inf"], [3, 1, 2]], axes=[1], runtime=["data"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
), ids=str)
def test_reducemin_1_only_the_identity(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_1.scenario("only_the_identity_in_all_axes", data=["inf", "inf", "inf"], runtime=["data"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_reducemin_1_only_the_identity_in_all_axes(backend, case):
    backend.check(case)


REDUCEMIN_11 = Operator(
    "ReduceMin",
    11,
    family="reduction",
    opsets=(11, 11),
    accuracy="selection",
    inputs={"data": "T"},
    outputs={"reduced": "T"},
    reference="reduction.reduce_min",
    types=["T"],
    attributes={"axes": "ints", "keepdims": "int"},
    defaults={"keepdims": 1},
)


@pytest.mark.parametrize("case", REDUCEMIN_11.scenario(data=(67, 3), axes=[1]).cases(
    model("float32", values=["ordinary", "extremes", "neighbours", "infinities"], advisory=["sparse_nan"], smoke=True),
    model("float64", values=["ordinary", "extremes", "neighbours", "infinities"], advisory=["sparse_nan"]),
    model("float16", values=["ordinary", "extremes", "neighbours", "infinities"], advisory=["sparse_nan"]),
    model("int32", values=["ordinary", "extremes", "neighbours"]),
    model("int64", values=["ordinary", "extremes", "neighbours"]),
    model("uint32", values=["ordinary", "extremes", "neighbours"]),
    model("uint64", values=["ordinary", "extremes", "neighbours"]),
    model("float32", data=(2, 3, 19, 17), values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", data=(69, 5), symbolic="all", values=["ordinary"]),
    model("float32", data=(65, 2), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", data=(69, 3), symbolic="batch", values=["ordinary"]),
    model("float32", data=(65, 3), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary"]),
    model("int32", constant=["data"], values=["ordinary"]),
), ids=str)
def test_reducemin_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_11.scenario("axes", data=(2, 3, 4, 5), axes=[1]).cases(
    model("float32", axes=[0], keepdims=0, values=["ordinary"]),
    model("float32", axes=[3], keepdims=1, values=["ordinary"]),
    model("float32", axes=[1, 2], keepdims=1, values=["ordinary"]),
    model("float32", axes=[3, 0], keepdims=0, values=["ordinary"]),
    model("float32", axes=[0, 2], values=["ordinary"]),
    model("float32", axes=[0, 1, 2, 3], keepdims=0, values=["ordinary"]),
), ids=str)
def test_reducemin_11_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_11.scenario("negative_axes", data=(2, 3, 1, 5), axes=[1]).cases(
    model("float32", axes=[-1], keepdims=0, values=["ordinary"]),
    model("float32", axes=[-4, 1], keepdims=1, values=["ordinary"]),
    model("float32", axes=[-2], keepdims=0, values=["ordinary"]),
), ids=str)
def test_reducemin_11_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_11.scenario("all_axes", data=(67, 3)).cases(
    model("float32", data=(2, 1, 5), keepdims=0, values=["ordinary"]),
    model("float32", data=(7,), values=["ordinary"]),
    model("float32", data=(), keepdims=0, values=["ordinary"]),
    model("float32", data=(), keepdims=1, values=["ordinary"]),
), ids=str)
def test_reducemin_11_all_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_11.scenario("empty_set", data=(2, 0), axes=[1], keepdims=0).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
), ids=str)
def test_reducemin_11_empty_set(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_11.scenario("empty_tensors", data=(67, 3), axes=[1]).cases(
    model("float32", data=(0, 3), values=["ordinary"]),
    model("float32", data=(2, 0, 3), without=["axes"], values=["ordinary"]),
), ids=str)
def test_reducemin_11_empty_tensors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_11.scenario("long", data=(3, 1031), axes=[1]).cases(
    model("float32", values=["wide", "neighbours"]),
    model("float64", values=["wide", "neighbours"]),
    model("float16", values=["wide", "neighbours"]),
    model("int32", values=["wide", "neighbours"]),
    model("int64", values=["wide", "neighbours"]),
), ids=str)
def test_reducemin_11_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_11.scenario("long_columns", data=(37, 19), axes=[0]).cases(
    model("float32", values=["wide", "neighbours"]),
), ids=str)
def test_reducemin_11_long_columns(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_11.scenario("only_the_identity", data=[["inf", "inf", "inf"], ["inf", "max", "inf"], [3, 1, 2]], axes=[1], runtime=["data"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
), ids=str)
def test_reducemin_11_only_the_identity(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_11.scenario("only_the_identity_in_all_axes", data=["inf", "inf", "inf"], runtime=["data"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_reducemin_11_only_the_identity_in_all_axes(backend, case):
    backend.check(case)


REDUCEMIN_12 = Operator(
    "ReduceMin",
    12,
    family="reduction",
    opsets=(12, 12),
    accuracy="selection",
    inputs={"data": "T"},
    outputs={"reduced": "T"},
    reference="reduction.reduce_min_12",
    types=["T"],
    attributes={"axes": "ints", "keepdims": "int"},
    defaults={"keepdims": 1},
)


@pytest.mark.parametrize("case", REDUCEMIN_12.scenario(data=(67, 3), axes=[1]).cases(
    model("float32", values=["ordinary", "extremes", "neighbours", "infinities"], advisory=["sparse_nan"], smoke=True),
    model("float64", values=["ordinary", "extremes", "neighbours", "infinities"], advisory=["sparse_nan"]),
    model("float16", values=["ordinary", "extremes", "neighbours", "infinities"], advisory=["sparse_nan"]),
    model("int32", values=["ordinary", "extremes", "neighbours"]),
    model("int64", values=["ordinary", "extremes", "neighbours"]),
    model("uint32", values=["ordinary", "extremes", "neighbours"]),
    model("uint64", values=["ordinary", "extremes", "neighbours"]),
    model("int8", values=["ordinary", "extremes", "neighbours"]),
    model("uint8", values=["ordinary", "extremes", "neighbours"]),
    model("float32", data=(2, 3, 19, 17), values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", data=(69, 5), symbolic="all", values=["ordinary"]),
    model("float32", data=(65, 2), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", data=(69, 3), symbolic="batch", values=["ordinary"]),
    model("float32", data=(65, 3), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary"]),
    model("int32", constant=["data"], values=["ordinary"]),
), ids=str)
def test_reducemin_12(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_12.scenario("axes", data=(2, 3, 4, 5), axes=[1]).cases(
    model("float32", axes=[0], keepdims=0, values=["ordinary"]),
    model("float32", axes=[3], keepdims=1, values=["ordinary"]),
    model("float32", axes=[1, 2], keepdims=1, values=["ordinary"]),
    model("float32", axes=[3, 0], keepdims=0, values=["ordinary"]),
    model("float32", axes=[0, 2], values=["ordinary"]),
    model("float32", axes=[0, 1, 2, 3], keepdims=0, values=["ordinary"]),
), ids=str)
def test_reducemin_12_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_12.scenario("negative_axes", data=(2, 3, 1, 5), axes=[1]).cases(
    model("float32", axes=[-1], keepdims=0, values=["ordinary"]),
    model("float32", axes=[-4, 1], keepdims=1, values=["ordinary"]),
    model("float32", axes=[-2], keepdims=0, values=["ordinary"]),
), ids=str)
def test_reducemin_12_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_12.scenario("all_axes", data=(67, 3)).cases(
    model("float32", data=(2, 1, 5), keepdims=0, values=["ordinary"]),
    model("float32", data=(7,), values=["ordinary"]),
    model("float32", data=(), keepdims=0, values=["ordinary"]),
    model("float32", data=(), keepdims=1, values=["ordinary"]),
), ids=str)
def test_reducemin_12_all_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_12.scenario("empty_set", data=(2, 0), axes=[1], keepdims=0).cases(
    model("float32", advisory=["ordinary"]),
    model("float64", advisory=["ordinary"]),
    model("float16", advisory=["ordinary"]),
    model("int32", advisory=["ordinary"]),
    model("int64", advisory=["ordinary"]),
    model("uint32", advisory=["ordinary"]),
    model("uint64", advisory=["ordinary"]),
    model("int8", advisory=["ordinary"]),
    model("uint8", advisory=["ordinary"]),
), ids=str)
def test_reducemin_12_empty_set(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_12.scenario("empty_tensors", data=(67, 3), axes=[1]).cases(
    model("float32", data=(0, 3), values=["ordinary"]),
    model("float32", data=(2, 0, 3), without=["axes"], advisory=["ordinary"]),
), ids=str)
def test_reducemin_12_empty_tensors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_12.scenario("long", data=(3, 1031), axes=[1]).cases(
    model("float32", values=["wide", "neighbours"]),
    model("float64", values=["wide", "neighbours"]),
    model("float16", values=["wide", "neighbours"]),
    model("int32", values=["wide", "neighbours"]),
    model("int64", values=["wide", "neighbours"]),
    model("int8", values=["wide", "neighbours"]),
    model("uint8", values=["wide", "neighbours"]),
), ids=str)
def test_reducemin_12_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_12.scenario("long_columns", data=(37, 19), axes=[0]).cases(
    model("float32", values=["wide", "neighbours"]),
), ids=str)
def test_reducemin_12_long_columns(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_12.scenario("only_the_identity", data=[["inf", "inf", "inf"], ["inf", "max", "inf"], [3, 1, 2]], axes=[1], runtime=["data"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
), ids=str)
def test_reducemin_12_only_the_identity(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_12.scenario("only_the_identity_in_all_axes", data=["inf", "inf", "inf"], runtime=["data"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_reducemin_12_only_the_identity_in_all_axes(backend, case):
    backend.check(case)


REDUCEMIN_13 = Operator(
    "ReduceMin",
    13,
    family="reduction",
    opsets=(13, 17),
    accuracy="selection",
    inputs={"data": "T"},
    outputs={"reduced": "T"},
    reference="reduction.reduce_min",
    types=["T"],
    attributes={"axes": "ints", "keepdims": "int"},
    defaults={"keepdims": 1},
)


@pytest.mark.parametrize("case", REDUCEMIN_13.scenario(data=(67, 3), axes=[1]).cases(
    model("float32", values=["ordinary", "extremes", "neighbours", "infinities"], advisory=["sparse_nan"], smoke=True),
    model("float64", values=["ordinary", "extremes", "neighbours", "infinities"], advisory=["sparse_nan"]),
    model("float16", values=["ordinary", "extremes", "neighbours", "infinities"], advisory=["sparse_nan"]),
    model("bfloat16", values=["ordinary", "extremes", "neighbours", "infinities"], advisory=["sparse_nan"]),
    model("int32", values=["ordinary", "extremes", "neighbours"]),
    model("int64", values=["ordinary", "extremes", "neighbours"]),
    model("uint32", values=["ordinary", "extremes", "neighbours"]),
    model("uint64", values=["ordinary", "extremes", "neighbours"]),
    model("int8", values=["ordinary", "extremes", "neighbours"]),
    model("uint8", values=["ordinary", "extremes", "neighbours"]),
    model("float32", data=(2, 3, 19, 17), values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", data=(69, 5), symbolic="all", values=["ordinary"]),
    model("float32", data=(65, 2), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", data=(69, 3), symbolic="batch", values=["ordinary"]),
    model("float32", data=(65, 3), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary"]),
    model("int32", constant=["data"], values=["ordinary"]),
    model("float32", opset=14, values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
    model("float32", opset=16, values=["ordinary"]),
    model("float32", opset=17, values=["ordinary"]),
), ids=str)
def test_reducemin_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_13.scenario("axes", data=(2, 3, 4, 5), axes=[1]).cases(
    model("float32", axes=[0], keepdims=0, values=["ordinary"]),
    model("float32", axes=[3], keepdims=1, values=["ordinary"]),
    model("float32", axes=[1, 2], keepdims=1, values=["ordinary"]),
    model("float32", axes=[3, 0], keepdims=0, values=["ordinary"]),
    model("float32", axes=[0, 2], values=["ordinary"]),
    model("float32", axes=[0, 1, 2, 3], keepdims=0, values=["ordinary"]),
), ids=str)
def test_reducemin_13_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_13.scenario("negative_axes", data=(2, 3, 1, 5), axes=[1]).cases(
    model("float32", axes=[-1], keepdims=0, values=["ordinary"]),
    model("float32", axes=[-4, 1], keepdims=1, values=["ordinary"]),
    model("float32", axes=[-2], keepdims=0, values=["ordinary"]),
), ids=str)
def test_reducemin_13_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_13.scenario("all_axes", data=(67, 3)).cases(
    model("float32", data=(2, 1, 5), keepdims=0, values=["ordinary"]),
    model("float32", data=(7,), values=["ordinary"]),
    model("float32", data=(), keepdims=0, values=["ordinary"]),
    model("float32", data=(), keepdims=1, values=["ordinary"]),
), ids=str)
def test_reducemin_13_all_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_13.scenario("empty_set", data=(2, 0), axes=[1], keepdims=0).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
), ids=str)
def test_reducemin_13_empty_set(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_13.scenario("empty_tensors", data=(67, 3), axes=[1]).cases(
    model("float32", data=(0, 3), values=["ordinary"]),
    model("float32", data=(2, 0, 3), without=["axes"], values=["ordinary"]),
), ids=str)
def test_reducemin_13_empty_tensors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_13.scenario("long", data=(3, 1031), axes=[1]).cases(
    model("float32", values=["wide", "neighbours"]),
    model("float64", values=["wide", "neighbours"]),
    model("float16", values=["wide", "neighbours"]),
    model("int32", values=["wide", "neighbours"]),
    model("int64", values=["wide", "neighbours"]),
    model("int8", values=["wide", "neighbours"]),
    model("uint8", values=["wide", "neighbours"]),
), ids=str)
def test_reducemin_13_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_13.scenario("long_columns", data=(37, 19), axes=[0]).cases(
    model("float32", values=["wide", "neighbours"]),
), ids=str)
def test_reducemin_13_long_columns(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_13.scenario("only_the_identity", data=[["inf", "inf", "inf"], ["inf", "max", "inf"], [3, 1, 2]], axes=[1], runtime=["data"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
), ids=str)
def test_reducemin_13_only_the_identity(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_13.scenario("only_the_identity_in_all_axes", data=["inf", "inf", "inf"], runtime=["data"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_reducemin_13_only_the_identity_in_all_axes(backend, case):
    backend.check(case)


REDUCEMIN_18 = Operator(
    "ReduceMin",
    18,
    family="reduction",
    opsets=(18, 19),
    accuracy="selection",
    inputs={"data": "T", "axes": "int64"},
    outputs={"reduced": "T"},
    reference="reduction.reduce_min",
    types=["T"],
    optional=["axes"],
    attributes={"keepdims": "int", "noop_with_empty_axes": "int"},
    defaults={"keepdims": 1, "noop_with_empty_axes": 0},
)


@pytest.mark.parametrize("case", REDUCEMIN_18.scenario(data=(67, 3), axes=[1]).cases(
    model("float32", values=["ordinary", "extremes", "neighbours", "infinities"], advisory=["sparse_nan"], smoke=True),
    model("float64", values=["ordinary", "extremes", "neighbours", "infinities"], advisory=["sparse_nan"]),
    model("float16", values=["ordinary", "extremes", "neighbours", "infinities"], advisory=["sparse_nan"]),
    model("bfloat16", values=["ordinary", "extremes", "neighbours", "infinities"], advisory=["sparse_nan"]),
    model("int32", values=["ordinary", "extremes", "neighbours"]),
    model("int64", values=["ordinary", "extremes", "neighbours"]),
    model("uint32", values=["ordinary", "extremes", "neighbours"]),
    model("uint64", values=["ordinary", "extremes", "neighbours"]),
    model("int8", values=["ordinary", "extremes", "neighbours"]),
    model("uint8", values=["ordinary", "extremes", "neighbours"]),
    model("float32", runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[0], runtime=["axes"], values=["ordinary"]),
    model("float32", without=["axes"], values=["ordinary"]),
    model("float32", without=["axes"], blank="inputs", values=["ordinary"]),
    model("float32", data=(2, 3, 19, 17), values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", data=(69, 5), symbolic="all", values=["ordinary"]),
    model("float32", data=(65, 2), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", data=(69, 3), symbolic="batch", values=["ordinary"]),
    model("float32", data=(65, 3), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary"]),
    model("int32", constant=["data"], values=["ordinary"]),
    model("float32", opset=19, values=["ordinary"]),
), ids=str)
def test_reducemin_18(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_18.scenario("axes", data=(2, 3, 4, 5), axes=[1]).cases(
    model("float32", axes=[0], keepdims=0, values=["ordinary"]),
    model("float32", axes=[3], keepdims=1, values=["ordinary"]),
    model("float32", axes=[1, 2], keepdims=1, values=["ordinary"]),
    model("float32", axes=[3, 0], keepdims=0, values=["ordinary"]),
    model("float32", axes=[0, 2], values=["ordinary"]),
    model("float32", axes=[0, 1, 2, 3], keepdims=0, values=["ordinary"]),
    model("float32", axes=[0], keepdims=0, runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[3], keepdims=1, runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[1, 2], keepdims=1, runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[3, 0], keepdims=0, runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[0, 2], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[0, 1, 2, 3], keepdims=0, runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_reducemin_18_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_18.scenario("negative_axes", data=(2, 3, 1, 5), axes=[1]).cases(
    model("float32", axes=[-1], keepdims=0, values=["ordinary"]),
    model("float32", axes=[-4, 1], keepdims=1, values=["ordinary"]),
    model("float32", axes=[-2], keepdims=0, values=["ordinary"]),
    model("float32", axes=[-1], keepdims=0, runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-4, 1], keepdims=1, runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-2], keepdims=0, runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_reducemin_18_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_18.scenario("all_axes", data=(67, 3)).cases(
    model("float32", data=(2, 1, 5), keepdims=0, values=["ordinary"]),
    model("float32", data=(7,), values=["ordinary"]),
    model("float32", data=(), keepdims=0, values=["ordinary"]),
    model("float32", data=(), keepdims=1, values=["ordinary"]),
), ids=str)
def test_reducemin_18_all_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_18.scenario("no_axes", data=(3, 4), axes=[1]).cases(
    model("float32", axes=[], values=["ordinary"]),
    model("float32", axes=[], noop_with_empty_axes=0, keepdims=0, values=["ordinary"]),
    model("float32", noop_with_empty_axes=0, keepdims=0, without=["axes"], values=["ordinary"]),
    model("float32", axes=[], noop_with_empty_axes=1, keepdims=0, values=["ordinary"]),
    model("float32", noop_with_empty_axes=1, keepdims=0, values=["ordinary"]),
    model("float32", axes=[], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[], noop_with_empty_axes=0, keepdims=0, runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[], noop_with_empty_axes=1, keepdims=0, runtime=["axes"], values=["ordinary"]),
    model("float32", noop_with_empty_axes=1, keepdims=0, runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_reducemin_18_no_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_18.scenario("noop", data=(3, 7), noop_with_empty_axes=1).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_reducemin_18_noop(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_18.scenario("empty_set", data=(2, 0), axes=[1], keepdims=0).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("float32", runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_reducemin_18_empty_set(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_18.scenario("empty_tensors", data=(67, 3), axes=[1]).cases(
    model("float32", data=(0, 3), values=["ordinary"]),
    model("float32", data=(2, 0, 3), without=["axes"], values=["ordinary"]),
    model("float32", data=(0, 3), runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_reducemin_18_empty_tensors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_18.scenario("long", data=(3, 1031), axes=[1]).cases(
    model("float32", values=["wide", "neighbours"]),
    model("float64", values=["wide", "neighbours"]),
    model("float16", values=["wide", "neighbours"]),
    model("int32", values=["wide", "neighbours"]),
    model("int64", values=["wide", "neighbours"]),
    model("int8", values=["wide", "neighbours"]),
    model("uint8", values=["wide", "neighbours"]),
    model("float32", runtime=["axes"], values=["wide"]),
), ids=str)
def test_reducemin_18_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_18.scenario("long_columns", data=(37, 19), axes=[0]).cases(
    model("float32", values=["wide", "neighbours"]),
    model("float32", runtime=["axes"], values=["wide"]),
), ids=str)
def test_reducemin_18_long_columns(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_18.scenario("only_the_identity", data=[["inf", "inf", "inf"], ["inf", "max", "inf"], [3, 1, 2]], axes=[1], runtime=["data"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float32", runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_reducemin_18_only_the_identity(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_18.scenario("only_the_identity_in_all_axes", data=["inf", "inf", "inf"], runtime=["data"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_reducemin_18_only_the_identity_in_all_axes(backend, case):
    backend.check(case)


REDUCEMIN_20 = Operator(
    "ReduceMin",
    20,
    family="reduction",
    opsets=(20, 29),
    accuracy="selection",
    inputs={"data": "T", "axes": "int64"},
    outputs={"reduced": "T"},
    reference="reduction.reduce_min",
    types=["T"],
    optional=["axes"],
    attributes={"keepdims": "int", "noop_with_empty_axes": "int"},
    defaults={"keepdims": 1, "noop_with_empty_axes": 0},
)


@pytest.mark.parametrize("case", REDUCEMIN_20.scenario(data=(67, 3), axes=[1]).cases(
    model("float32", values=["ordinary", "extremes", "neighbours", "infinities"], advisory=["sparse_nan"], smoke=True),
    model("float32", runs=2, values=["ordinary", "extremes"]),
    model("float64", values=["ordinary", "extremes", "neighbours", "infinities"], advisory=["sparse_nan"]),
    model("float16", values=["ordinary", "extremes", "neighbours", "infinities"], advisory=["sparse_nan"]),
    model("bfloat16", values=["ordinary", "extremes", "neighbours", "infinities"], advisory=["sparse_nan"]),
    model("int32", values=["ordinary", "extremes", "neighbours"]),
    model("int64", values=["ordinary", "extremes", "neighbours"]),
    model("uint32", values=["ordinary", "extremes", "neighbours"]),
    model("uint64", values=["ordinary", "extremes", "neighbours"]),
    model("int8", values=["ordinary", "extremes", "neighbours"]),
    model("uint8", values=["ordinary", "extremes", "neighbours"]),
    model("bool", values=["ordinary"]),
    model("float32", runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[0], runtime=["axes"], values=["ordinary"]),
    model("float32", without=["axes"], values=["ordinary"]),
    model("float32", without=["axes"], blank="inputs", values=["ordinary"]),
    model("float32", data=(2, 3, 19, 17), values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", data=(69, 5), symbolic="all", values=["ordinary"]),
    model("float32", data=(65, 2), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", data=(69, 3), symbolic="batch", values=["ordinary"]),
    model("float32", data=(65, 3), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], runs=2, values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary"]),
    model("int32", constant=["data"], values=["ordinary"]),
    model("float32", opset=21, values=["ordinary"]),
    model("float32", opset=22, values=["ordinary"]),
    model("float32", opset=23, values=["ordinary"]),
    model("float32", opset=24, values=["ordinary"]),
    model("float32", opset=25, values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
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
    model("float32", runtime=["axes"], values=["invalid"], last_element={"axes": 2}, broken_rule="an axis lies in [-r, r-1]", output_ranks={"reduced": 2}),
    model("float32", runtime=["axes"], values=["invalid"], last_element={"axes": -3}, broken_rule="an axis lies in [-r, r-1]", output_ranks={"reduced": 2}),
    model("float32", runtime=["axes"], values=["invalid"], last_element={"axes": 1099511627776}, broken_rule="an axis lies in [-r, r-1]", output_ranks={"reduced": 2}),
    model("float32", axes=[1, 1], runtime=["axes"], values=["invalid"], broken_rule="no axis is repeated", output_ranks={"reduced": 2}),
), ids=str)
def test_reducemin_20(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_20.scenario("axes", data=(2, 3, 4, 5), axes=[1]).cases(
    model("float32", axes=[0], keepdims=0, values=["ordinary"]),
    model("float32", axes=[3], keepdims=1, values=["ordinary"]),
    model("float32", axes=[1, 2], keepdims=1, values=["ordinary"]),
    model("float32", axes=[3, 0], keepdims=0, values=["ordinary"]),
    model("float32", axes=[0, 2], values=["ordinary"]),
    model("float32", axes=[0, 1, 2, 3], keepdims=0, values=["ordinary"]),
    model("float32", axes=[0], keepdims=0, runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[3], keepdims=1, runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[1, 2], keepdims=1, runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[3, 0], keepdims=0, runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[0, 2], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[0, 1, 2, 3], keepdims=0, runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_reducemin_20_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_20.scenario("negative_axes", data=(2, 3, 1, 5), axes=[1]).cases(
    model("float32", axes=[-1], keepdims=0, values=["ordinary"]),
    model("float32", axes=[-4, 1], keepdims=1, values=["ordinary"]),
    model("float32", axes=[-2], keepdims=0, values=["ordinary"]),
    model("float32", axes=[-1], keepdims=0, runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-4, 1], keepdims=1, runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-2], keepdims=0, runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_reducemin_20_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_20.scenario("all_axes", data=(67, 3)).cases(
    model("float32", data=(2, 1, 5), keepdims=0, values=["ordinary"]),
    model("float32", data=(7,), values=["ordinary"]),
    model("float32", data=(), keepdims=0, values=["ordinary"]),
    model("float32", data=(), keepdims=1, values=["ordinary"]),
), ids=str)
def test_reducemin_20_all_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_20.scenario("no_axes", data=(3, 4), axes=[1]).cases(
    model("float32", axes=[], values=["ordinary"]),
    model("float32", axes=[], noop_with_empty_axes=0, keepdims=0, values=["ordinary"]),
    model("float32", noop_with_empty_axes=0, keepdims=0, without=["axes"], values=["ordinary"]),
    model("float32", axes=[], noop_with_empty_axes=1, keepdims=0, values=["ordinary"]),
    model("float32", noop_with_empty_axes=1, keepdims=0, values=["ordinary"]),
    model("float32", axes=[], runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[], noop_with_empty_axes=0, keepdims=0, runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[], noop_with_empty_axes=1, keepdims=0, runtime=["axes"], values=["ordinary"]),
    model("float32", noop_with_empty_axes=1, keepdims=0, runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_reducemin_20_no_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_20.scenario("noop", data=(3, 7), noop_with_empty_axes=1).cases(
    model("float32", values=["ordinary"]),
    model("bool", values=["ordinary"]),
), ids=str)
def test_reducemin_20_noop(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_20.scenario("empty_set", data=(2, 0), axes=[1], keepdims=0).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("bool", values=["ordinary"]),
    model("float32", runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_reducemin_20_empty_set(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_20.scenario("empty_tensors", data=(67, 3), axes=[1]).cases(
    model("float32", data=(0, 3), values=["ordinary"]),
    model("float32", data=(2, 0, 3), without=["axes"], values=["ordinary"]),
    model("float32", data=(0, 3), runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_reducemin_20_empty_tensors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_20.scenario("long", data=(3, 1031), axes=[1]).cases(
    model("float32", values=["wide", "neighbours"]),
    model("float64", values=["wide", "neighbours"]),
    model("float16", values=["wide", "neighbours"]),
    model("int32", values=["wide", "neighbours"]),
    model("int64", values=["wide", "neighbours"]),
    model("int8", values=["wide", "neighbours"]),
    model("uint8", values=["wide", "neighbours"]),
    model("float32", runtime=["axes"], values=["wide"]),
), ids=str)
def test_reducemin_20_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_20.scenario("long_columns", data=(37, 19), axes=[0]).cases(
    model("float32", values=["wide", "neighbours"]),
    model("float32", runtime=["axes"], values=["wide"]),
), ids=str)
def test_reducemin_20_long_columns(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_20.scenario("only_the_identity", data=[["inf", "inf", "inf"], ["inf", "max", "inf"], [3, 1, 2]], axes=[1], runtime=["data"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float32", runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_reducemin_20_only_the_identity(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_20.scenario("only_the_identity_in_all_axes", data=["inf", "inf", "inf"], runtime=["data"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_reducemin_20_only_the_identity_in_all_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMIN_20.scenario("real_sizes", data=(67, 3), axes=[1]).cases(
    model("float32", data=(9, 70001), values=["ordinary"]),
    model("float32", data=(67, 1031), values=["ordinary"]),
    model("float32", data=(1031, 67), axes=[0], values=["ordinary"]),
    model("float32", data=(9, 67, 11, 13), axes=[2, 3], values=["ordinary"]),
), ids=str)
def test_reducemin_20_real_sizes(backend, case):
    backend.check(case)
