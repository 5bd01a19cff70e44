"""Scatter: https://onnx.ai/onnx/operators/onnx__Scatter.html

Generated from specs/indexing/Scatter.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

SCATTER_9 = Operator(
    "Scatter",
    9,
    family="indexing",
    opsets=(9, 10),
    accuracy="copy",
    inputs={"data": "T", "indices": "Tind", "updates": "T"},
    outputs={"output": "T"},
    reference="scatter.scatter_9",
    types=["T", "Tind"],
    attributes={"axis": "int"},
    defaults={"axis": 0},
)


@pytest.mark.parametrize("case", SCATTER_9.scenario(data=(5, 6, 19), indices=tensor((1, 6, 19), range=(0, 4), values=["ordinary"]), updates=(1, 6, 19)).cases(
    model("float32", "int64", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float32", "int64", runs=2, values=["ordinary", "specials"]),
    model("float64", "int64", values=["ordinary", "specials", "subnormals"]),
    model("float16", "int64", values=["ordinary", "specials", "subnormals"]),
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
    model("float32", "int64", data=(7, 8, 21), indices=(1, 8, 21), updates=(1, 8, 21), symbolic="all", values=["ordinary"]),
    model("float32", "int64", data=(5, 6, 17), indices=(1, 6, 17), updates=(1, 6, 17), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", "int64", data=(9, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", data=(7, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", constant=["data"], runs=2, values=["ordinary"]),
    model("float32", "int64", constant=["data"], values=["ordinary", "specials"]),
    model("float32", "int64", constant=["indices"], values=["ordinary", "specials"]),
    model("float32", "int64", constant=["updates"], values=["ordinary", "specials"]),
    model("float32", "int64", constant=["data", "indices", "updates"], values=["ordinary", "specials"]),
    model("int32", "int64", constant=["data", "indices", "updates"], values=["ordinary", "specials"]),
    model("string", "int64", constant=["data", "indices", "updates"], values=["ordinary"]),
    model("float32", "int64", opset=10, values=["ordinary"]),
    model("float16", "int64", constant=["indices", "updates"], values=["ordinary"]),
    model("float32", "int64", constant=["indices", "updates"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", "int64", constant=["indices", "updates"], spelling="typed_fields", values=["ordinary"]),
    model("float16", "int64", constant=["indices", "updates"], spelling="typed_fields", values=["ordinary"]),
    model("int32", "int64", constant=["indices", "updates"], spelling="typed_fields", values=["ordinary"]),
    model("float32", "int64", spelling="exporter_names", values=["ordinary"]),
    model("float32", "int64", spelling="colliding_names", values=["ordinary"]),
    model("float32", "int64", spelling="annotated", values=["ordinary"]),
    model("float32", "int64", spelling="subgraph", values=["ordinary"]),
    model("float32", "int64", constant=["indices", "updates"], spelling="listed", values=["ordinary"]),
    model("float32", "int64", spelling="unused_input", values=["ordinary"]),
    model("float32", "int64", spelling="input_as_output", values=["ordinary"]),
    model("float32", "int64", constant=["indices", "updates"], spelling="external_data", values=["ordinary"]),
    model("float32", "int64", spelling="overridden", values=["ordinary"]),
    model("float16", "int64", spelling="overridden", values=["ordinary"]),
    model("float32", "int64", spelling="function", values=["ordinary"]),
    model("float32", "int64", spelling="nested_functions", values=["ordinary"]),
    model("float32", "int64", values=["invalid"], last_element={"indices": 5}, broken_rule="an index lies in [-s, s-1]", output_ranks={"output": 3}),
    model("float32", "int64", values=["invalid"], last_element={"indices": -6}, broken_rule="an index lies in [-s, s-1]", output_ranks={"output": 3}),
    model("float32", "int64", values=["invalid"], last_element={"indices": 1099511627776}, broken_rule="an index lies in [-s, s-1]", output_ranks={"output": 3}),
    model("float32", "int64", indices=(1, 6, 18), symbolic="all", values=["invalid"], broken_rule="there is one update for each element that the indices address", output_ranks={"output": 3}),
    model("float32", "int64", indices=(1, 6, 39), symbolic="all", values=["invalid"], broken_rule="off the axis, indices is no larger than data", output_ranks={"output": 3}),
    model("float32", "int64", indices=(1, 6), values=["invalid"], broken_rule="data and indices have one rank", output_ranks={"output": 3}),
    model("float32", "int64", axis=1, values=["invalid"], broken_rule="without a reduction, no two updates address one element", output_ranks={"output": 3}),
    model("float32", "int64", axis=3, values=["invalid"], broken_rule="an axis lies in [-r, r-1]", output_ranks={"output": 3}),
), ids=str)
def test_scatter_9(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTER_9.scenario("axes", data=(3, 3), indices=[[1, 0, 2], [0, 2, 1]], updates=(2, 3), runtime=["indices"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", indices=[[1, 0, 2], [0, 2, 0]], values=["ordinary"]),
    model("float32", "int64", axis=1, values=["ordinary"]),
    model("float32", "int64", axis=-1, values=["ordinary"]),
    model("float32", "int64", axis=-2, values=["ordinary"]),
), ids=str)
def test_scatter_9_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTER_9.scenario("every_element", data=(2, 3), indices=[[2, 0, 1], [1, 2, 0]], updates=(2, 3), axis=1).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", runtime=["indices"], values=["ordinary"]),
    model("float32", "int64", indices=[[2, 0, 1], [0, 2, 1]], runtime=["indices"], values=["ordinary"]),
), ids=str)
def test_scatter_9_every_element(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTER_9.scenario("shapes", data=(5, 6, 19), indices=tensor((1, 6, 19), range=(0, 4)), updates=(1, 6, 19)).cases(
    model("float32", "int64", data=(7,), indices=(1,), updates=(1,), values=["ordinary"]),
    model("float32", "int64", data=(3, 5, 4), indices=(1, 1, 3), updates=(1, 1, 3), axis=1, values=["ordinary"]),
    model("float32", "int64", data=(4, 3, 5), indices=(3, 2, 1), updates=(3, 2, 1), axis=2, values=["ordinary"]),
    model("float32", "int64", data=(5, 3, 4), indices=(1, 2, 3), updates=(1, 2, 3), axis=0, values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 2, 5, 1, 3), indices=(2, 1, 2, 1, 1, 3), updates=(2, 1, 2, 1, 1, 3), axis=3, values=["ordinary"]),
    model("float32", "int64", data=(5, 3), indices=(0, 3), updates=(0, 3), values=["ordinary"]),
), ids=str)
def test_scatter_9_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTER_9.scenario("real_sizes", data=(67, 9, 131), indices=tensor((1, 9, 131), range=(0, 66)), updates=(1, 9, 131)).cases(
    model("float32", "int64", values=["ordinary"]),
), ids=str)
def test_scatter_9_real_sizes(backend, case):
    backend.check(case)
