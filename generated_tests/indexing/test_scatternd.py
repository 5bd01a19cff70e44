"""ScatterND: https://onnx.ai/onnx/operators/onnx__ScatterND.html

Generated from specs/indexing/ScatterND.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

SCATTERND_11 = Operator(
    "ScatterND",
    11,
    family="indexing",
    opsets=(11, 12),
    accuracy="copy",
    inputs={"data": "T", "indices": "int64", "updates": "T"},
    outputs={"output": "T"},
    reference="scatter.scatter_nd",
    types=["T"],
)


@pytest.mark.parametrize("case", SCATTERND_11.scenario(data=(5, 6, 19), indices=[[[4, 5], [0, -1], [-5, 0]], [[2, 3], [-1, -6], [3, 2]]], updates=(2, 3, 19), runtime=["indices"]).cases(
    model("float32", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float32", indices=[[[4, 5], [0, -1], [-5, 0]], [[2, 3], [-1, -6], [3, 1]]], values=["ordinary"]),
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
    model("float32", data=(7, 8, 21), updates=(2, 3, 21), symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 6, 17), updates=(2, 3, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", data=(9, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", data=(7, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("float32", constant=["indices"], values=["ordinary", "specials"]),
    model("float32", constant=["updates"], values=["ordinary", "specials"]),
    model("float32", constant=["data", "indices", "updates"], values=["ordinary", "specials"]),
    model("int32", constant=["data", "indices", "updates"], values=["ordinary", "specials"]),
    model("string", constant=["data", "indices", "updates"], values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
), ids=str)
def test_scatternd_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_11.scenario("tuple_lengths", data=(5, 6, 19), indices=[[[4, 5], [0, -1], [-5, 0]], [[2, 3], [-1, -6], [3, 2]]], updates=(2, 3, 19), runtime=["indices"]).cases(
    model("float32", indices=[[3], [-5]], updates=(2, 6, 19), values=["ordinary"]),
    model("float32", indices=[[4, 5, 18], [-5, -6, -19], [1, -1, 7]], updates=(3,), values=["ordinary"]),
    model("float32", indices=[1, -2, 3], updates=(), values=["ordinary"]),
    model("float32", indices=[-2], updates=(6, 19), values=["ordinary"]),
), ids=str)
def test_scatternd_11_tuple_lengths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_11.scenario("every_element", data=(3, 2), indices=[[2], [0], [-2]], updates=(3, 2)).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["indices"], values=["ordinary"]),
    model("float32", indices=[[-2], [0], [2]], runtime=["indices"], values=["ordinary"]),
), ids=str)
def test_scatternd_11_every_element(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_11.scenario("shapes", data=(5, 6, 19), indices=[[[4, 5], [0, -1], [-5, 0]], [[2, 3], [-1, -6], [3, 2]]], updates=(2, 3, 19), runtime=["indices"]).cases(
    model("float32", data=(7,), indices=[[6], [-7], [2]], updates=(3,), values=["ordinary"]),
    model("float32", data=(2, 3, 2, 2, 1, 3), indices=[[[[1, 2, 0, -1]], [[0, -2, 1, 0]]]], updates=(1, 2, 1, 1, 3), values=["ordinary"]),
    model("float32", data=(3, 1031), indices=[[2], [0]], updates=(2, 1031), values=["ordinary"]),
    model("float32", data=(3, 0), indices=[[1]], updates=(1, 0), values=["ordinary"]),
), ids=str)
def test_scatternd_11_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_11.scenario("no_updates", data=(5, 3), indices=(0, 1), updates=(0, 3)).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scatternd_11_no_updates(backend, case):
    backend.check(case)


SCATTERND_13 = Operator(
    "ScatterND",
    13,
    family="indexing",
    opsets=(13, 15),
    accuracy="copy",
    inputs={"data": "T", "indices": "int64", "updates": "T"},
    outputs={"output": "T"},
    reference="scatter.scatter_nd",
    types=["T"],
)


@pytest.mark.parametrize("case", SCATTERND_13.scenario(data=(5, 6, 19), indices=[[[4, 5], [0, -1], [-5, 0]], [[2, 3], [-1, -6], [3, 2]]], updates=(2, 3, 19), runtime=["indices"]).cases(
    model("float32", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float32", indices=[[[4, 5], [0, -1], [-5, 0]], [[2, 3], [-1, -6], [3, 1]]], values=["ordinary"]),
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
    model("float32", data=(7, 8, 21), updates=(2, 3, 21), symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 6, 17), updates=(2, 3, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", data=(9, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", data=(7, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("float32", constant=["indices"], values=["ordinary", "specials"]),
    model("float32", constant=["updates"], values=["ordinary", "specials"]),
    model("float32", constant=["data", "indices", "updates"], values=["ordinary", "specials"]),
    model("int32", constant=["data", "indices", "updates"], values=["ordinary", "specials"]),
    model("string", constant=["data", "indices", "updates"], values=["ordinary"]),
    model("float32", opset=14, values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
), ids=str)
def test_scatternd_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_13.scenario("tuple_lengths", data=(5, 6, 19), indices=[[[4, 5], [0, -1], [-5, 0]], [[2, 3], [-1, -6], [3, 2]]], updates=(2, 3, 19), runtime=["indices"]).cases(
    model("float32", indices=[[3], [-5]], updates=(2, 6, 19), values=["ordinary"]),
    model("float32", indices=[[4, 5, 18], [-5, -6, -19], [1, -1, 7]], updates=(3,), values=["ordinary"]),
    model("float32", indices=[1, -2, 3], updates=(), values=["ordinary"]),
    model("float32", indices=[-2], updates=(6, 19), values=["ordinary"]),
), ids=str)
def test_scatternd_13_tuple_lengths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_13.scenario("every_element", data=(3, 2), indices=[[2], [0], [-2]], updates=(3, 2)).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["indices"], values=["ordinary"]),
    model("float32", indices=[[-2], [0], [2]], runtime=["indices"], values=["ordinary"]),
), ids=str)
def test_scatternd_13_every_element(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_13.scenario("shapes", data=(5, 6, 19), indices=[[[4, 5], [0, -1], [-5, 0]], [[2, 3], [-1, -6], [3, 2]]], updates=(2, 3, 19), runtime=["indices"]).cases(
    model("float32", data=(7,), indices=[[6], [-7], [2]], updates=(3,), values=["ordinary"]),
    model("float32", data=(2, 3, 2, 2, 1, 3), indices=[[[[1, 2, 0, -1]], [[0, -2, 1, 0]]]], updates=(1, 2, 1, 1, 3), values=["ordinary"]),
    model("float32", data=(3, 1031), indices=[[2], [0]], updates=(2, 1031), values=["ordinary"]),
    model("float32", data=(3, 0), indices=[[1]], updates=(1, 0), values=["ordinary"]),
), ids=str)
def test_scatternd_13_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_13.scenario("no_updates", data=(5, 3), indices=(0, 1), updates=(0, 3)).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scatternd_13_no_updates(backend, case):
    backend.check(case)


SCATTERND_16 = Operator(
    "ScatterND",
    16,
    family="indexing",
    opsets=(16, 17),
    accuracy="copy",
    inputs={"data": "T", "indices": "int64", "updates": "T"},
    outputs={"output": "T"},
    reference="scatter.scatter_nd",
    types=["T"],
    attributes={"reduction": "string"},
    defaults={"reduction": "none"},
)


@pytest.mark.parametrize("case", SCATTERND_16.scenario(data=(5, 6, 19), indices=[[[4, 5], [0, -1], [-5, 0]], [[2, 3], [-1, -6], [3, 2]]], updates=(2, 3, 19), runtime=["indices"]).cases(
    model("float32", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float32", indices=[[[4, 5], [0, -1], [-5, 0]], [[2, 3], [-1, -6], [3, 1]]], values=["ordinary"]),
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
    model("float32", data=(7, 8, 21), updates=(2, 3, 21), symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 6, 17), updates=(2, 3, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", data=(9, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", data=(7, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("float32", constant=["indices"], values=["ordinary", "specials"]),
    model("float32", constant=["updates"], values=["ordinary", "specials"]),
    model("float32", constant=["data", "indices", "updates"], values=["ordinary", "specials"]),
    model("int32", constant=["data", "indices", "updates"], values=["ordinary", "specials"]),
    model("string", constant=["data", "indices", "updates"], values=["ordinary"]),
    model("float32", opset=17, values=["ordinary"]),
), ids=str)
def test_scatternd_16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_16.scenario("tuple_lengths", data=(5, 6, 19), indices=[[[4, 5], [0, -1], [-5, 0]], [[2, 3], [-1, -6], [3, 2]]], updates=(2, 3, 19), runtime=["indices"]).cases(
    model("float32", indices=[[3], [-5]], updates=(2, 6, 19), values=["ordinary"]),
    model("float32", indices=[[4, 5, 18], [-5, -6, -19], [1, -1, 7]], updates=(3,), values=["ordinary"]),
    model("float32", indices=[1, -2, 3], updates=(), values=["ordinary"]),
    model("float32", indices=[-2], updates=(6, 19), values=["ordinary"]),
), ids=str)
def test_scatternd_16_tuple_lengths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_16.scenario("every_element", data=(3, 2), indices=[[2], [0], [-2]], updates=(3, 2)).cases(
    model("float32", values=["ordinary"]),
    model("float32", reduction="none", values=["ordinary"]),
    model("float32", runtime=["indices"], values=["ordinary"]),
    model("float32", indices=[[-2], [0], [2]], runtime=["indices"], values=["ordinary"]),
), ids=str)
def test_scatternd_16_every_element(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_16.scenario("shapes", data=(5, 6, 19), indices=[[[4, 5], [0, -1], [-5, 0]], [[2, 3], [-1, -6], [3, 2]]], updates=(2, 3, 19), runtime=["indices"]).cases(
    model("float32", data=(7,), indices=[[6], [-7], [2]], updates=(3,), values=["ordinary"]),
    model("float32", data=(2, 3, 2, 2, 1, 3), indices=[[[[1, 2, 0, -1]], [[0, -2, 1, 0]]]], updates=(1, 2, 1, 1, 3), values=["ordinary"]),
    model("float32", data=(3, 1031), indices=[[2], [0]], updates=(2, 1031), values=["ordinary"]),
    model("float32", data=(3, 0), indices=[[1]], updates=(1, 0), values=["ordinary"]),
), ids=str)
def test_scatternd_16_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_16.scenario("no_updates", data=(5, 3), indices=(0, 1), updates=(0, 3)).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scatternd_16_no_updates(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_16.scenario("add", data=tensor((4, 19), range=(-3, 3)), indices=[[0], [3], [-4], [2], [-1], [0]], updates=tensor((6, 19), range=(-3, 3)), reduction="add", runtime=["indices"], accuracy="dot").cases(
    model("float32", values=["ordinary", "exact_sums", "neighbours", "infinities", "nan"]),
    model("float64", values=["ordinary", "exact_sums", "neighbours", "infinities", "nan"]),
    model("float16", values=["ordinary", "exact_sums", "neighbours", "infinities", "nan"]),
    model("bfloat16", values=["ordinary", "exact_sums", "neighbours", "infinities", "nan"]),
    model("int32", values=["ordinary", "neighbours"]),
    model("int64", values=["ordinary", "neighbours"]),
    model("uint32", values=["ordinary"], advisory=["neighbours"]),
    model("uint64", values=["ordinary", "neighbours"]),
    model("int8", values=["ordinary", "neighbours"]),
    model("uint8", values=["ordinary", "neighbours"]),
    model("int16", values=["ordinary", "neighbours"]),
    model("uint16", values=["ordinary", "neighbours"]),
    model("bool", advisory=["ordinary"]),
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
    model("string", advisory=["ordinary"]),
), ids=str)
def test_scatternd_16_add(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_16.scenario("mul", data=tensor((4, 19), range=(-3, 3)), indices=[[0], [3], [-4], [2], [-1], [0]], updates=tensor((6, 19), range=(-3, 3)), reduction="mul", runtime=["indices"], accuracy="dot").cases(
    model("float32", values=["ordinary", "infinities", "nan"]),
    model("float64", values=["ordinary", "infinities", "nan"]),
    model("float16", values=["ordinary", "infinities", "nan"]),
    model("int64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("bool", advisory=["ordinary"]),
), ids=str)
def test_scatternd_16_mul(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_16.scenario("constant_data", data=[1, -2, 3, 0.5], indices=[[0], [2], [-4]], updates=(3,), reduction="add", runtime=["indices"], accuracy="dot").cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float32", runtime=["data"], values=["ordinary"]),
    model("float32", data=[1, -2, 3, 0.25], runtime=["data"], values=["ordinary"]),
), ids=str)
def test_scatternd_16_constant_data(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_16.scenario("many_updates", data=(2, 3), indices=tensor((1031, 2), range=(-2, 1), values=["ordinary"]), updates=(1031,), reduction="add", accuracy="dot").cases(
    model("float32", values=["ordinary", "exact_sums"]),
), ids=str)
def test_scatternd_16_many_updates(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_16.scenario("complex_product", data=tensor((4, 19), range=(-3, 3)), indices=[[0], [3], [-4], [2], [-1], [0]], updates=tensor((6, 19), range=(-3, 3)), reduction="mul", runtime=["indices"], accuracy="dot").cases(
    model("complex64", values=["ordinary", "simple"]),
    model("complex128", values=["ordinary", "simple"]),
), ids=str)
def test_scatternd_16_complex_product(backend, case):
    backend.check(case)


SCATTERND_18 = Operator(
    "ScatterND",
    18,
    family="indexing",
    opsets=(18, 28),
    accuracy="copy",
    inputs={"data": "T", "indices": "int64", "updates": "T"},
    outputs={"output": "T"},
    reference="scatter.scatter_nd",
    types=["T"],
    attributes={"reduction": "string"},
    defaults={"reduction": "none"},
)


@pytest.mark.parametrize("case", SCATTERND_18.scenario(data=(5, 6, 19), indices=[[[4, 5], [0, -1], [-5, 0]], [[2, 3], [-1, -6], [3, 2]]], updates=(2, 3, 19), runtime=["indices"]).cases(
    model("float32", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float32", indices=[[[4, 5], [0, -1], [-5, 0]], [[2, 3], [-1, -6], [3, 1]]], values=["ordinary"]),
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
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", data=(7, 8, 21), updates=(2, 3, 21), symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 6, 17), updates=(2, 3, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", data=(9, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", data=(7, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], runs=2, values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("float32", constant=["indices"], values=["ordinary", "specials"]),
    model("float32", constant=["updates"], values=["ordinary", "specials"]),
    model("float32", constant=["data", "indices", "updates"], values=["ordinary", "specials"]),
    model("int32", constant=["data", "indices", "updates"], values=["ordinary", "specials"]),
    model("string", constant=["data", "indices", "updates"], values=["ordinary"]),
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
    model("float16", constant=["updates"], values=["ordinary"]),
    model("float32", constant=["indices", "updates"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["indices", "updates"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["indices", "updates"], spelling="typed_fields", values=["ordinary"]),
    model("int32", constant=["indices", "updates"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["indices", "updates"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["indices", "updates"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", values=["invalid"], last_element={"indices": 6}, broken_rule="an index lies in [-s, s-1]", error_clause="An out-of-bounds index is an error.", output_ranks={"output": 3}),
    model("float32", values=["invalid"], last_element={"indices": -7}, broken_rule="an index lies in [-s, s-1]", error_clause="An out-of-bounds index is an error.", output_ranks={"output": 3}),
    model("float32", values=["invalid"], last_element={"indices": 1099511627776}, broken_rule="an index lies in [-s, s-1]", error_clause="An out-of-bounds index is an error.", output_ranks={"output": 3}),
    model("float32", indices=[[[4, 5], [0, -1], [-5, 0]]], values=["invalid"], broken_rule="there is one update for each element that the indices address", output_ranks={"output": 3}),
    model("float32", reduction="no_such_value", values=["invalid"], broken_rule="the reduction is one that the text lists", output_ranks={"output": 3}),
    model("float32", data=(), values=["invalid"], broken_rule="r >= 1, q >= 1 and k <= r", output_ranks={"output": 3}),
), ids=str)
def test_scatternd_18(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_18.scenario("tuple_lengths", data=(5, 6, 19), indices=[[[4, 5], [0, -1], [-5, 0]], [[2, 3], [-1, -6], [3, 2]]], updates=(2, 3, 19), runtime=["indices"]).cases(
    model("float32", indices=[[3], [-5]], updates=(2, 6, 19), values=["ordinary"]),
    model("float32", indices=[[4, 5, 18], [-5, -6, -19], [1, -1, 7]], updates=(3,), values=["ordinary"]),
    model("float32", indices=[1, -2, 3], updates=(), values=["ordinary"]),
    model("float32", indices=[-2], updates=(6, 19), values=["ordinary"]),
), ids=str)
def test_scatternd_18_tuple_lengths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_18.scenario("every_element", data=(3, 2), indices=[[2], [0], [-2]], updates=(3, 2)).cases(
    model("float32", values=["ordinary"]),
    model("float32", reduction="none", values=["ordinary"]),
    model("float32", runtime=["indices"], values=["ordinary"]),
    model("float32", indices=[[-2], [0], [2]], runtime=["indices"], values=["ordinary"]),
), ids=str)
def test_scatternd_18_every_element(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_18.scenario("shapes", data=(5, 6, 19), indices=[[[4, 5], [0, -1], [-5, 0]], [[2, 3], [-1, -6], [3, 2]]], updates=(2, 3, 19), runtime=["indices"]).cases(
    model("float32", data=(7,), indices=[[6], [-7], [2]], updates=(3,), values=["ordinary"]),
    model("float32", data=(2, 3, 2, 2, 1, 3), indices=[[[[1, 2, 0, -1]], [[0, -2, 1, 0]]]], updates=(1, 2, 1, 1, 3), values=["ordinary"]),
    model("float32", data=(3, 1031), indices=[[2], [0]], updates=(2, 1031), values=["ordinary"]),
    model("float32", data=(3, 0), indices=[[1]], updates=(1, 0), values=["ordinary"]),
), ids=str)
def test_scatternd_18_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_18.scenario("no_updates", data=(5, 3), indices=(0, 1), updates=(0, 3)).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scatternd_18_no_updates(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_18.scenario("add", data=tensor((4, 19), range=(-3, 3)), indices=[[0], [3], [-4], [2], [-1], [0]], updates=tensor((6, 19), range=(-3, 3)), reduction="add", runtime=["indices"], accuracy="dot").cases(
    model("float32", values=["ordinary", "exact_sums", "neighbours", "infinities", "nan"]),
    model("float64", values=["ordinary", "exact_sums", "neighbours", "infinities", "nan"]),
    model("float16", values=["ordinary", "exact_sums", "neighbours", "infinities", "nan"]),
    model("bfloat16", values=["ordinary", "exact_sums", "neighbours", "infinities", "nan"]),
    model("int32", values=["ordinary", "neighbours"]),
    model("int64", values=["ordinary", "neighbours"]),
    model("uint32", values=["ordinary"], advisory=["neighbours"]),
    model("uint64", values=["ordinary", "neighbours"]),
    model("int8", values=["ordinary", "neighbours"]),
    model("uint8", values=["ordinary", "neighbours"]),
    model("int16", values=["ordinary", "neighbours"]),
    model("uint16", values=["ordinary", "neighbours"]),
    model("bool", advisory=["ordinary"]),
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
    model("string", advisory=["ordinary"]),
    model("float32", without=["reduction"], values=["invalid"], broken_rule="without a reduction, no two updates address one element", output_ranks={"output": 2}),
), ids=str)
def test_scatternd_18_add(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_18.scenario("mul", data=tensor((4, 19), range=(-3, 3)), indices=[[0], [3], [-4], [2], [-1], [0]], updates=tensor((6, 19), range=(-3, 3)), reduction="mul", runtime=["indices"], accuracy="dot").cases(
    model("float32", values=["ordinary", "infinities", "nan"]),
    model("float64", values=["ordinary", "infinities", "nan"]),
    model("float16", values=["ordinary", "infinities", "nan"]),
    model("int64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("bool", advisory=["ordinary"]),
), ids=str)
def test_scatternd_18_mul(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_18.scenario("max", data=tensor((4, 19), range=(-3, 3)), indices=[[0], [3], [-4], [2], [-1], [0]], updates=tensor((6, 19), range=(-3, 3)), reduction="max", runtime=["indices"], accuracy="selection").cases(
    model("float32", values=["ordinary", "neighbours", "extremes", "infinities"], advisory=["nan"]),
    model("float64", values=["ordinary", "neighbours", "extremes", "infinities"], advisory=["nan"]),
    model("float16", values=["ordinary", "neighbours", "extremes", "infinities"], advisory=["nan"]),
    model("bfloat16", values=["ordinary", "neighbours", "extremes", "infinities"], advisory=["nan"]),
    model("int64", values=["ordinary", "neighbours", "extremes"]),
    model("uint8", values=["ordinary", "neighbours", "extremes"]),
    model("bool", advisory=["ordinary"]),
), ids=str)
def test_scatternd_18_max(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_18.scenario("min", data=tensor((4, 19), range=(-3, 3)), indices=[[0], [3], [-4], [2], [-1], [0]], updates=tensor((6, 19), range=(-3, 3)), reduction="min", runtime=["indices"], accuracy="selection").cases(
    model("float32", values=["ordinary", "neighbours", "extremes", "infinities"], advisory=["nan"]),
    model("float16", values=["ordinary", "neighbours", "extremes", "infinities"], advisory=["nan"]),
    model("bfloat16", values=["ordinary", "neighbours", "extremes", "infinities"], advisory=["nan"]),
    model("int32", values=["ordinary", "neighbours", "extremes"]),
    model("uint64", values=["ordinary", "neighbours", "extremes"]),
    model("int8", values=["ordinary", "neighbours", "extremes"]),
), ids=str)
def test_scatternd_18_min(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_18.scenario("constant_data", data=[1, -2, 3, 0.5], indices=[[0], [2], [-4]], updates=(3,), reduction="add", runtime=["indices"], accuracy="dot").cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float32", runtime=["data"], values=["ordinary"]),
    model("float32", data=[1, -2, 3, 0.25], runtime=["data"], values=["ordinary"]),
), ids=str)
def test_scatternd_18_constant_data(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_18.scenario("many_updates", data=(2, 3), indices=tensor((1031, 2), range=(-2, 1), values=["ordinary"]), updates=(1031,), reduction="add", accuracy="dot").cases(
    model("float32", values=["ordinary", "exact_sums"]),
), ids=str)
def test_scatternd_18_many_updates(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_18.scenario("complex_product", data=tensor((4, 19), range=(-3, 3)), indices=[[0], [3], [-4], [2], [-1], [0]], updates=tensor((6, 19), range=(-3, 3)), reduction="mul", runtime=["indices"], accuracy="dot").cases(
    model("complex64", values=["ordinary", "simple"]),
    model("complex128", values=["ordinary", "simple"]),
), ids=str)
def test_scatternd_18_complex_product(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_18.scenario("unordered_types", data=tensor((4, 19), range=(-3, 3)), indices=[[0], [3], [-4], [2], [-1], [0]], updates=tensor((6, 19), range=(-3, 3)), runtime=["indices"], accuracy="selection").cases(
    model("complex64", reduction="max", advisory=["ordinary"]),
    model("complex64", reduction="min", advisory=["ordinary"]),
    model("string", reduction="max", advisory=["ordinary"]),
    model("string", reduction="min", advisory=["ordinary"]),
), ids=str)
def test_scatternd_18_unordered_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_18.scenario("strings", data=(3, 5), indices=[[2, 4], [0, -1], [-2, 0]], updates=(3,), runtime=["indices"]).cases(
    model("string", values=["specials"]),
), ids=str)
def test_scatternd_18_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_18.scenario("real_sizes", data=(9, 67, 1031), indices=[[8, 66], [0, 64], [-1, 0], [4, -2]], updates=(4, 1031), runtime=["indices"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scatternd_18_real_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_18.scenario("contended", data=tensor((4, 259), multiple_of=1.0), indices=tensor((2003, 1), range=(0, 3)), updates=tensor((2003, 259), range=(1, 3), multiple_of=1.0), reduction="add", accuracy="dot").cases(
    model("float32", runs=64, values=["ordinary"]),
), ids=str)
def test_scatternd_18_contended(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_18.scenario("contended_product", data=(4, 8), indices=tensor((40009, 1), range=(0, 3)), updates=tensor((40009, 8), range=(1, 1.001)), reduction="mul", accuracy="dot").cases(
    model("float32", runs=8, values=["ordinary"]),
), ids=str)
def test_scatternd_18_contended_product(backend, case):
    backend.check(case)


SCATTERND_29 = Operator(
    "ScatterND",
    29,
    family="indexing",
    opsets=(29, 29),
    accuracy="copy",
    inputs={"data": "T", "indices": "Tind", "updates": "T"},
    outputs={"output": "T"},
    reference="scatter.scatter_nd",
    types=["T", "Tind"],
    attributes={"reduction": "string"},
    defaults={"reduction": "none"},
)


@pytest.mark.parametrize("case", SCATTERND_29.scenario(data=(5, 6, 19), indices=[[[4, 5], [0, -1], [-5, 0]], [[2, 3], [-1, -6], [3, 2]]], updates=(2, 3, 19), runtime=["indices"]).cases(
    model("float32", "int64", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float32", "int64", indices=[[[4, 5], [0, -1], [-5, 0]], [[2, 3], [-1, -6], [3, 1]]], values=["ordinary"]),
    model("float64", "int64", values=["ordinary", "specials", "subnormals"]),
    model("float16", "int64", values=["ordinary", "specials", "subnormals"]),
    model("bfloat16", "int64", values=["ordinary", "specials", "subnormals"]),
    model("int32", "int64", values=["ordinary", "specials"]),
    model("int64", "int64", values=["ordinary", "specials"]),
    model("uint32", "int64", values=["ordinary", "specials"]),
    model("uint64", "int64", values=["ordinary", "specials"]),
    model("int8", "int64", values=["ordinary", "specials"]),
    model("uint8", "int64", values=["ordinary", "specials"]),
    model("int16", "int64", values=["ordinary", "specials"]),
    model("uint16", "int64", values=["ordinary", "specials"]),
    model("bool", "int64", values=["ordinary"]),
    model("complex64", "int64", values=["ordinary", "specials"]),
    model("complex128", "int64", values=["ordinary", "specials"]),
    model("string", "int64", values=["ordinary", "specials"]),
    model("float32", "int32", values=["ordinary", "specials", "subnormals"]),
    model("float32", "int64", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "int64", data=(7, 8, 21), updates=(2, 3, 21), symbolic="all", values=["ordinary"]),
    model("float32", "int64", data=(5, 6, 17), updates=(2, 3, 17), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", "int64", data=(9, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", data=(7, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", constant=["data"], values=["ordinary", "specials"]),
    model("float32", "int64", constant=["indices"], values=["ordinary", "specials"]),
    model("float32", "int64", constant=["updates"], values=["ordinary", "specials"]),
    model("float32", "int64", constant=["data", "indices", "updates"], values=["ordinary", "specials"]),
    model("int32", "int64", constant=["data", "indices", "updates"], values=["ordinary", "specials"]),
    model("string", "int64", constant=["data", "indices", "updates"], values=["ordinary"]),
), ids=str)
def test_scatternd_29(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_29.scenario("tuple_lengths", data=(5, 6, 19), indices=[[[4, 5], [0, -1], [-5, 0]], [[2, 3], [-1, -6], [3, 2]]], updates=(2, 3, 19), runtime=["indices"]).cases(
    model("float32", "int64", indices=[[3], [-5]], updates=(2, 6, 19), values=["ordinary"]),
    model("float32", "int64", indices=[[4, 5, 18], [-5, -6, -19], [1, -1, 7]], updates=(3,), values=["ordinary"]),
    model("float32", "int64", indices=[1, -2, 3], updates=(), values=["ordinary"]),
    model("float32", "int64", indices=[-2], updates=(6, 19), values=["ordinary"]),
), ids=str)
def test_scatternd_29_tuple_lengths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_29.scenario("every_element", data=(3, 2), indices=[[2], [0], [-2]], updates=(3, 2)).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
    model("float32", "int64", runtime=["indices"], values=["ordinary"]),
    model("float32", "int64", indices=[[-2], [0], [2]], runtime=["indices"], values=["ordinary"]),
), ids=str)
def test_scatternd_29_every_element(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_29.scenario("shapes", data=(5, 6, 19), indices=[[[4, 5], [0, -1], [-5, 0]], [[2, 3], [-1, -6], [3, 2]]], updates=(2, 3, 19), runtime=["indices"]).cases(
    model("float32", "int64", data=(7,), indices=[[6], [-7], [2]], updates=(3,), values=["ordinary"]),
    model("float32", "int64", data=(2, 3, 2, 2, 1, 3), indices=[[[[1, 2, 0, -1]], [[0, -2, 1, 0]]]], updates=(1, 2, 1, 1, 3), values=["ordinary"]),
    model("float32", "int64", data=(3, 1031), indices=[[2], [0]], updates=(2, 1031), values=["ordinary"]),
    model("float32", "int64", data=(3, 0), indices=[[1]], updates=(1, 0), values=["ordinary"]),
), ids=str)
def test_scatternd_29_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_29.scenario("no_updates", data=(5, 3), indices=(0, 1), updates=(0, 3)).cases(
    model("float32", "int64", values=["ordinary"]),
), ids=str)
def test_scatternd_29_no_updates(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_29.scenario("empty_tuples", data=(2, 3), indices=(1, 0), updates=(1, 2, 3), accuracy="dot").cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", indices=(4, 0), updates=(4, 2, 3), reduction="add", values=["ordinary"]),
    model("float32", "int64", indices=(4, 0), updates=(4, 2, 3), reduction="mean", values=["ordinary"]),
), ids=str)
def test_scatternd_29_empty_tuples(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_29.scenario("add", data=tensor((4, 19), range=(-3, 3)), indices=[[0], [3], [-4], [2], [-1], [0]], updates=tensor((6, 19), range=(-3, 3)), reduction="add", runtime=["indices"], accuracy="dot").cases(
    model("float32", "int64", values=["ordinary", "exact_sums", "neighbours", "infinities", "nan"]),
    model("float64", "int64", values=["ordinary", "exact_sums", "neighbours", "infinities", "nan"]),
    model("float16", "int64", values=["ordinary", "exact_sums", "neighbours", "infinities", "nan"]),
    model("bfloat16", "int64", values=["ordinary", "exact_sums", "neighbours", "infinities", "nan"]),
    model("int32", "int64", values=["ordinary", "neighbours"]),
    model("int64", "int64", values=["ordinary", "neighbours"]),
    model("uint32", "int64", values=["ordinary"], advisory=["neighbours"]),
    model("uint64", "int64", values=["ordinary", "neighbours"]),
    model("int8", "int64", values=["ordinary", "neighbours"]),
    model("uint8", "int64", values=["ordinary", "neighbours"]),
    model("int16", "int64", values=["ordinary", "neighbours"]),
    model("uint16", "int64", values=["ordinary", "neighbours"]),
    model("bool", "int64", advisory=["ordinary"]),
    model("complex64", "int64", values=["ordinary"]),
    model("complex128", "int64", values=["ordinary"]),
    model("string", "int64", advisory=["ordinary"]),
), ids=str)
def test_scatternd_29_add(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_29.scenario("mul", data=tensor((4, 19), range=(-3, 3)), indices=[[0], [3], [-4], [2], [-1], [0]], updates=tensor((6, 19), range=(-3, 3)), reduction="mul", runtime=["indices"], accuracy="dot").cases(
    model("float32", "int64", values=["ordinary", "infinities", "nan"]),
    model("float64", "int64", values=["ordinary", "infinities", "nan"]),
    model("float16", "int64", values=["ordinary", "infinities", "nan"]),
    model("int64", "int64", values=["ordinary"]),
    model("int8", "int64", values=["ordinary"]),
    model("bool", "int64", advisory=["ordinary"]),
), ids=str)
def test_scatternd_29_mul(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_29.scenario("max", data=tensor((4, 19), range=(-3, 3)), indices=[[0], [3], [-4], [2], [-1], [0]], updates=tensor((6, 19), range=(-3, 3)), reduction="max", runtime=["indices"], accuracy="selection").cases(
    model("float32", "int64", values=["ordinary", "neighbours", "extremes", "infinities"], advisory=["nan"]),
    model("float64", "int64", values=["ordinary", "neighbours", "extremes", "infinities"], advisory=["nan"]),
    model("float16", "int64", values=["ordinary", "neighbours", "extremes", "infinities"], advisory=["nan"]),
    model("bfloat16", "int64", values=["ordinary", "neighbours", "extremes", "infinities"], advisory=["nan"]),
    model("int64", "int64", values=["ordinary", "neighbours", "extremes"]),
    model("uint8", "int64", values=["ordinary", "neighbours", "extremes"]),
    model("bool", "int64", advisory=["ordinary"]),
), ids=str)
def test_scatternd_29_max(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_29.scenario("min", data=tensor((4, 19), range=(-3, 3)), indices=[[0], [3], [-4], [2], [-1], [0]], updates=tensor((6, 19), range=(-3, 3)), reduction="min", runtime=["indices"], accuracy="selection").cases(
    model("float32", "int64", values=["ordinary", "neighbours", "extremes", "infinities"], advisory=["nan"]),
    model("float16", "int64", values=["ordinary", "neighbours", "extremes", "infinities"], advisory=["nan"]),
    model("bfloat16", "int64", values=["ordinary", "neighbours", "extremes", "infinities"], advisory=["nan"]),
    model("int32", "int64", values=["ordinary", "neighbours", "extremes"]),
    model("uint64", "int64", values=["ordinary", "neighbours", "extremes"]),
    model("int8", "int64", values=["ordinary", "neighbours", "extremes"]),
), ids=str)
def test_scatternd_29_min(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_29.scenario("mean", data=tensor((4, 19), range=(-3, 3)), indices=[[0], [3], [-4], [2], [-1], [0]], updates=tensor((6, 19), range=(-3, 3)), reduction="mean", runtime=["indices"], accuracy="dot").cases(
    model("float32", "int64", values=["ordinary", "exact_sums", "neighbours", "infinities", "nan"], advisory=["extremes"]),
    model("float64", "int64", values=["ordinary", "exact_sums", "neighbours", "extremes.defined", "infinities", "nan"], advisory=["extremes"]),
    model("float16", "int64", values=["ordinary", "exact_sums", "neighbours", "infinities", "nan"], advisory=["extremes"]),
    model("bfloat16", "int64", values=["ordinary", "exact_sums", "neighbours", "infinities", "nan"], advisory=["extremes"]),
    model("int32", "int64", values=["ordinary", "neighbours"], advisory=["extremes"]),
    model("int64", "int64", values=["ordinary", "neighbours"], advisory=["extremes"]),
    model("uint32", "int64", values=["ordinary"], advisory=["neighbours", "extremes"]),
    model("uint64", "int64", values=["ordinary", "neighbours"], advisory=["extremes"]),
    model("int8", "int64", values=["ordinary", "neighbours"], advisory=["extremes"]),
    model("uint8", "int64", values=["ordinary", "neighbours"], advisory=["extremes"]),
    model("int16", "int64", values=["ordinary", "neighbours"], advisory=["extremes"]),
    model("uint16", "int64", values=["ordinary", "neighbours"], advisory=["extremes"]),
    model("float32", "int32", values=["ordinary", "exact_sums", "neighbours", "infinities", "nan"], advisory=["extremes"]),
), ids=str)
def test_scatternd_29_mean(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_29.scenario("constant_data", data=[1, -2, 3, 0.5], indices=[[0], [2], [-4]], updates=(3,), reduction="add", runtime=["indices"], accuracy="dot").cases(
    model("float32", "int64", values=["ordinary", "exact_sums"]),
    model("float32", "int64", runtime=["data"], values=["ordinary"]),
    model("float32", "int64", data=[1, -2, 3, 0.25], runtime=["data"], values=["ordinary"]),
), ids=str)
def test_scatternd_29_constant_data(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_29.scenario("many_updates", data=(2, 3), indices=tensor((1031, 2), range=(-2, 1), values=["ordinary"]), updates=(1031,), reduction="add", accuracy="dot").cases(
    model("float32", "int64", values=["ordinary", "exact_sums"]),
), ids=str)
def test_scatternd_29_many_updates(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_29.scenario("mean_of_many", data=(2, 3), indices=tensor((2053, 2), range=(-2, 1), values=["ordinary"]), updates=(2053,), reduction="mean", accuracy="dot").cases(
    model("float32", "int64", values=["ordinary", "exact_sums"]),
    model("int32", "int64", values=["ordinary"]),
), ids=str)
def test_scatternd_29_mean_of_many(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_29.scenario("complex_product", data=tensor((4, 19), range=(-3, 3)), indices=[[0], [3], [-4], [2], [-1], [0]], updates=tensor((6, 19), range=(-3, 3)), reduction="mul", runtime=["indices"], accuracy="dot").cases(
    model("complex64", "int64", values=["ordinary", "simple"]),
    model("complex128", "int64", values=["ordinary", "simple"]),
), ids=str)
def test_scatternd_29_complex_product(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERND_29.scenario("strings", data=(3, 5), indices=[[2, 4], [0, -1], [-2, 0]], updates=(3,), runtime=["indices"]).cases(
    model("string", "int64", values=["specials"]),
), ids=str)
def test_scatternd_29_strings(backend, case):
    backend.check(case)
