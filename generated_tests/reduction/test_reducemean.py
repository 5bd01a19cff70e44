"""ReduceMean: https://onnx.ai/onnx/operators/onnx__ReduceMean.html

Generated from specs/reduction/ReduceMean.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

REDUCEMEAN_1 = Operator(
    "ReduceMean",
    1,
    family="reduction",
    opsets=(7, 10),
    accuracy="dot",
    inputs={"data": "T"},
    outputs={"reduced": "T"},
    reference="reduction.reduce_mean",
    types=["T"],
    attributes={"axes": "ints", "keepdims": "int"},
    defaults={"keepdims": 1},
)


@pytest.mark.parametrize("case", REDUCEMEAN_1.scenario(data=(23, 29), axes=[1]).cases(
    model("float32", values=["ordinary", "exact_sums", "offset", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float64", values=["ordinary", "exact_sums", "offset", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "exact_sums", "offset", "sparse_nan", "sparse_infinities"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("float32", data=(2, 3, 4), values=["ordinary", "exact_sums"]),
    model("float32", data=(2, 3, 37, 35), values=["ordinary", "exact_sums"]),
    model("float32", data=(2, 1, 3, 2, 2), values=["ordinary", "exact_sums"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary", "exact_sums"]),
    model("float32", data=(2, 0, 3), advisory=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", data=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", data=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 3), symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", constant=["data"], values=["ordinary", "exact_sums"]),
    model("int32", constant=["data"], values=["ordinary"]),
    model("float32", opset=8, values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
), ids=str)
def test_reducemean_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_1.scenario("axes", data=(2, 3, 4, 5), axes=[1]).cases(
    model("float32", axes=[0], keepdims=0, values=["ordinary"]),
    model("float32", axes=[3], keepdims=1, values=["ordinary"]),
    model("float32", axes=[1, 2], keepdims=1, values=["ordinary"]),
    model("float32", axes=[3, 0], keepdims=0, values=["ordinary"]),
    model("float32", axes=[0, 2], values=["ordinary"]),
    model("float32", axes=[0, 1, 2, 3], keepdims=0, values=["ordinary"]),
), ids=str)
def test_reducemean_1_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_1.scenario("all_axes", data=(23, 29)).cases(
    model("float32", data=(2, 1, 5), keepdims=0, values=["ordinary"]),
    model("float32", data=(7,), values=["ordinary"]),
    model("float32", data=(), keepdims=0, values=["ordinary"]),
    model("float32", data=(), keepdims=1, values=["ordinary"]),
), ids=str)
def test_reducemean_1_all_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_1.scenario("empty_set", data=(2, 0), axes=[1], keepdims=0).cases(
    model("float32", advisory=["ordinary"]),
    model("int32", advisory=["ordinary"]),
), ids=str)
def test_reducemean_1_empty_set(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_1.scenario("empty_tensors", data=(23, 29), axes=[1]).cases(
    model("float32", data=(0, 3), values=["ordinary"]),
    model("float32", data=(2, 0, 3), without=["axes"], advisory=["ordinary"]),
), ids=str)
def test_reducemean_1_empty_tensors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_1.scenario("long", data=(2, 4099), axes=[1]).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float16", values=["exact_sums"]),
), ids=str)
def test_reducemean_1_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_1.scenario("long_columns", data=(1031, 19), axes=[0]).cases(
    model("float32", values=["ordinary", "exact_sums"]),
), ids=str)
def test_reducemean_1_long_columns(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_1.scenario("whole_means", data=[[1, 2, 6], [0, 0, 3], [7, 7, 7], [16777217, 16777216, 16777218]], axes=[1], runtime=["data"]).cases(
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
), ids=str)
def test_reducemean_1_whole_means(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_1.scenario("whole_means_of_negatives", data=[[-1, -2, -6], [-9, 0, 3], [7, -7, 0], [-16777217, -16777216, -16777218]], axes=[1], runtime=["data"]).cases(
    model("int64", values=["ordinary"]),
    model("int32", values=["ordinary"]),
), ids=str)
def test_reducemean_1_whole_means_of_negatives(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_1.scenario("large_integers", data=[[4503599627370494, 4503599627370496], [2, 4]], axes=[1], runtime=["data"]).cases(
    model("int64", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
), ids=str)
def test_reducemean_1_large_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_1.scenario("beyond_float64", data=[[9007199254740992, 9007199254740994], [2, 4]], axes=[1], runtime=["data"]).cases(
    model("int64", advisory=["ordinary"]),
    model("uint64", advisory=["ordinary"]),
), ids=str)
def test_reducemean_1_beyond_float64(backend, case):
    backend.check(case)


REDUCEMEAN_11 = Operator(
    "ReduceMean",
    11,
    family="reduction",
    opsets=(11, 12),
    accuracy="dot",
    inputs={"data": "T"},
    outputs={"reduced": "T"},
    reference="reduction.reduce_mean",
    types=["T"],
    attributes={"axes": "ints", "keepdims": "int"},
    defaults={"keepdims": 1},
)


@pytest.mark.parametrize("case", REDUCEMEAN_11.scenario(data=(23, 29), axes=[1]).cases(
    model("float32", values=["ordinary", "exact_sums", "offset", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float64", values=["ordinary", "exact_sums", "offset", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "exact_sums", "offset", "sparse_nan", "sparse_infinities"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("float32", data=(2, 3, 4), values=["ordinary", "exact_sums"]),
    model("float32", data=(2, 3, 37, 35), values=["ordinary", "exact_sums"]),
    model("float32", data=(2, 1, 3, 2, 2), values=["ordinary", "exact_sums"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary", "exact_sums"]),
    model("float32", data=(2, 0, 3), advisory=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", data=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", data=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 3), symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", constant=["data"], values=["ordinary", "exact_sums"]),
    model("int32", constant=["data"], values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
), ids=str)
def test_reducemean_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_11.scenario("axes", data=(2, 3, 4, 5), axes=[1]).cases(
    model("float32", axes=[0], keepdims=0, values=["ordinary"]),
    model("float32", axes=[3], keepdims=1, values=["ordinary"]),
    model("float32", axes=[1, 2], keepdims=1, values=["ordinary"]),
    model("float32", axes=[3, 0], keepdims=0, values=["ordinary"]),
    model("float32", axes=[0, 2], values=["ordinary"]),
    model("float32", axes=[0, 1, 2, 3], keepdims=0, values=["ordinary"]),
), ids=str)
def test_reducemean_11_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_11.scenario("negative_axes", data=(2, 3, 1, 5), axes=[1]).cases(
    model("float32", axes=[-1], keepdims=0, values=["ordinary"]),
    model("float32", axes=[-4, 1], keepdims=1, values=["ordinary"]),
    model("float32", axes=[-2], keepdims=0, values=["ordinary"]),
), ids=str)
def test_reducemean_11_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_11.scenario("all_axes", data=(23, 29)).cases(
    model("float32", data=(2, 1, 5), keepdims=0, values=["ordinary"]),
    model("float32", data=(7,), values=["ordinary"]),
    model("float32", data=(), keepdims=0, values=["ordinary"]),
    model("float32", data=(), keepdims=1, values=["ordinary"]),
), ids=str)
def test_reducemean_11_all_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_11.scenario("empty_set", data=(2, 0), axes=[1], keepdims=0).cases(
    model("float32", advisory=["ordinary"]),
    model("int32", advisory=["ordinary"]),
), ids=str)
def test_reducemean_11_empty_set(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_11.scenario("empty_tensors", data=(23, 29), axes=[1]).cases(
    model("float32", data=(0, 3), values=["ordinary"]),
    model("float32", data=(2, 0, 3), without=["axes"], advisory=["ordinary"]),
), ids=str)
def test_reducemean_11_empty_tensors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_11.scenario("long", data=(2, 4099), axes=[1]).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float16", values=["exact_sums"]),
), ids=str)
def test_reducemean_11_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_11.scenario("long_columns", data=(1031, 19), axes=[0]).cases(
    model("float32", values=["ordinary", "exact_sums"]),
), ids=str)
def test_reducemean_11_long_columns(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_11.scenario("whole_means", data=[[1, 2, 6], [0, 0, 3], [7, 7, 7], [16777217, 16777216, 16777218]], axes=[1], runtime=["data"]).cases(
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
), ids=str)
def test_reducemean_11_whole_means(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_11.scenario("whole_means_of_negatives", data=[[-1, -2, -6], [-9, 0, 3], [7, -7, 0], [-16777217, -16777216, -16777218]], axes=[1], runtime=["data"]).cases(
    model("int64", values=["ordinary"]),
    model("int32", values=["ordinary"]),
), ids=str)
def test_reducemean_11_whole_means_of_negatives(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_11.scenario("large_integers", data=[[4503599627370494, 4503599627370496], [2, 4]], axes=[1], runtime=["data"]).cases(
    model("int64", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
), ids=str)
def test_reducemean_11_large_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_11.scenario("beyond_float64", data=[[9007199254740992, 9007199254740994], [2, 4]], axes=[1], runtime=["data"]).cases(
    model("int64", advisory=["ordinary"]),
    model("uint64", advisory=["ordinary"]),
), ids=str)
def test_reducemean_11_beyond_float64(backend, case):
    backend.check(case)


REDUCEMEAN_13 = Operator(
    "ReduceMean",
    13,
    family="reduction",
    opsets=(13, 17),
    accuracy="dot",
    inputs={"data": "T"},
    outputs={"reduced": "T"},
    reference="reduction.reduce_mean",
    types=["T"],
    attributes={"axes": "ints", "keepdims": "int"},
    defaults={"keepdims": 1},
)


@pytest.mark.parametrize("case", REDUCEMEAN_13.scenario(data=(23, 29), axes=[1]).cases(
    model("float32", values=["ordinary", "exact_sums", "offset", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float64", values=["ordinary", "exact_sums", "offset", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "exact_sums", "offset", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", values=["ordinary", "exact_sums", "offset", "sparse_nan", "sparse_infinities"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("float32", data=(2, 3, 4), values=["ordinary", "exact_sums"]),
    model("float32", data=(2, 3, 37, 35), values=["ordinary", "exact_sums"]),
    model("float32", data=(2, 1, 3, 2, 2), values=["ordinary", "exact_sums"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary", "exact_sums"]),
    model("float32", data=(2, 0, 3), advisory=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", data=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", data=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 3), symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", constant=["data"], values=["ordinary", "exact_sums"]),
    model("int32", constant=["data"], values=["ordinary"]),
    model("float32", opset=14, values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
    model("float32", opset=16, values=["ordinary"]),
    model("float32", opset=17, values=["ordinary"]),
), ids=str)
def test_reducemean_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_13.scenario("axes", data=(2, 3, 4, 5), axes=[1]).cases(
    model("float32", axes=[0], keepdims=0, values=["ordinary"]),
    model("float32", axes=[3], keepdims=1, values=["ordinary"]),
    model("float32", axes=[1, 2], keepdims=1, values=["ordinary"]),
    model("float32", axes=[3, 0], keepdims=0, values=["ordinary"]),
    model("float32", axes=[0, 2], values=["ordinary"]),
    model("float32", axes=[0, 1, 2, 3], keepdims=0, values=["ordinary"]),
), ids=str)
def test_reducemean_13_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_13.scenario("negative_axes", data=(2, 3, 1, 5), axes=[1]).cases(
    model("float32", axes=[-1], keepdims=0, values=["ordinary"]),
    model("float32", axes=[-4, 1], keepdims=1, values=["ordinary"]),
    model("float32", axes=[-2], keepdims=0, values=["ordinary"]),
), ids=str)
def test_reducemean_13_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_13.scenario("all_axes", data=(23, 29)).cases(
    model("float32", data=(2, 1, 5), keepdims=0, values=["ordinary"]),
    model("float32", data=(7,), values=["ordinary"]),
    model("float32", data=(), keepdims=0, values=["ordinary"]),
    model("float32", data=(), keepdims=1, values=["ordinary"]),
), ids=str)
def test_reducemean_13_all_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_13.scenario("empty_set", data=(2, 0), axes=[1], keepdims=0).cases(
    model("float32", advisory=["ordinary"]),
    model("int32", advisory=["ordinary"]),
), ids=str)
def test_reducemean_13_empty_set(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_13.scenario("empty_tensors", data=(23, 29), axes=[1]).cases(
    model("float32", data=(0, 3), values=["ordinary"]),
    model("float32", data=(2, 0, 3), without=["axes"], advisory=["ordinary"]),
), ids=str)
def test_reducemean_13_empty_tensors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_13.scenario("long", data=(2, 4099), axes=[1]).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float16", values=["exact_sums"]),
    model("bfloat16", values=["exact_sums"]),
), ids=str)
def test_reducemean_13_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_13.scenario("long_columns", data=(1031, 19), axes=[0]).cases(
    model("float32", values=["ordinary", "exact_sums"]),
), ids=str)
def test_reducemean_13_long_columns(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_13.scenario("whole_means", data=[[1, 2, 6], [0, 0, 3], [7, 7, 7], [16777217, 16777216, 16777218]], axes=[1], runtime=["data"]).cases(
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
), ids=str)
def test_reducemean_13_whole_means(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_13.scenario("whole_means_of_negatives", data=[[-1, -2, -6], [-9, 0, 3], [7, -7, 0], [-16777217, -16777216, -16777218]], axes=[1], runtime=["data"]).cases(
    model("int64", values=["ordinary"]),
    model("int32", values=["ordinary"]),
), ids=str)
def test_reducemean_13_whole_means_of_negatives(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_13.scenario("large_integers", data=[[4503599627370494, 4503599627370496], [2, 4]], axes=[1], runtime=["data"]).cases(
    model("int64", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
), ids=str)
def test_reducemean_13_large_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_13.scenario("beyond_float64", data=[[9007199254740992, 9007199254740994], [2, 4]], axes=[1], runtime=["data"]).cases(
    model("int64", advisory=["ordinary"]),
    model("uint64", advisory=["ordinary"]),
), ids=str)
def test_reducemean_13_beyond_float64(backend, case):
    backend.check(case)


REDUCEMEAN_18 = Operator(
    "ReduceMean",
    18,
    family="reduction",
    opsets=(18, 29),
    accuracy="dot",
    inputs={"data": "T", "axes": "int64"},
    outputs={"reduced": "T"},
    reference="reduction.reduce_mean",
    types=["T"],
    optional=["axes"],
    attributes={"keepdims": "int", "noop_with_empty_axes": "int"},
    defaults={"keepdims": 1, "noop_with_empty_axes": 0},
)


@pytest.mark.parametrize("case", REDUCEMEAN_18.scenario(data=(23, 29), axes=[1]).cases(
    model("float32", values=["ordinary", "exact_sums", "offset", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float32", runs=2, values=["ordinary", "exact_sums"]),
    model("float64", values=["ordinary", "exact_sums", "offset", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "exact_sums", "offset", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", values=["ordinary", "exact_sums", "offset", "sparse_nan", "sparse_infinities"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("float32", runtime=["axes"], values=["ordinary", "exact_sums"]),
    model("float32", axes=[0], runtime=["axes"], values=["ordinary"]),
    model("float32", without=["axes"], values=["ordinary", "exact_sums"]),
    model("float32", without=["axes"], blank="inputs", values=["ordinary", "exact_sums"]),
    model("float32", data=(2, 3, 4), values=["ordinary", "exact_sums"]),
    model("float32", data=(2, 3, 37, 35), values=["ordinary", "exact_sums"]),
    model("float32", data=(2, 1, 3, 2, 2), values=["ordinary", "exact_sums"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary", "exact_sums"]),
    model("float32", data=(2, 0, 3), advisory=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", data=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", data=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 3), symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", constant=["data"], runs=2, values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary", "exact_sums"]),
    model("int32", constant=["data"], values=["ordinary"]),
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
    model("float16", constant=["data"], values=["ordinary"]),
    model("float32", data=(9, 67, 11, 13), values=["ordinary"]),
    model("float32", data=(67, 1031), values=["ordinary"]),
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
def test_reducemean_18(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_18.scenario("axes", data=(2, 3, 4, 5), axes=[1]).cases(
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
def test_reducemean_18_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_18.scenario("negative_axes", data=(2, 3, 1, 5), axes=[1]).cases(
    model("float32", axes=[-1], keepdims=0, values=["ordinary"]),
    model("float32", axes=[-4, 1], keepdims=1, values=["ordinary"]),
    model("float32", axes=[-2], keepdims=0, values=["ordinary"]),
    model("float32", axes=[-1], keepdims=0, runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-4, 1], keepdims=1, runtime=["axes"], values=["ordinary"]),
    model("float32", axes=[-2], keepdims=0, runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_reducemean_18_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_18.scenario("all_axes", data=(23, 29)).cases(
    model("float32", data=(2, 1, 5), keepdims=0, values=["ordinary"]),
    model("float32", data=(7,), values=["ordinary"]),
    model("float32", data=(), keepdims=0, values=["ordinary"]),
    model("float32", data=(), keepdims=1, values=["ordinary"]),
), ids=str)
def test_reducemean_18_all_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_18.scenario("no_axes", data=(3, 4), axes=[1]).cases(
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
def test_reducemean_18_no_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_18.scenario("noop", data=(3, 7), noop_with_empty_axes=1).cases(
    model("float32", values=["ordinary", "specials"]),
    model("int32", values=["ordinary", "specials"]),
), ids=str)
def test_reducemean_18_noop(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_18.scenario("empty_set", data=(2, 0), axes=[1], keepdims=0).cases(
    model("float32", advisory=["ordinary"]),
    model("int32", advisory=["ordinary"]),
    model("float32", runtime=["axes"], advisory=["ordinary"]),
), ids=str)
def test_reducemean_18_empty_set(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_18.scenario("empty_tensors", data=(23, 29), axes=[1]).cases(
    model("float32", data=(0, 3), values=["ordinary"]),
    model("float32", data=(2, 0, 3), without=["axes"], advisory=["ordinary"]),
    model("float32", data=(0, 3), runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_reducemean_18_empty_tensors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_18.scenario("long", data=(2, 4099), axes=[1]).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float16", values=["exact_sums"]),
    model("bfloat16", values=["exact_sums"]),
    model("float32", runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_reducemean_18_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_18.scenario("long_columns", data=(1031, 19), axes=[0]).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float32", runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_reducemean_18_long_columns(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_18.scenario("whole_means", data=[[1, 2, 6], [0, 0, 3], [7, 7, 7], [16777217, 16777216, 16777218]], axes=[1], runtime=["data"]).cases(
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("int32", runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_reducemean_18_whole_means(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_18.scenario("whole_means_of_negatives", data=[[-1, -2, -6], [-9, 0, 3], [7, -7, 0], [-16777217, -16777216, -16777218]], axes=[1], runtime=["data"]).cases(
    model("int64", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_reducemean_18_whole_means_of_negatives(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_18.scenario("large_integers", data=[[4503599627370494, 4503599627370496], [2, 4]], axes=[1], runtime=["data"]).cases(
    model("int64", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("int64", runtime=["axes"], values=["ordinary"]),
), ids=str)
def test_reducemean_18_large_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_18.scenario("beyond_float64", data=[[9007199254740992, 9007199254740994], [2, 4]], axes=[1], runtime=["data"]).cases(
    model("int64", advisory=["ordinary"]),
    model("uint64", advisory=["ordinary"]),
    model("int64", runtime=["axes"], advisory=["ordinary"]),
), ids=str)
def test_reducemean_18_beyond_float64(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REDUCEMEAN_18.scenario("real_sizes", data=(23, 29), axes=[1]).cases(
    model("float32", data=(2, 70001), values=["exact_sums"]),
    model("float32", data=(1031, 67), axes=[0], values=["exact_sums"]),
    model("float32", data=(9, 67, 11, 13), axes=[2, 3], values=["exact_sums"]),
), ids=str)
def test_reducemean_18_real_sizes(backend, case):
    backend.check(case)
