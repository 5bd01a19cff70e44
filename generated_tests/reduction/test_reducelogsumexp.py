"""ReduceLogSumExp: https://onnx.ai/onnx/operators/onnx__ReduceLogSumExp.html

Generated from specs/reduction/ReduceLogSumExp.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

REDUCELOGSUMEXP_1 = Operator(
    "ReduceLogSumExp",
    1,
    family="reduction",
    opsets=(7, 10),
    accuracy="transcendental",
    inputs={"data": "T"},
    outputs={"reduced": "T"},
    reference="reduction.reduce_log_sum_exp",
    types=["T"],
    attributes={"axes": "ints", "keepdims": "int"},
    defaults={"keepdims": 1},
)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_1.scenario(data=(23, 29), axes=[1]).cases(
    model("float32", values=["ordinary", "offset", "wide", "masked", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float64", values=["ordinary", "offset", "wide", "masked", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "offset", "wide", "masked", "sparse_nan", "sparse_infinities"]),
    model("int32", advisory=["ordinary", "wide"]),
    model("int64", advisory=["ordinary", "wide"]),
    model("uint32", advisory=["ordinary", "wide"]),
    model("uint64", advisory=["ordinary", "wide"]),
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
    model("int32", constant=["data"], advisory=["ordinary"]),
    model("float32", opset=8, values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_1.scenario("axes", data=(2, 3, 4, 5), axes=[1]).cases(
    model("float32", axes=[0], keepdims=0, values=["ordinary"]),
    model("float32", axes=[3], keepdims=1, values=["ordinary"]),
    model("float32", axes=[1, 2], keepdims=1, values=["ordinary"]),
    model("float32", axes=[3, 0], keepdims=0, values=["ordinary"]),
    model("float32", axes=[0, 2], values=["ordinary"]),
    model("float32", axes=[0, 1, 2, 3], keepdims=0, values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_1_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_1.scenario("all_axes", data=(23, 29)).cases(
    model("float32", data=(2, 1, 5), keepdims=0, values=["ordinary"]),
    model("float32", data=(7,), values=["ordinary"]),
    model("float32", data=(), keepdims=0, values=["ordinary"]),
    model("float32", data=(), keepdims=1, values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_1_all_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_1.scenario("empty_set", data=(2, 0), axes=[1], keepdims=0).cases(
    model("float32", values=["ordinary"]),
    model("float16", values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_1_empty_set(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_1.scenario("empty_tensors", data=(23, 29), axes=[1]).cases(
    model("float32", data=(0, 3), values=["ordinary"]),
    model("float32", data=(2, 0, 3), without=["axes"], values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_1_empty_tensors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_1.scenario("long", data=(2, 4099), axes=[1]).cases(
    model("float32", values=["ordinary", "offset"]),
    model("float64", values=["ordinary", "offset"]),
), ids=str)
def test_reducelogsumexp_1_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_1.scenario("long_columns", data=(1031, 19), axes=[0]).cases(
    model("float32", values=["ordinary", "offset"]),
), ids=str)
def test_reducelogsumexp_1_long_columns(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_1.scenario("far_apart", data=tensor((23, 29), range=(-700, 700)), axes=[1]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_1_far_apart(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_1.scenario("special_values_in_all_axes", data=(3, 2, 5)).cases(
    model("float32", values=["offset", "masked", "sparse_infinities"]),
), ids=str)
def test_reducelogsumexp_1_special_values_in_all_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_1.scenario("nan_among_masked", data=["-inf", "nan"], runtime=["data"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_1_nan_among_masked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_1.scenario("special_values_in_columns", data=(2, 37), axes=[0]).cases(
    model("float32", values=["offset", "masked", "infinities"]),
), ids=str)
def test_reducelogsumexp_1_special_values_in_columns(backend, case):
    backend.check(case)


REDUCELOGSUMEXP_11 = Operator(
    "ReduceLogSumExp",
    11,
    family="reduction",
    opsets=(11, 12),
    accuracy="transcendental",
    inputs={"data": "T"},
    outputs={"reduced": "T"},
    reference="reduction.reduce_log_sum_exp_11",
    types=["T"],
    attributes={"axes": "ints", "keepdims": "int"},
    defaults={"keepdims": 1},
)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_11.scenario(data=(23, 29), axes=[1]).cases(
    model("float32", values=["ordinary", "offset", "wide", "masked", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float64", values=["ordinary", "offset", "wide", "masked", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "offset", "wide", "masked", "sparse_nan", "sparse_infinities"]),
    model("int32", advisory=["ordinary", "wide"]),
    model("int64", advisory=["ordinary", "wide"]),
    model("uint32", advisory=["ordinary", "wide"]),
    model("uint64", advisory=["ordinary", "wide"]),
    model("float32", data=(2, 3, 4), values=["ordinary"]),
    model("float32", data=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", data=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", data=(2, 0, 3), advisory=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", data=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", data=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 3), symbolic="all", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary"]),
    model("int32", constant=["data"], advisory=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_11.scenario("axes", data=(2, 3, 4, 5), axes=[1]).cases(
    model("float32", axes=[0], keepdims=0, values=["ordinary"]),
    model("float32", axes=[3], keepdims=1, values=["ordinary"]),
    model("float32", axes=[1, 2], keepdims=1, values=["ordinary"]),
    model("float32", axes=[3, 0], keepdims=0, values=["ordinary"]),
    model("float32", axes=[0, 2], values=["ordinary"]),
    model("float32", axes=[0, 1, 2, 3], keepdims=0, values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_11_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_11.scenario("negative_axes", data=(2, 3, 1, 5), axes=[1]).cases(
    model("float32", axes=[-1], keepdims=0, values=["ordinary"]),
    model("float32", axes=[-4, 1], keepdims=1, values=["ordinary"]),
    model("float32", axes=[-2], keepdims=0, values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_11_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_11.scenario("all_axes", data=(23, 29)).cases(
    model("float32", data=(2, 1, 5), keepdims=0, values=["ordinary"]),
    model("float32", data=(7,), values=["ordinary"]),
    model("float32", data=(), keepdims=0, values=["ordinary"]),
    model("float32", data=(), keepdims=1, values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_11_all_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_11.scenario("empty_set", data=(2, 0), axes=[1], keepdims=0).cases(
    model("float32", advisory=["ordinary"]),
    model("float16", advisory=["ordinary"]),
), ids=str)
def test_reducelogsumexp_11_empty_set(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_11.scenario("empty_tensors", data=(23, 29), axes=[1]).cases(
    model("float32", data=(0, 3), values=["ordinary"]),
    model("float32", data=(2, 0, 3), without=["axes"], advisory=["ordinary"]),
), ids=str)
def test_reducelogsumexp_11_empty_tensors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_11.scenario("long", data=(2, 4099), axes=[1]).cases(
    model("float32", values=["ordinary", "offset"]),
    model("float64", values=["ordinary", "offset"]),
), ids=str)
def test_reducelogsumexp_11_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_11.scenario("long_columns", data=(1031, 19), axes=[0]).cases(
    model("float32", values=["ordinary", "offset"]),
), ids=str)
def test_reducelogsumexp_11_long_columns(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_11.scenario("far_apart", data=tensor((23, 29), range=(-700, 700)), axes=[1]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_11_far_apart(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_11.scenario("special_values_in_all_axes", data=(3, 2, 5)).cases(
    model("float32", values=["offset", "masked", "sparse_infinities"]),
), ids=str)
def test_reducelogsumexp_11_special_values_in_all_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_11.scenario("nan_among_masked", data=["-inf", "nan"], runtime=["data"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_11_nan_among_masked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_11.scenario("special_values_in_columns", data=(2, 37), axes=[0]).cases(
    model("float32", values=["offset", "masked", "infinities"]),
), ids=str)
def test_reducelogsumexp_11_special_values_in_columns(backend, case):
    backend.check(case)


REDUCELOGSUMEXP_13 = Operator(
    "ReduceLogSumExp",
    13,
    family="reduction",
    opsets=(13, 17),
    accuracy="transcendental",
    inputs={"data": "T"},
    outputs={"reduced": "T"},
    reference="reduction.reduce_log_sum_exp",
    types=["T"],
    attributes={"axes": "ints", "keepdims": "int"},
    defaults={"keepdims": 1},
)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_13.scenario(data=(23, 29), axes=[1]).cases(
    model("float32", values=["ordinary", "offset", "wide", "masked", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float64", values=["ordinary", "offset", "wide", "masked", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "offset", "wide", "masked", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", values=["ordinary", "offset", "wide", "masked", "sparse_nan", "sparse_infinities"]),
    model("int32", advisory=["ordinary", "wide"]),
    model("int64", advisory=["ordinary", "wide"]),
    model("uint32", advisory=["ordinary", "wide"]),
    model("uint64", advisory=["ordinary", "wide"]),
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
    model("int32", constant=["data"], advisory=["ordinary"]),
    model("float32", opset=14, values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
    model("float32", opset=16, values=["ordinary"]),
    model("float32", opset=17, values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_13.scenario("axes", data=(2, 3, 4, 5), axes=[1]).cases(
    model("float32", axes=[0], keepdims=0, values=["ordinary"]),
    model("float32", axes=[3], keepdims=1, values=["ordinary"]),
    model("float32", axes=[1, 2], keepdims=1, values=["ordinary"]),
    model("float32", axes=[3, 0], keepdims=0, values=["ordinary"]),
    model("float32", axes=[0, 2], values=["ordinary"]),
    model("float32", axes=[0, 1, 2, 3], keepdims=0, values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_13_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_13.scenario("negative_axes", data=(2, 3, 1, 5), axes=[1]).cases(
    model("float32", axes=[-1], keepdims=0, values=["ordinary"]),
    model("float32", axes=[-4, 1], keepdims=1, values=["ordinary"]),
    model("float32", axes=[-2], keepdims=0, values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_13_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_13.scenario("all_axes", data=(23, 29)).cases(
    model("float32", data=(2, 1, 5), keepdims=0, values=["ordinary"]),
    model("float32", data=(7,), values=["ordinary"]),
    model("float32", data=(), keepdims=0, values=["ordinary"]),
    model("float32", data=(), keepdims=1, values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_13_all_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_13.scenario("empty_set", data=(2, 0), axes=[1], keepdims=0).cases(
    model("float32", values=["ordinary"]),
    model("float16", values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_13_empty_set(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_13.scenario("empty_tensors", data=(23, 29), axes=[1]).cases(
    model("float32", data=(0, 3), values=["ordinary"]),
    model("float32", data=(2, 0, 3), without=["axes"], values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_13_empty_tensors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_13.scenario("long", data=(2, 4099), axes=[1]).cases(
    model("float32", values=["ordinary", "offset"]),
    model("float64", values=["ordinary", "offset"]),
), ids=str)
def test_reducelogsumexp_13_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_13.scenario("long_columns", data=(1031, 19), axes=[0]).cases(
    model("float32", values=["ordinary", "offset"]),
), ids=str)
def test_reducelogsumexp_13_long_columns(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_13.scenario("far_apart", data=tensor((23, 29), range=(-700, 700)), axes=[1]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_13_far_apart(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_13.scenario("special_values_in_all_axes", data=(3, 2, 5)).cases(
    model("float32", values=["offset", "masked", "sparse_infinities"]),
), ids=str)
def test_reducelogsumexp_13_special_values_in_all_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_13.scenario("nan_among_masked", data=["-inf", "nan"], runtime=["data"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_13_nan_among_masked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_13.scenario("special_values_in_columns", data=(2, 37), axes=[0]).cases(
    model("float32", values=["offset", "masked", "infinities"]),
), ids=str)
def test_reducelogsumexp_13_special_values_in_columns(backend, case):
    backend.check(case)


REDUCELOGSUMEXP_18 = Operator(
    "ReduceLogSumExp",
    18,
    family="reduction",
    opsets=(18, 27),
    accuracy="transcendental",
    inputs={"data": "T", "axes": "int64"},
    outputs={"reduced": "T"},
    reference="reduction.reduce_log_sum_exp_18",
    types=["T"],
    optional=["axes"],
    attributes={"keepdims": "int", "noop_with_empty_axes": "int"},
    defaults={"keepdims": 1, "noop_with_empty_axes": 0},
)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_18.scenario(data=(23, 29), axes=[1]).cases(
    model("float32", values=["ordinary", "offset", "wide", "masked", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float32", runs=2, values=["ordinary", "offset"]),
    model("float64", values=["ordinary", "offset", "wide", "masked", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "offset", "wide", "masked", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", values=["ordinary", "offset", "wide", "masked", "sparse_nan", "sparse_infinities"]),
    model("int32", advisory=["ordinary", "wide"]),
    model("int64", advisory=["ordinary", "wide"]),
    model("uint32", advisory=["ordinary", "wide"]),
    model("uint64", advisory=["ordinary", "wide"]),
    model("float32", runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[0], runtime=["axes"], values=["ordinary"]),
    model("float32", without=["axes"], values=["ordinary"]),
    model("float32", without=["axes"], blank="inputs", values=["ordinary"]),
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
    model("int32", constant=["data"], advisory=["ordinary"]),
    model("float32", opset=19, values=["ordinary"]),
    model("float32", opset=20, values=["ordinary"]),
    model("float32", opset=21, values=["ordinary"]),
    model("float32", opset=22, values=["ordinary"]),
    model("float32", opset=23, values=["ordinary"]),
    model("float32", opset=24, values=["ordinary"]),
    model("float32", opset=25, values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float16", constant=["data"], values=["ordinary"]),
    model("float32", data=(9, 67, 11, 13), values=["ordinary"]),
    model("float32", data=(67, 1031), values=["ordinary"]),
    model("float32", spelling="constant_nodes", values=["ordinary"]),
    model("float32", spelling="typed_fields", values=["ordinary"]),
    model("float16", spelling="typed_fields", values=["ordinary"]),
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
def test_reducelogsumexp_18(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_18.scenario("axes", data=(2, 3, 4, 5), axes=[1]).cases(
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
def test_reducelogsumexp_18_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_18.scenario("negative_axes", data=(2, 3, 1, 5), axes=[1]).cases(
    model("float32", axes=[-1], keepdims=0, values=["ordinary"]),
    model("float32", axes=[-4, 1], keepdims=1, values=["ordinary"]),
    model("float32", axes=[-2], keepdims=0, values=["ordinary"]),
    model("float32", axes=[-1], keepdims=0, runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-4, 1], keepdims=1, runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-2], keepdims=0, runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_18_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_18.scenario("all_axes", data=(23, 29)).cases(
    model("float32", data=(2, 1, 5), keepdims=0, values=["ordinary"]),
    model("float32", data=(7,), values=["ordinary"]),
    model("float32", data=(), keepdims=0, values=["ordinary"]),
    model("float32", data=(), keepdims=1, values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_18_all_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_18.scenario("no_axes", data=(3, 4), axes=[1]).cases(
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
def test_reducelogsumexp_18_no_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_18.scenario("noop", data=(3, 7), noop_with_empty_axes=1).cases(
    model("float32", values=["ordinary", "specials"]),
    model("float16", values=["ordinary", "specials"]),
), ids=str)
def test_reducelogsumexp_18_noop(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_18.scenario("empty_set", data=(2, 0), axes=[1], keepdims=0).cases(
    model("float32", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("float32", runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_18_empty_set(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_18.scenario("empty_tensors", data=(23, 29), axes=[1]).cases(
    model("float32", data=(0, 3), values=["ordinary"]),
    model("float32", data=(2, 0, 3), without=["axes"], values=["ordinary"]),
    model("float32", data=(0, 3), runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_18_empty_tensors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_18.scenario("long", data=(2, 4099), axes=[1]).cases(
    model("float32", values=["ordinary", "offset"]),
    model("float64", values=["ordinary", "offset"]),
    model("float32", runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_18_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_18.scenario("long_columns", data=(1031, 19), axes=[0]).cases(
    model("float32", values=["ordinary", "offset"]),
    model("float32", runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_18_long_columns(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_18.scenario("float16_range", data=tensor((1, 70001), range=(0, 0.0625)), axes=[1]).cases(
    model("float16", values=["ordinary"]),
    model("float16", runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_18_float16_range(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_18.scenario("far_apart", data=tensor((23, 29), range=(-700, 700)), axes=[1]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("float32", runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_18_far_apart(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_18.scenario("special_values_in_all_axes", data=(3, 2, 5)).cases(
    model("float32", values=["offset", "masked", "sparse_infinities"]),
), ids=str)
def test_reducelogsumexp_18_special_values_in_all_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_18.scenario("nan_among_masked", data=["-inf", "nan"], runtime=["data"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_18_nan_among_masked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_18.scenario("special_values_in_columns", data=(2, 37), axes=[0]).cases(
    model("float32", values=["offset", "masked", "infinities"]),
    model("float32", runtime=["axes"], values=["offset"]),
), ids=str)
def test_reducelogsumexp_18_special_values_in_columns(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_18.scenario("real_sizes", data=(23, 29), axes=[1]).cases(
    model("float32", data=(2, 70001), values=["ordinary"]),
    model("float32", data=(1031, 67), axes=[0], values=["ordinary"]),
    model("float32", data=(9, 67, 11, 13), axes=[2, 3], values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_18_real_sizes(backend, case):
    backend.check(case)


REDUCELOGSUMEXP_28 = Operator(
    "ReduceLogSumExp",
    28,
    family="reduction",
    opsets=(28, 29),
    accuracy="transcendental",
    inputs={"data": "T", "axes": "int64"},
    outputs={"reduced": "T"},
    reference="reduction.reduce_log_sum_exp_28",
    types=["T"],
    optional=["axes"],
    attributes={"keepdims": "int", "noop_with_empty_axes": "int"},
    defaults={"keepdims": 1, "noop_with_empty_axes": 0},
)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_28.scenario(data=(23, 29), axes=[1]).cases(
    model("float32", values=["ordinary", "offset", "wide", "masked", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float64", values=["ordinary", "offset", "wide", "masked", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "offset", "wide", "masked", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", values=["ordinary", "offset", "wide", "masked", "sparse_nan", "sparse_infinities"]),
    model("float32", runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[0], runtime=["axes"], values=["ordinary"]),
    model("float32", without=["axes"], values=["ordinary"]),
    model("float32", without=["axes"], blank="inputs", values=["ordinary"]),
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
    model("float32", opset=29, values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_28(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_28.scenario("axes", data=(2, 3, 4, 5), axes=[1]).cases(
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
def test_reducelogsumexp_28_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_28.scenario("negative_axes", data=(2, 3, 1, 5), axes=[1]).cases(
    model("float32", axes=[-1], keepdims=0, values=["ordinary"]),
    model("float32", axes=[-4, 1], keepdims=1, values=["ordinary"]),
    model("float32", axes=[-2], keepdims=0, values=["ordinary"]),
    model("float32", axes=[-1], keepdims=0, runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-4, 1], keepdims=1, runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-2], keepdims=0, runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_28_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_28.scenario("all_axes", data=(23, 29)).cases(
    model("float32", data=(2, 1, 5), keepdims=0, values=["ordinary"]),
    model("float32", data=(7,), values=["ordinary"]),
    model("float32", data=(), keepdims=0, values=["ordinary"]),
    model("float32", data=(), keepdims=1, values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_28_all_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_28.scenario("no_axes", data=(3, 4), axes=[1]).cases(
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
def test_reducelogsumexp_28_no_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_28.scenario("noop", data=(3, 7), noop_with_empty_axes=1).cases(
    model("float32", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("float16", values=["ordinary", "specials.defined"], advisory=["specials"]),
), ids=str)
def test_reducelogsumexp_28_noop(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_28.scenario("empty_set", data=(2, 0), axes=[1], keepdims=0).cases(
    model("float32", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("float32", runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_28_empty_set(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_28.scenario("empty_tensors", data=(23, 29), axes=[1]).cases(
    model("float32", data=(0, 3), values=["ordinary"]),
    model("float32", data=(2, 0, 3), without=["axes"], values=["ordinary"]),
    model("float32", data=(0, 3), runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_28_empty_tensors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_28.scenario("long", data=(2, 4099), axes=[1]).cases(
    model("float32", values=["ordinary", "offset"]),
    model("float64", values=["ordinary", "offset"]),
    model("float32", runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_28_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_28.scenario("long_columns", data=(1031, 19), axes=[0]).cases(
    model("float32", values=["ordinary", "offset"]),
    model("float32", runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_28_long_columns(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_28.scenario("float16_range", data=tensor((1, 70001), range=(0, 0.0625)), axes=[1]).cases(
    model("float16", values=["ordinary"]),
    model("float16", runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_28_float16_range(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_28.scenario("far_apart", data=tensor((23, 29), range=(-700, 700)), axes=[1]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("float32", runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_reducelogsumexp_28_far_apart(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_28.scenario("special_values_in_all_axes", data=(3, 2, 5)).cases(
    model("float32", values=["offset", "masked", "sparse_infinities"]),
), ids=str)
def test_reducelogsumexp_28_special_values_in_all_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_28.scenario("nan_among_masked", data=["-inf", "nan"], runtime=["data"]).cases(
    model("float32", advisory=["ordinary"]),
    model("float64", advisory=["ordinary"]),
), ids=str)
def test_reducelogsumexp_28_nan_among_masked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCELOGSUMEXP_28.scenario("special_values_in_columns", data=(2, 37), axes=[0]).cases(
    model("float32", values=["offset", "masked", "infinities"]),
    model("float32", runtime=["axes"], values=["offset"]),
), ids=str)
def test_reducelogsumexp_28_special_values_in_columns(backend, case):
    backend.check(case)
