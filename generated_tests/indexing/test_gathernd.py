"""GatherND: https://onnx.ai/onnx/operators/onnx__GatherND.html

Generated from specs/indexing/GatherND.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

GATHERND_11 = Operator(
    "GatherND",
    11,
    family="indexing",
    opsets=(11, 11),
    accuracy="copy",
    inputs={"data": "T", "indices": "int64"},
    outputs={"output": "T"},
    reference="indexing.gather_nd",
    types=["T"],
)


@pytest.mark.parametrize("case", GATHERND_11.scenario(data=(5, 6, 19), indices=tensor((3, 4, 2), range=(-5, 4), values=["ordinary"])).cases(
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
    model("float32", data=(7, 8, 21), indices=(5, 6, 2), symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 6, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", data=(9, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", data=(7, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("float32", constant=["indices"], values=["ordinary", "specials"]),
    model("float32", constant=["data", "indices"], values=["ordinary", "specials"]),
    model("int32", constant=["data", "indices"], values=["ordinary", "specials"]),
    model("string", constant=["data", "indices"], values=["ordinary"]),
    model("float32", values=["invalid"], last_element={"indices": 6}, broken_rule="an index lies in [-s, s-1]", error_clause="It is an error if any of the index values are out of bounds.", output_ranks={"output": 3}),
    model("float32", indices=(3, 4, 5), symbolic="all", values=["invalid"], broken_rule="a tuple has at most r - b components", error_clause="=> error condition", output_ranks={"output": 3}),
), ids=str)
def test_gathernd_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHERND_11.scenario("tuple_lengths", data=(5, 6, 19), indices=tensor((3, 4, 2), range=(-5, 4))).cases(
    model("float32", values=["ordinary"]),
    model("float32", indices=(7, 1), values=["ordinary"]),
    model("float32", indices=(37, 3), values=["ordinary"]),
    model("float32", indices=(3,), values=["ordinary"]),
    model("float32", indices=(1,), values=["ordinary"]),
), ids=str)
def test_gathernd_11_tuple_lengths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHERND_11.scenario("shapes", data=(5, 6, 19), indices=tensor((3, 4, 2), range=(-2, 1))).cases(
    model("float32", data=(2,), indices=(9, 1), values=["ordinary"]),
    model("float32", data=(2, 3, 2, 2, 1, 3), indices=(2, 1, 3, 4), values=["ordinary"]),
    model("float32", data=(2, 1031), indices=(3, 1), values=["ordinary"]),
    model("float32", data=(2, 3), indices=(0, 1), values=["ordinary"]),
    model("float32", data=(2, 0), indices=(3, 1), values=["ordinary"]),
), ids=str)
def test_gathernd_11_shapes(backend, case):
    backend.check(case)


GATHERND_12 = Operator(
    "GatherND",
    12,
    family="indexing",
    opsets=(12, 12),
    accuracy="copy",
    inputs={"data": "T", "indices": "int64"},
    outputs={"output": "T"},
    reference="indexing.gather_nd",
    types=["T"],
    attributes={"batch_dims": "int"},
    defaults={"batch_dims": 0},
)


@pytest.mark.parametrize("case", GATHERND_12.scenario(data=(5, 6, 19), indices=tensor((3, 4, 2), range=(-5, 4), values=["ordinary"])).cases(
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
    model("float32", data=(7, 8, 21), indices=(5, 6, 2), symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 6, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", data=(9, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", data=(7, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("float32", constant=["indices"], values=["ordinary", "specials"]),
    model("float32", constant=["data", "indices"], values=["ordinary", "specials"]),
    model("int32", constant=["data", "indices"], values=["ordinary", "specials"]),
    model("string", constant=["data", "indices"], values=["ordinary"]),
    model("float32", values=["invalid"], last_element={"indices": 6}, broken_rule="an index lies in [-s, s-1]", error_clause="It is an error if any of the index values are out of bounds.", output_ranks={"output": 3}),
    model("float32", indices=(3, 4, 5), symbolic="all", values=["invalid"], broken_rule="a tuple has at most r - b components", error_clause="=> error condition", output_ranks={"output": 3}),
), ids=str)
def test_gathernd_12(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHERND_12.scenario("tuple_lengths", data=(5, 6, 19), indices=tensor((3, 4, 2), range=(-5, 4))).cases(
    model("float32", values=["ordinary"]),
    model("float32", indices=(7, 1), values=["ordinary"]),
    model("float32", indices=(37, 3), values=["ordinary"]),
    model("float32", indices=(3,), values=["ordinary"]),
    model("float32", indices=(1,), values=["ordinary"]),
), ids=str)
def test_gathernd_12_tuple_lengths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHERND_12.scenario("batches", data=(2, 3, 5, 4), indices=tensor((3, 4, 2), range=(-3, 2))).cases(
    model("float32", batch_dims=0, data=(3, 3, 5, 4), indices=(3, 1), values=["ordinary"]),
    model("float32", batch_dims=1, indices=(2, 1), values=["ordinary"]),
    model("float32", batch_dims=1, indices=(2, 4, 3, 2), values=["ordinary"]),
    model("float32", batch_dims=1, indices=(2, 7, 3), values=["ordinary"]),
    model("float32", batch_dims=2, indices=(2, 3, 2), values=["ordinary"]),
    model("float32", batch_dims=2, indices=(2, 3, 6, 1), values=["ordinary"]),
    model("float32", batch_dims=3, indices=(2, 3, 5, 1), values=["ordinary"]),
), ids=str)
def test_gathernd_12_batches(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHERND_12.scenario("limits", data=(2, 3, 7), indices=[[[-3, -7], [2, 6], [-1, 0]], [[0, -1], [-1, -1], [-1, -1]]], batch_dims=1).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["indices"], values=["ordinary"]),
    model("float32", indices=[[[-3, -7], [2, 6], [-1, 0]], [[0, -1], [-1, -1], [-1, 0]]], runtime=["indices"], values=["ordinary"]),
), ids=str)
def test_gathernd_12_limits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHERND_12.scenario("shapes", data=(5, 6, 19), indices=tensor((3, 4, 2), range=(-2, 1))).cases(
    model("float32", data=(2,), indices=(9, 1), values=["ordinary"]),
    model("float32", data=(2, 3, 2, 2, 1, 3), indices=(2, 1, 3, 4), values=["ordinary"]),
    model("float32", data=(2, 1031), indices=(3, 1), values=["ordinary"]),
    model("float32", data=(2, 3), indices=(0, 1), values=["ordinary"]),
    model("float32", data=(2, 0), indices=(3, 1), values=["ordinary"]),
), ids=str)
def test_gathernd_12_shapes(backend, case):
    backend.check(case)


GATHERND_13 = Operator(
    "GatherND",
    13,
    family="indexing",
    opsets=(13, 28),
    accuracy="copy",
    inputs={"data": "T", "indices": "int64"},
    outputs={"output": "T"},
    reference="indexing.gather_nd",
    types=["T"],
    attributes={"batch_dims": "int"},
    defaults={"batch_dims": 0},
)


@pytest.mark.parametrize("case", GATHERND_13.scenario(data=(5, 6, 19), indices=tensor((3, 4, 2), range=(-5, 4), values=["ordinary"])).cases(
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
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", data=(7, 8, 21), indices=(5, 6, 2), symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 6, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", data=(9, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", data=(7, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], runs=2, values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("float32", constant=["indices"], values=["ordinary", "specials"]),
    model("float32", constant=["data", "indices"], values=["ordinary", "specials"]),
    model("int32", constant=["data", "indices"], values=["ordinary", "specials"]),
    model("string", constant=["data", "indices"], values=["ordinary"]),
    model("float32", opset=14, values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
    model("float32", opset=16, values=["ordinary"]),
    model("float32", opset=17, values=["ordinary"]),
    model("float32", opset=18, values=["ordinary"]),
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
    model("float16", constant=["indices"], values=["ordinary"]),
    model("float32", constant=["indices"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["indices"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["indices"], spelling="typed_fields", values=["ordinary"]),
    model("int32", constant=["indices"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["indices"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["indices"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", values=["invalid"], last_element={"indices": 6}, broken_rule="an index lies in [-s, s-1]", error_clause="It is an error if any of the index values are out of bounds.", output_ranks={"output": 3}),
    model("float32", values=["invalid"], last_element={"indices": -7}, broken_rule="an index lies in [-s, s-1]", error_clause="It is an error if any of the index values are out of bounds.", output_ranks={"output": 3}),
    model("float32", values=["invalid"], last_element={"indices": 1099511627776}, broken_rule="an index lies in [-s, s-1]", error_clause="It is an error if any of the index values are out of bounds.", output_ranks={"output": 3}),
    model("float32", indices=(3, 4, 5), symbolic="all", values=["invalid"], broken_rule="a tuple has at most r - b components", output_ranks={"output": 3}),
    model("float32", indices=(), values=["invalid"], broken_rule="0 <= batch_dims < min(q, r)", output_ranks={"output": 3}),
    model("float32", indices=(3, 4, 0), symbolic="all", values=["invalid"], broken_rule="a tuple has a component", output_ranks={"output": 3}),
    model("float32", batch_dims=1, values=["invalid"], broken_rule="the batch dimensions are equal", output_ranks={"output": 3}),
), ids=str)
def test_gathernd_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHERND_13.scenario("tuple_lengths", data=(5, 6, 19), indices=tensor((3, 4, 2), range=(-5, 4))).cases(
    model("float32", values=["ordinary"]),
    model("float32", indices=(7, 1), values=["ordinary"]),
    model("float32", indices=(37, 3), values=["ordinary"]),
    model("float32", indices=(3,), values=["ordinary"]),
    model("float32", indices=(1,), values=["ordinary"]),
), ids=str)
def test_gathernd_13_tuple_lengths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHERND_13.scenario("batches", data=(2, 3, 5, 4), indices=tensor((3, 4, 2), range=(-3, 2))).cases(
    model("float32", batch_dims=0, data=(3, 3, 5, 4), indices=(3, 1), values=["ordinary"]),
    model("float32", batch_dims=1, indices=(2, 1), values=["ordinary"]),
    model("float32", batch_dims=1, indices=(2, 4, 3, 2), values=["ordinary"]),
    model("float32", batch_dims=1, indices=(2, 7, 3), values=["ordinary"]),
    model("float32", batch_dims=2, indices=(2, 3, 2), values=["ordinary"]),
    model("float32", batch_dims=2, indices=(2, 3, 6, 1), values=["ordinary"]),
    model("float32", batch_dims=3, indices=(2, 3, 5, 1), values=["ordinary"]),
), ids=str)
def test_gathernd_13_batches(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHERND_13.scenario("limits", data=(2, 3, 7), indices=[[[-3, -7], [2, 6], [-1, 0]], [[0, -1], [-1, -1], [-1, -1]]], batch_dims=1).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["indices"], values=["ordinary"]),
    model("float32", indices=[[[-3, -7], [2, 6], [-1, 0]], [[0, -1], [-1, -1], [-1, 0]]], runtime=["indices"], values=["ordinary"]),
), ids=str)
def test_gathernd_13_limits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHERND_13.scenario("shapes", data=(5, 6, 19), indices=tensor((3, 4, 2), range=(-2, 1))).cases(
    model("float32", data=(2,), indices=(9, 1), values=["ordinary"]),
    model("float32", data=(2, 3, 2, 2, 1, 3), indices=(2, 1, 3, 4), values=["ordinary"]),
    model("float32", data=(2, 1031), indices=(3, 1), values=["ordinary"]),
    model("float32", data=(2, 3), indices=(0, 1), values=["ordinary"]),
    model("float32", data=(2, 0), indices=(3, 1), values=["ordinary"]),
), ids=str)
def test_gathernd_13_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHERND_13.scenario("strings", data=tensor((5, 5, 2), values=["specials"]), indices=tensor((3, 4, 2), range=(-2, 1), values=["ordinary"])).cases(
    model("complex128", indices=(7, 3), values=["specials", "ordinary"]),
    model("complex128", indices=(5, 3, 1), batch_dims=1, values=["specials", "ordinary"]),
    model("string", indices=(7, 3), values=["specials", "ordinary"]),
    model("string", indices=(5, 3, 1), batch_dims=1, values=["specials", "ordinary"]),
), ids=str)
def test_gathernd_13_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHERND_13.scenario("real_sizes", data=(67, 67, 131), indices=tensor((9, 67, 2), range=(-67, 66))).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_gathernd_13_real_sizes(backend, case):
    backend.check(case)


GATHERND_29 = Operator(
    "GatherND",
    29,
    family="indexing",
    opsets=(29, 29),
    accuracy="copy",
    inputs={"data": "T", "indices": "Tind"},
    outputs={"output": "T"},
    reference="indexing.gather_nd",
    types=["T", "Tind"],
    attributes={"batch_dims": "int"},
    defaults={"batch_dims": 0},
)


@pytest.mark.parametrize("case", GATHERND_29.scenario(data=(5, 6, 19), indices=tensor((3, 4, 2), range=(-5, 4), values=["ordinary"])).cases(
    model("float32", "int64", values=["ordinary", "specials", "subnormals"], smoke=True),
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
    model("float32", "int64", data=(7, 8, 21), indices=(5, 6, 2), symbolic="all", values=["ordinary"]),
    model("float32", "int64", data=(5, 6, 17), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", "int64", data=(9, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", data=(7, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", constant=["data"], values=["ordinary", "specials"]),
    model("float32", "int64", constant=["indices"], values=["ordinary", "specials"]),
    model("float32", "int64", constant=["data", "indices"], values=["ordinary", "specials"]),
    model("int32", "int64", constant=["data", "indices"], values=["ordinary", "specials"]),
    model("string", "int64", constant=["data", "indices"], values=["ordinary"]),
    model("float32", "int64", values=["invalid"], last_element={"indices": 6}, broken_rule="an index lies in [-s, s-1]", error_clause="It is an error if any of the index values are out of bounds.", output_ranks={"output": 3}),
), ids=str)
def test_gathernd_29(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHERND_29.scenario("tuple_lengths", data=(5, 6, 19), indices=tensor((3, 4, 2), range=(-5, 4))).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", indices=(7, 1), values=["ordinary"]),
    model("float32", "int64", indices=(37, 3), values=["ordinary"]),
    model("float32", "int64", indices=(3,), values=["ordinary"]),
    model("float32", "int64", indices=(1,), values=["ordinary"]),
), ids=str)
def test_gathernd_29_tuple_lengths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHERND_29.scenario("batches", data=(2, 3, 5, 4), indices=tensor((3, 4, 2), range=(-3, 2))).cases(
    model("float32", "int64", batch_dims=0, data=(3, 3, 5, 4), indices=(3, 1), values=["ordinary"]),
    model("float32", "int64", batch_dims=1, indices=(2, 1), values=["ordinary"]),
    model("float32", "int64", batch_dims=1, indices=(2, 4, 3, 2), values=["ordinary"]),
    model("float32", "int64", batch_dims=1, indices=(2, 7, 3), values=["ordinary"]),
    model("float32", "int64", batch_dims=2, indices=(2, 3, 2), values=["ordinary"]),
    model("float32", "int64", batch_dims=2, indices=(2, 3, 6, 1), values=["ordinary"]),
    model("float32", "int64", batch_dims=3, indices=(2, 3, 5, 1), values=["ordinary"]),
), ids=str)
def test_gathernd_29_batches(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHERND_29.scenario("limits", data=(2, 3, 7), indices=[[[-3, -7], [2, 6], [-1, 0]], [[0, -1], [-1, -1], [-1, -1]]], batch_dims=1).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int64", runtime=["indices"], values=["ordinary"]),
    model("float32", "int64", indices=[[[-3, -7], [2, 6], [-1, 0]], [[0, -1], [-1, -1], [-1, 0]]], runtime=["indices"], values=["ordinary"]),
), ids=str)
def test_gathernd_29_limits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHERND_29.scenario("shapes", data=(5, 6, 19), indices=tensor((3, 4, 2), range=(-2, 1))).cases(
    model("float32", "int64", data=(2,), indices=(9, 1), values=["ordinary"]),
    model("float32", "int64", data=(2, 3, 2, 2, 1, 3), indices=(2, 1, 3, 4), values=["ordinary"]),
    model("float32", "int64", data=(2, 1031), indices=(3, 1), values=["ordinary"]),
    model("float32", "int64", data=(2, 3), indices=(0, 1), values=["ordinary"]),
    model("float32", "int64", data=(2, 0), indices=(3, 1), values=["ordinary"]),
), ids=str)
def test_gathernd_29_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHERND_29.scenario("strings", data=tensor((5, 5, 2), values=["specials"]), indices=tensor((3, 4, 2), range=(-2, 1), values=["ordinary"])).cases(
    model("complex128", "int64", indices=(7, 3), values=["specials", "ordinary"]),
    model("complex128", "int64", indices=(5, 3, 1), batch_dims=1, values=["specials", "ordinary"]),
    model("string", "int64", indices=(7, 3), values=["specials", "ordinary"]),
    model("string", "int64", indices=(5, 3, 1), batch_dims=1, values=["specials", "ordinary"]),
), ids=str)
def test_gathernd_29_strings(backend, case):
    backend.check(case)
