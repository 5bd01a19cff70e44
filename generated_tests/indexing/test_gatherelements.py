"""GatherElements: https://onnx.ai/onnx/operators/onnx__GatherElements.html

Generated from specs/indexing/GatherElements.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

GATHERELEMENTS_11 = Operator(
    "GatherElements",
    11,
    family="indexing",
    opsets=(11, 12),
    accuracy="copy",
    inputs={"data": "T", "indices": "Tind"},
    outputs={"output": "T"},
    reference="indexing.gather_elements",
    types=["T", "Tind"],
    attributes={"axis": "int"},
    defaults={"axis": 0},
)


@pytest.mark.parametrize("case", GATHERELEMENTS_11.scenario(data=(5, 6, 19), indices=tensor((7, 6, 19), range=(-5, 4), values=["ordinary"])).cases(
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
    model("float32", "int64", data=(7, 8, 21), indices=(9, 8, 21), symbolic="all", values=["ordinary"]),
    model("float32", "int64", data=(5, 6, 17), indices=(7, 6, 17), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", "int64", data=(10, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", data=(8, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", constant=["data"], values=["ordinary", "specials"]),
    model("float32", "int64", constant=["indices"], values=["ordinary", "specials"]),
    model("float32", "int64", constant=["data", "indices"], values=["ordinary", "specials"]),
    model("int32", "int64", constant=["data", "indices"], values=["ordinary", "specials"]),
    model("string", "int64", constant=["data", "indices"], values=["ordinary"]),
    model("float32", "int64", opset=12, values=["ordinary"]),
    model("float32", "int64", values=["invalid"], last_element={"indices": 5}, broken_rule="an index lies in [-s, s-1]", error_clause="It is an error if any of the index values are out of bounds.", output_ranks={"output": 3}),
), ids=str)
def test_gatherelements_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHERELEMENTS_11.scenario("axes", data=(5, 6, 19), indices=tensor((7, 6, 19), range=(-5, 4))).cases(
    model("float32", "int64", axis=1, indices=(5, 3, 19), values=["ordinary"]),
    model("float32", "int64", axis=2, indices=(5, 6, 37), values=["ordinary"]),
    model("float32", "int64", axis=-1, indices=(5, 6, 1), values=["ordinary"]),
    model("float32", "int64", axis=-3, indices=(5, 6, 19), values=["ordinary"]),
), ids=str)
def test_gatherelements_11_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHERELEMENTS_11.scenario("smaller_indices", data=(5, 6, 19), indices=tensor((7, 6, 19), range=(-5, 4))).cases(
    model("float32", "int64", axis=0, indices=(3, 4, 7), values=["ordinary"]),
    model("float32", "int64", axis=-2, indices=(1, 9, 1), values=["ordinary"]),
    model("float32", "int64", axis=2, indices=(2, 3, 19), values=["ordinary"]),
), ids=str)
def test_gatherelements_11_smaller_indices(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHERELEMENTS_11.scenario("shapes", data=(5, 6, 19), indices=tensor((7, 6, 19), range=(-2, 1))).cases(
    model("float32", "int64", data=(2,), indices=(1031,), values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 2, 2, 1, 3), indices=(2, 1, 2, 5, 1, 3), axis=3, values=["ordinary"]),
    model("float32", "int64", data=(2, 3), indices=(0, 3), values=["ordinary"]),
    model("float32", "int64", data=(2, 0), indices=(3, 0), values=["ordinary"]),
), ids=str)
def test_gatherelements_11_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHERELEMENTS_11.scenario("long_axis", data=(1, 70001), indices=tensor((1, 131), range=(-70001, 70000)), axis=1).cases(
    model("float32", "int64", values=["ordinary"]),
), ids=str)
def test_gatherelements_11_long_axis(backend, case):
    backend.check(case)


GATHERELEMENTS_13 = Operator(
    "GatherElements",
    13,
    family="indexing",
    opsets=(13, 29),
    accuracy="copy",
    inputs={"data": "T", "indices": "Tind"},
    outputs={"output": "T"},
    reference="indexing.gather_elements",
    types=["T", "Tind"],
    attributes={"axis": "int"},
    defaults={"axis": 0},
)


@pytest.mark.parametrize("case", GATHERELEMENTS_13.scenario(data=(5, 6, 19), indices=tensor((7, 6, 19), range=(-5, 4), values=["ordinary"])).cases(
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
    model("float32", "int64", data=(7, 8, 21), indices=(9, 8, 21), symbolic="all", values=["ordinary"]),
    model("float32", "int64", data=(5, 6, 17), indices=(7, 6, 17), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", "int64", data=(10, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", data=(8, 6, 19), symbolic="batch", values=["ordinary"]),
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
    model("float32", "int64", values=["invalid"], last_element={"indices": 5}, broken_rule="an index lies in [-s, s-1]", error_clause="It is an error if any of the index values are out of bounds.", output_ranks={"output": 3}),
    model("float32", "int64", values=["invalid"], last_element={"indices": -6}, broken_rule="an index lies in [-s, s-1]", error_clause="It is an error if any of the index values are out of bounds.", output_ranks={"output": 3}),
    model("float32", "int64", values=["invalid"], last_element={"indices": 1099511627776}, broken_rule="an index lies in [-s, s-1]", error_clause="It is an error if any of the index values are out of bounds.", output_ranks={"output": 3}),
    model("float32", "int64", indices=(7, 6, 39), symbolic="all", values=["invalid"], broken_rule="off the axis, indices is no larger than data", output_ranks={"output": 3}),
    model("float32", "int64", indices=(7, 6), values=["invalid"], broken_rule="data and indices have one rank", output_ranks={"output": 3}),
    model("float32", "int64", axis=3, values=["invalid"], broken_rule="an axis lies in [-r, r-1]", output_ranks={"output": 3}),
), ids=str)
def test_gatherelements_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHERELEMENTS_13.scenario("axes", data=(5, 6, 19), indices=tensor((7, 6, 19), range=(-5, 4))).cases(
    model("float32", "int64", axis=1, indices=(5, 3, 19), values=["ordinary"]),
    model("float32", "int64", axis=2, indices=(5, 6, 37), values=["ordinary"]),
    model("float32", "int64", axis=-1, indices=(5, 6, 1), values=["ordinary"]),
    model("float32", "int64", axis=-3, indices=(5, 6, 19), values=["ordinary"]),
), ids=str)
def test_gatherelements_13_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHERELEMENTS_13.scenario("smaller_indices", data=(5, 6, 19), indices=tensor((7, 6, 19), range=(-5, 4))).cases(
    model("float32", "int64", axis=0, indices=(3, 4, 7), values=["ordinary"]),
    model("float32", "int64", axis=-2, indices=(1, 9, 1), values=["ordinary"]),
    model("float32", "int64", axis=2, indices=(2, 3, 19), values=["ordinary"]),
), ids=str)
def test_gatherelements_13_smaller_indices(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHERELEMENTS_13.scenario("shapes", data=(5, 6, 19), indices=tensor((7, 6, 19), range=(-2, 1))).cases(
    model("float32", "int64", data=(2,), indices=(1031,), values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 2, 2, 1, 3), indices=(2, 1, 2, 5, 1, 3), axis=3, values=["ordinary"]),
    model("float32", "int64", data=(2, 3), indices=(0, 3), values=["ordinary"]),
    model("float32", "int64", data=(2, 0), indices=(3, 0), values=["ordinary"]),
), ids=str)
def test_gatherelements_13_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHERELEMENTS_13.scenario("long_axis", data=(1, 70001), indices=tensor((1, 131), range=(-70001, 70000)), axis=1).cases(
    model("float32", "int64", values=["ordinary"]),
), ids=str)
def test_gatherelements_13_long_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHERELEMENTS_13.scenario("strings", data=tensor((3, 5), values=["specials"]), indices=tensor((3, 7), range=(-5, 4), values=["ordinary"]), axis=-1).cases(
    model("string", "int64", values=["specials", "ordinary"]),
), ids=str)
def test_gatherelements_13_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GATHERELEMENTS_13.scenario("real_sizes", data=(9, 67, 131), indices=tensor((9, 67, 131), range=(-67, 66)), axis=1).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", axis=2, values=["ordinary"]),
), ids=str)
def test_gatherelements_13_real_sizes(backend, case):
    backend.check(case)
