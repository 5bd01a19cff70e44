"""Gather: https://onnx.ai/onnx/operators/onnx__Gather.html

Generated from specs/indexing/Gather.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

GATHER_1 = Operator(
    "Gather",
    1,
    family="indexing",
    opsets=(7, 10),
    accuracy="copy",
    inputs={"data": "T", "indices": "Tind"},
    outputs={"output": "T"},
    reference="indexing.gather_1",
    types=["T", "Tind"],
    attributes={"axis": "int"},
    defaults={"axis": 0},
)


@pytest.mark.parametrize("case", GATHER_1.scenario(data=(5, 6, 19), indices=tensor((3, 4), range=(0, 4), values=["ordinary"])).cases(
    model("float32", "int64", values=["ordinary", "specials", "subnormals"], smoke=True),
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
    model("float32", "int64", data=(7, 8, 21), indices=(5, 6), symbolic="all", values=["ordinary"]),
    model("float32", "int64", data=(5, 6, 17), indices=(2, 3), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", "int64", data=(9, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", data=(7, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", constant=["data"], values=["ordinary", "specials"]),
    model("float32", "int64", constant=["indices"], values=["ordinary", "specials"]),
    model("float32", "int64", constant=["data", "indices"], values=["ordinary", "specials"]),
    model("int32", "int64", constant=["data", "indices"], values=["ordinary", "specials"]),
    model("string", "int64", constant=["data", "indices"], values=["ordinary"]),
    model("float32", "int64", opset=8, values=["ordinary"]),
    model("float32", "int64", opset=9, values=["ordinary"]),
    model("float32", "int64", opset=10, values=["ordinary"]),
    model("float32", "int64", values=["invalid"], last_element={"indices": 5}, broken_rule="an index lies in [-s, s-1]", error_clause="It is an error if any of the index values are out of bounds.", output_ranks={"output": 4}),
), ids=str)
def test_gather_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHER_1.scenario("axes", data=(5, 6, 19), indices=tensor((3, 4), range=(0, 4))).cases(
    model("float32", "int64", axis=1, values=["ordinary"]),
    model("float32", "int64", axis=2, indices=(37,), values=["ordinary"]),
    model("float32", "int64", axis=-1, indices=(), values=["ordinary"]),
    model("float32", "int64", axis=-3, indices=(1,), values=["ordinary"]),
    model("float32", "int64", axis=0, indices=(), values=["ordinary"]),
    model("float32", "int64", axis=1, indices=(), values=["ordinary"]),
    model("float32", "int64", axis=-2, indices=(2, 1, 3), values=["ordinary"]),
), ids=str)
def test_gather_1_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHER_1.scenario("shapes", data=(5, 6, 19), indices=tensor((3, 4), range=(0, 1))).cases(
    model("float32", "int64", data=(2,), indices=(), values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 2, 2, 1, 3), indices=(3,), axis=3, values=["ordinary"]),
    model("float32", "int64", data=(2, 1031), indices=(3,), values=["ordinary"]),
    model("float32", "int64", data=(2, 3), indices=(2, 0), values=["ordinary"]),
    model("float32", "int64", data=(2, 0), indices=(3,), values=["ordinary"]),
    model("float32", "int64", data=(0, 2), indices=(3,), axis=1, values=["ordinary"]),
), ids=str)
def test_gather_1_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHER_1.scenario("long_axis", data=(70001,), indices=tensor((131,), range=(0, 70000))).cases(
    model("float32", "int64", values=["ordinary"]),
), ids=str)
def test_gather_1_long_axis(backend, case):
    backend.check(case)


GATHER_11 = Operator(
    "Gather",
    11,
    family="indexing",
    opsets=(11, 12),
    accuracy="copy",
    inputs={"data": "T", "indices": "Tind"},
    outputs={"output": "T"},
    reference="indexing.gather",
    types=["T", "Tind"],
    attributes={"axis": "int"},
    defaults={"axis": 0},
)


@pytest.mark.parametrize("case", GATHER_11.scenario(data=(5, 6, 19), indices=tensor((3, 4), range=(0, 4), values=["ordinary"])).cases(
    model("float32", "int64", values=["ordinary", "specials", "subnormals"], smoke=True),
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
    model("float32", "int64", data=(7, 8, 21), indices=(5, 6), symbolic="all", values=["ordinary"]),
    model("float32", "int64", data=(5, 6, 17), indices=(2, 3), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", "int64", data=(9, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", data=(7, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", constant=["data"], values=["ordinary", "specials"]),
    model("float32", "int64", constant=["indices"], values=["ordinary", "specials"]),
    model("float32", "int64", constant=["data", "indices"], values=["ordinary", "specials"]),
    model("int32", "int64", constant=["data", "indices"], values=["ordinary", "specials"]),
    model("string", "int64", constant=["data", "indices"], values=["ordinary"]),
    model("float32", "int64", opset=12, values=["ordinary"]),
    model("float32", "int64", values=["invalid"], last_element={"indices": 5}, broken_rule="an index lies in [-s, s-1]", error_clause="It is an error if any of the index values are out of bounds.", output_ranks={"output": 4}),
), ids=str)
def test_gather_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHER_11.scenario("axes", data=(5, 6, 19), indices=tensor((3, 4), range=(0, 4))).cases(
    model("float32", "int64", axis=1, values=["ordinary"]),
    model("float32", "int64", axis=2, indices=(37,), values=["ordinary"]),
    model("float32", "int64", axis=-1, indices=(), values=["ordinary"]),
    model("float32", "int64", axis=-3, indices=(1,), values=["ordinary"]),
    model("float32", "int64", axis=0, indices=(), values=["ordinary"]),
    model("float32", "int64", axis=1, indices=(), values=["ordinary"]),
    model("float32", "int64", axis=-2, indices=(2, 1, 3), values=["ordinary"]),
), ids=str)
def test_gather_11_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHER_11.scenario("negative_indices", data=(5, 6, 19), indices=[-6, 5, -1, 0, -3, -1], axis=1).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int64", runtime=["indices"], values=["ordinary"]),
    model("float32", "int64", indices=[-6, 5, -1, 0, -3, 0], runtime=["indices"], values=["ordinary"]),
), ids=str)
def test_gather_11_negative_indices(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHER_11.scenario("negative_indices_of_the_last_axis", data=(5, 6, 19), indices=tensor((3, 4), range=(-19, 18)), axis=-1).cases(
    model("float32", "int64", values=["ordinary"]),
), ids=str)
def test_gather_11_negative_indices_of_the_last_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHER_11.scenario("constant_indices", data=(5, 6, 19), indices=-1).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", indices=[-1], values=["ordinary"]),
    model("float32", "int64", indices=[0, 1, 2, 3, 4], values=["ordinary"]),
    model("float32", "int64", indices=[4, 3, 2, 1, 0], values=["ordinary"]),
    model("float32", "int64", runtime=["indices"], values=["ordinary"]),
    model("float32", "int64", indices=[-1], runtime=["indices"], values=["ordinary"]),
    model("float32", "int64", indices=[0, 1, 2, 3, 4], runtime=["indices"], values=["ordinary"]),
    model("float32", "int64", indices=[4, 3, 2, 1, 0], runtime=["indices"], values=["ordinary"]),
), ids=str)
def test_gather_11_constant_indices(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHER_11.scenario("folded", data=[7, "max", "min"], indices=-2).cases(
    model("int64", "int64", values=["ordinary"]),
    model("int64", "int32", values=["ordinary"]),
    model("int64", "int64", runtime=["data", "indices"], values=["ordinary"]),
    model("int64", "int64", data=["max", "min", 7], runtime=["data", "indices"], values=["ordinary"]),
), ids=str)
def test_gather_11_folded(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHER_11.scenario("shapes", data=(5, 6, 19), indices=tensor((3, 4), range=(0, 1))).cases(
    model("float32", "int64", data=(2,), indices=(), values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 2, 2, 1, 3), indices=(3,), axis=3, values=["ordinary"]),
    model("float32", "int64", data=(2, 1031), indices=(3,), values=["ordinary"]),
    model("float32", "int64", data=(2, 3), indices=(2, 0), values=["ordinary"]),
    model("float32", "int64", data=(2, 0), indices=(3,), values=["ordinary"]),
    model("float32", "int64", data=(0, 2), indices=(3,), axis=1, values=["ordinary"]),
), ids=str)
def test_gather_11_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHER_11.scenario("long_axis", data=(70001,), indices=tensor((131,), range=(0, 70000))).cases(
    model("float32", "int64", values=["ordinary"]),
), ids=str)
def test_gather_11_long_axis(backend, case):
    backend.check(case)


GATHER_13 = Operator(
    "Gather",
    13,
    family="indexing",
    opsets=(13, 29),
    accuracy="copy",
    inputs={"data": "T", "indices": "Tind"},
    outputs={"output": "T"},
    reference="indexing.gather",
    types=["T", "Tind"],
    attributes={"axis": "int"},
    defaults={"axis": 0},
)


@pytest.mark.parametrize("case", GATHER_13.scenario(data=(5, 6, 19), indices=tensor((3, 4), range=(0, 4), values=["ordinary"])).cases(
    model("float32", "int64", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float32", "int64", runs=2, values=["ordinary", "specials"]),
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
    model("float32", "int64", data=(7, 8, 21), indices=(5, 6), symbolic="all", values=["ordinary"]),
    model("float32", "int64", data=(5, 6, 17), indices=(2, 3), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", "int64", data=(9, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", data=(7, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", constant=["data"], runs=2, values=["ordinary"]),
    model("float32", "int64", constant=["data"], values=["ordinary", "specials"]),
    model("float32", "int64", constant=["indices"], values=["ordinary", "specials"]),
    model("float32", "int64", constant=["data", "indices"], values=["ordinary", "specials"]),
    model("int32", "int64", constant=["data", "indices"], values=["ordinary", "specials"]),
    model("string", "int64", constant=["data", "indices"], values=["ordinary"]),
    model("float32", "int64", opset=14, values=["ordinary"]),
    model("float32", "int64", opset=15, values=["ordinary"]),
    model("float32", "int64", opset=16, values=["ordinary"]),
    model("float32", "int64", opset=17, values=["ordinary"]),
    model("float32", "int64", opset=18, values=["ordinary"]),
    model("float32", "int64", opset=19, values=["ordinary"]),
    model("float32", "int64", opset=20, values=["ordinary"]),
    model("float32", "int64", opset=21, values=["ordinary"]),
    model("float32", "int64", opset=22, values=["ordinary"]),
    model("float32", "int64", opset=23, values=["ordinary"]),
    model("float32", "int64", opset=24, values=["ordinary"]),
    model("float32", "int64", opset=25, values=["ordinary"]),
    model("float32", "int64", opset=26, values=["ordinary"]),
    model("float32", "int64", opset=27, values=["ordinary"]),
    model("float32", "int64", opset=28, values=["ordinary"]),
    model("float32", "int64", opset=29, values=["ordinary"]),
    model("float16", "int64", constant=["indices"], values=["ordinary"]),
    model("float32", "int64", constant=["indices"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", "int64", constant=["indices"], spelling="typed_fields", values=["ordinary"]),
    model("float16", "int64", constant=["indices"], spelling="typed_fields", values=["ordinary"]),
    model("int32", "int64", constant=["indices"], spelling="typed_fields", values=["ordinary"]),
    model("float32", "int64", spelling="exporter_names", values=["ordinary"]),
    model("float32", "int64", spelling="colliding_names", values=["ordinary"]),
    model("float32", "int64", spelling="annotated", values=["ordinary"]),
    model("float32", "int64", spelling="subgraph", values=["ordinary"]),
    model("float32", "int64", constant=["indices"], spelling="listed", values=["ordinary"]),
    model("float32", "int64", spelling="unused_input", values=["ordinary"]),
    model("float32", "int64", spelling="input_as_output", values=["ordinary"]),
    model("float32", "int64", constant=["indices"], spelling="external_data", values=["ordinary"]),
    model("float32", "int64", spelling="overridden", values=["ordinary"]),
    model("float16", "int64", spelling="overridden", values=["ordinary"]),
    model("float32", "int64", spelling="function", values=["ordinary"]),
    model("float32", "int64", spelling="nested_functions", values=["ordinary"]),
    model("float32", "int64", values=["invalid"], last_element={"indices": 5}, broken_rule="an index lies in [-s, s-1]", error_clause="It is an error if any of the index values are out of bounds.", output_ranks={"output": 4}),
    model("float32", "int64", values=["invalid"], last_element={"indices": -6}, broken_rule="an index lies in [-s, s-1]", error_clause="It is an error if any of the index values are out of bounds.", output_ranks={"output": 4}),
    model("float32", "int64", values=["invalid"], last_element={"indices": 1099511627776}, broken_rule="an index lies in [-s, s-1]", error_clause="It is an error if any of the index values are out of bounds.", output_ranks={"output": 4}),
    model("float32", "int64", axis=3, values=["invalid"], broken_rule="an axis lies in [-r, r-1]", output_ranks={"output": 4}),
), ids=str)
def test_gather_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHER_13.scenario("axes", data=(5, 6, 19), indices=tensor((3, 4), range=(0, 4))).cases(
    model("float32", "int64", axis=1, values=["ordinary"]),
    model("float32", "int64", axis=2, indices=(37,), values=["ordinary"]),
    model("float32", "int64", axis=-1, indices=(), values=["ordinary"]),
    model("float32", "int64", axis=-3, indices=(1,), values=["ordinary"]),
    model("float32", "int64", axis=0, indices=(), values=["ordinary"]),
    model("float32", "int64", axis=1, indices=(), values=["ordinary"]),
    model("float32", "int64", axis=-2, indices=(2, 1, 3), values=["ordinary"]),
), ids=str)
def test_gather_13_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHER_13.scenario("negative_indices", data=(5, 6, 19), indices=[-6, 5, -1, 0, -3, -1], axis=1).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int64", runtime=["indices"], values=["ordinary"]),
    model("float32", "int64", indices=[-6, 5, -1, 0, -3, 0], runtime=["indices"], values=["ordinary"]),
), ids=str)
def test_gather_13_negative_indices(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHER_13.scenario("negative_indices_of_the_last_axis", data=(5, 6, 19), indices=tensor((3, 4), range=(-19, 18)), axis=-1).cases(
    model("float32", "int64", values=["ordinary"]),
), ids=str)
def test_gather_13_negative_indices_of_the_last_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHER_13.scenario("constant_indices", data=(5, 6, 19), indices=-1).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", indices=[-1], values=["ordinary"]),
    model("float32", "int64", indices=[0, 1, 2, 3, 4], values=["ordinary"]),
    model("float32", "int64", indices=[4, 3, 2, 1, 0], values=["ordinary"]),
    model("float32", "int64", runtime=["indices"], values=["ordinary"]),
    model("float32", "int64", indices=[-1], runtime=["indices"], values=["ordinary"]),
    model("float32", "int64", indices=[0, 1, 2, 3, 4], runtime=["indices"], values=["ordinary"]),
    model("float32", "int64", indices=[4, 3, 2, 1, 0], runtime=["indices"], values=["ordinary"]),
), ids=str)
def test_gather_13_constant_indices(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHER_13.scenario("folded", data=[7, "max", "min"], indices=-2).cases(
    model("int64", "int64", values=["ordinary"]),
    model("int64", "int32", values=["ordinary"]),
    model("int64", "int64", runtime=["data", "indices"], values=["ordinary"]),
    model("int64", "int64", data=["max", "min", 7], runtime=["data", "indices"], values=["ordinary"]),
), ids=str)
def test_gather_13_folded(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHER_13.scenario("shapes", data=(5, 6, 19), indices=tensor((3, 4), range=(0, 1))).cases(
    model("float32", "int64", data=(2,), indices=(), values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 2, 2, 1, 3), indices=(3,), axis=3, values=["ordinary"]),
    model("float32", "int64", data=(2, 1031), indices=(3,), values=["ordinary"]),
    model("float32", "int64", data=(2, 3), indices=(2, 0), values=["ordinary"]),
    model("float32", "int64", data=(2, 0), indices=(3,), values=["ordinary"]),
    model("float32", "int64", data=(0, 2), indices=(3,), axis=1, values=["ordinary"]),
), ids=str)
def test_gather_13_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHER_13.scenario("long_axis", data=(70001,), indices=tensor((131,), range=(0, 70000))).cases(
    model("float32", "int64", values=["ordinary"]),
), ids=str)
def test_gather_13_long_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHER_13.scenario("strings", data=tensor((5, 6, 19), values=["specials"]), indices=tensor((3, 4), range=(0, 4), values=["ordinary"])).cases(
    model("string", "int64", data=(3, 5), axis=-1, values=["specials", "ordinary"]),
    model("string", "int64", data=(15,), indices=(), values=["specials", "ordinary"]),
), ids=str)
def test_gather_13_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHER_13.scenario("real_sizes", data=(5, 6, 19), indices=tensor((3, 4), range=(0, 1030))).cases(
    model("float32", "int64", data=(1031, 259), indices=(9, 67), values=["ordinary"]),
    model("float32", "int64", data=(67, 1031), indices=(1033,), axis=1, values=["ordinary"]),
), ids=str)
def test_gather_13_real_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHER_13.scenario("many_indices", data=(70001,), indices=tensor((70003,), range=(0, 70000))).cases(
    model("float32", "int64", values=["ordinary"]),
), ids=str)
def test_gather_13_many_indices(backend, case):
    backend.check(case)
