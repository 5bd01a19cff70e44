"""ScatterElements: https://onnx.ai/onnx/operators/onnx__ScatterElements.html

Generated from specs/indexing/ScatterElements.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

SCATTERELEMENTS_11 = Operator(
    "ScatterElements",
    11,
    family="indexing",
    opsets=(11, 12),
    accuracy="copy",
    inputs={"data": "T", "indices": "Tind", "updates": "T"},
    outputs={"output": "T"},
    reference="scatter.scatter_elements",
    types=["T", "Tind"],
    attributes={"axis": "int"},
    defaults={"axis": 0},
)


@pytest.mark.parametrize("case", SCATTERELEMENTS_11.scenario(data=(5, 6, 19), indices=tensor((1, 6, 19), range=(-5, 4), values=["ordinary"]), updates=(1, 6, 19)).cases(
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
    model("float32", "int64", data=(7, 8, 21), indices=(1, 8, 21), updates=(1, 8, 21), symbolic="all", values=["ordinary"]),
    model("float32", "int64", data=(5, 6, 17), indices=(1, 6, 17), updates=(1, 6, 17), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", "int64", data=(9, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", data=(7, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", constant=["data"], values=["ordinary", "specials"]),
    model("float32", "int64", constant=["indices"], values=["ordinary", "specials"]),
    model("float32", "int64", constant=["updates"], values=["ordinary", "specials"]),
    model("float32", "int64", constant=["data", "indices", "updates"], values=["ordinary", "specials"]),
    model("int32", "int64", constant=["data", "indices", "updates"], values=["ordinary", "specials"]),
    model("string", "int64", constant=["data", "indices", "updates"], values=["ordinary"]),
    model("float32", "int64", opset=12, values=["ordinary"]),
    model("float32", "int64", values=["invalid"], last_element={"indices": 5}, broken_rule="an index lies in [-s, s-1]", error_clause="It is an error if any of the index values are out of bounds.", output_ranks={"output": 3}),
), ids=str)
def test_scatterelements_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_11.scenario("axes", data=(3, 3), indices=[[1, -3, 2], [0, -1, -2]], updates=(2, 3), runtime=["indices"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", indices=[[1, -3, 2], [0, -1, -3]], values=["ordinary"]),
    model("float32", "int64", axis=1, values=["ordinary"]),
    model("float32", "int64", axis=-1, values=["ordinary"]),
    model("float32", "int64", axis=-2, values=["ordinary"]),
), ids=str)
def test_scatterelements_11_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_11.scenario("every_element", data=(2, 3), indices=[[2, 0, -2], [1, -1, 0]], updates=(2, 3), axis=1).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", runtime=["indices"], values=["ordinary"]),
    model("float32", "int64", indices=[[2, 0, -2], [0, -1, 1]], runtime=["indices"], values=["ordinary"]),
), ids=str)
def test_scatterelements_11_every_element(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_11.scenario("shapes", data=(5, 6, 19), indices=tensor((1, 6, 19), range=(-5, 4)), updates=(1, 6, 19)).cases(
    model("float32", "int64", data=(7,), indices=(1,), updates=(1,), values=["ordinary"]),
    model("float32", "int64", data=(3, 5, 4), indices=(1, 1, 3), updates=(1, 1, 3), axis=1, values=["ordinary"]),
    model("float32", "int64", data=(4, 3, 5), indices=(3, 2, 1), updates=(3, 2, 1), axis=2, values=["ordinary"]),
    model("float32", "int64", data=(5, 3, 4), indices=(1, 2, 3), updates=(1, 2, 3), axis=0, values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 2, 5, 1, 3), indices=(2, 1, 2, 1, 1, 3), updates=(2, 1, 2, 1, 1, 3), axis=3, values=["ordinary"]),
    model("float32", "int64", data=(5, 3), indices=(0, 3), updates=(0, 3), values=["ordinary"]),
), ids=str)
def test_scatterelements_11_shapes(backend, case):
    backend.check(case)


SCATTERELEMENTS_13 = Operator(
    "ScatterElements",
    13,
    family="indexing",
    opsets=(13, 15),
    accuracy="copy",
    inputs={"data": "T", "indices": "Tind", "updates": "T"},
    outputs={"output": "T"},
    reference="scatter.scatter_elements",
    types=["T", "Tind"],
    attributes={"axis": "int"},
    defaults={"axis": 0},
)


@pytest.mark.parametrize("case", SCATTERELEMENTS_13.scenario(data=(5, 6, 19), indices=tensor((1, 6, 19), range=(-5, 4), values=["ordinary"]), updates=(1, 6, 19)).cases(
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
    model("float32", "int64", data=(7, 8, 21), indices=(1, 8, 21), updates=(1, 8, 21), symbolic="all", values=["ordinary"]),
    model("float32", "int64", data=(5, 6, 17), indices=(1, 6, 17), updates=(1, 6, 17), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", "int64", data=(9, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", data=(7, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", constant=["data"], values=["ordinary", "specials"]),
    model("float32", "int64", constant=["indices"], values=["ordinary", "specials"]),
    model("float32", "int64", constant=["updates"], values=["ordinary", "specials"]),
    model("float32", "int64", constant=["data", "indices", "updates"], values=["ordinary", "specials"]),
    model("int32", "int64", constant=["data", "indices", "updates"], values=["ordinary", "specials"]),
    model("string", "int64", constant=["data", "indices", "updates"], values=["ordinary"]),
    model("float32", "int64", opset=14, values=["ordinary"]),
    model("float32", "int64", opset=15, values=["ordinary"]),
    model("float32", "int64", values=["invalid"], last_element={"indices": 5}, broken_rule="an index lies in [-s, s-1]", error_clause="It is an error if any of the index values are out of bounds.", output_ranks={"output": 3}),
), ids=str)
def test_scatterelements_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_13.scenario("axes", data=(3, 3), indices=[[1, -3, 2], [0, -1, -2]], updates=(2, 3), runtime=["indices"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", indices=[[1, -3, 2], [0, -1, -3]], values=["ordinary"]),
    model("float32", "int64", axis=1, values=["ordinary"]),
    model("float32", "int64", axis=-1, values=["ordinary"]),
    model("float32", "int64", axis=-2, values=["ordinary"]),
), ids=str)
def test_scatterelements_13_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_13.scenario("every_element", data=(2, 3), indices=[[2, 0, -2], [1, -1, 0]], updates=(2, 3), axis=1).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", runtime=["indices"], values=["ordinary"]),
    model("float32", "int64", indices=[[2, 0, -2], [0, -1, 1]], runtime=["indices"], values=["ordinary"]),
), ids=str)
def test_scatterelements_13_every_element(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_13.scenario("shapes", data=(5, 6, 19), indices=tensor((1, 6, 19), range=(-5, 4)), updates=(1, 6, 19)).cases(
    model("float32", "int64", data=(7,), indices=(1,), updates=(1,), values=["ordinary"]),
    model("float32", "int64", data=(3, 5, 4), indices=(1, 1, 3), updates=(1, 1, 3), axis=1, values=["ordinary"]),
    model("float32", "int64", data=(4, 3, 5), indices=(3, 2, 1), updates=(3, 2, 1), axis=2, values=["ordinary"]),
    model("float32", "int64", data=(5, 3, 4), indices=(1, 2, 3), updates=(1, 2, 3), axis=0, values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 2, 5, 1, 3), indices=(2, 1, 2, 1, 1, 3), updates=(2, 1, 2, 1, 1, 3), axis=3, values=["ordinary"]),
    model("float32", "int64", data=(5, 3), indices=(0, 3), updates=(0, 3), values=["ordinary"]),
), ids=str)
def test_scatterelements_13_shapes(backend, case):
    backend.check(case)


SCATTERELEMENTS_16 = Operator(
    "ScatterElements",
    16,
    family="indexing",
    opsets=(16, 17),
    accuracy="copy",
    inputs={"data": "T", "indices": "Tind", "updates": "T"},
    outputs={"output": "T"},
    reference="scatter.scatter_elements",
    types=["T", "Tind"],
    attributes={"axis": "int", "reduction": "string"},
    defaults={"axis": 0, "reduction": "none"},
)


@pytest.mark.parametrize("case", SCATTERELEMENTS_16.scenario(data=(5, 6, 19), indices=tensor((1, 6, 19), range=(-5, 4), values=["ordinary"]), updates=(1, 6, 19)).cases(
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
    model("float32", "int64", data=(7, 8, 21), indices=(1, 8, 21), updates=(1, 8, 21), symbolic="all", values=["ordinary"]),
    model("float32", "int64", data=(5, 6, 17), indices=(1, 6, 17), updates=(1, 6, 17), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", "int64", data=(9, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", data=(7, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", constant=["data"], values=["ordinary", "specials"]),
    model("float32", "int64", constant=["indices"], values=["ordinary", "specials"]),
    model("float32", "int64", constant=["updates"], values=["ordinary", "specials"]),
    model("float32", "int64", constant=["data", "indices", "updates"], values=["ordinary", "specials"]),
    model("int32", "int64", constant=["data", "indices", "updates"], values=["ordinary", "specials"]),
    model("string", "int64", constant=["data", "indices", "updates"], values=["ordinary"]),
    model("float32", "int64", opset=17, values=["ordinary"]),
    model("float32", "int64", values=["invalid"], last_element={"indices": 5}, broken_rule="an index lies in [-s, s-1]", error_clause="It is an error if any of the index values are out of bounds.", output_ranks={"output": 3}),
), ids=str)
def test_scatterelements_16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_16.scenario("axes", data=(3, 3), indices=[[1, -3, 2], [0, -1, -2]], updates=(2, 3), runtime=["indices"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", indices=[[1, -3, 2], [0, -1, -3]], values=["ordinary"]),
    model("float32", "int64", axis=1, values=["ordinary"]),
    model("float32", "int64", axis=-1, values=["ordinary"]),
    model("float32", "int64", axis=-2, values=["ordinary"]),
), ids=str)
def test_scatterelements_16_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_16.scenario("every_element", data=(2, 3), indices=[[2, 0, -2], [1, -1, 0]], updates=(2, 3), axis=1).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
    model("float32", "int64", runtime=["indices"], values=["ordinary"]),
    model("float32", "int64", indices=[[2, 0, -2], [0, -1, 1]], runtime=["indices"], values=["ordinary"]),
), ids=str)
def test_scatterelements_16_every_element(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_16.scenario("shapes", data=(5, 6, 19), indices=tensor((1, 6, 19), range=(-5, 4)), updates=(1, 6, 19)).cases(
    model("float32", "int64", data=(7,), indices=(1,), updates=(1,), values=["ordinary"]),
    model("float32", "int64", data=(3, 5, 4), indices=(1, 1, 3), updates=(1, 1, 3), axis=1, values=["ordinary"]),
    model("float32", "int64", data=(4, 3, 5), indices=(3, 2, 1), updates=(3, 2, 1), axis=2, values=["ordinary"]),
    model("float32", "int64", data=(5, 3, 4), indices=(1, 2, 3), updates=(1, 2, 3), axis=0, values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 2, 5, 1, 3), indices=(2, 1, 2, 1, 1, 3), updates=(2, 1, 2, 1, 1, 3), axis=3, values=["ordinary"]),
    model("float32", "int64", data=(5, 3), indices=(0, 3), updates=(0, 3), values=["ordinary"]),
), ids=str)
def test_scatterelements_16_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_16.scenario("add", data=tensor((3, 37), range=(-3, 3)), indices=tensor((3, 37), range=(-3, 2), values=["ordinary"]), updates=tensor((3, 37), range=(-3, 3)), reduction="add", accuracy="dot").cases(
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
def test_scatterelements_16_add(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_16.scenario("mul", data=tensor((3, 37), range=(-3, 3)), indices=tensor((3, 37), range=(-3, 2), values=["ordinary"]), updates=tensor((3, 37), range=(-3, 3)), reduction="mul", accuracy="dot").cases(
    model("float32", "int64", values=["ordinary", "infinities", "nan"]),
    model("float64", "int64", values=["ordinary", "infinities", "nan"]),
    model("float16", "int64", values=["ordinary", "infinities", "nan"]),
    model("int64", "int64", values=["ordinary"]),
    model("int8", "int64", values=["ordinary"]),
    model("bool", "int64", advisory=["ordinary"]),
), ids=str)
def test_scatterelements_16_mul(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_16.scenario("many_updates", data=(3, 2), indices=tensor((2, 1031), range=(-2, 1), values=["ordinary"]), updates=(2, 1031), reduction="add", axis=-1, accuracy="dot").cases(
    model("float32", "int64", values=["ordinary", "exact_sums"]),
), ids=str)
def test_scatterelements_16_many_updates(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_16.scenario("constant_data", data=[1, -2, 3, 0.5], indices=[0, 2, -4], updates=(3,), reduction="add", runtime=["indices"], accuracy="dot").cases(
    model("float32", "int64", values=["ordinary", "exact_sums"]),
    model("float32", "int64", runtime=["data"], values=["ordinary"]),
    model("float32", "int64", data=[1, -2, 3, 0.25], runtime=["data"], values=["ordinary"]),
), ids=str)
def test_scatterelements_16_constant_data(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_16.scenario("complex_product", data=tensor((3, 37), range=(-3, 3)), indices=tensor((3, 37), range=(-3, 2), values=["ordinary"]), updates=tensor((3, 37), range=(-3, 3)), reduction="mul", accuracy="dot").cases(
    model("complex64", "int64", values=["ordinary", "simple"]),
    model("complex128", "int64", values=["ordinary", "simple"]),
), ids=str)
def test_scatterelements_16_complex_product(backend, case):
    backend.check(case)


SCATTERELEMENTS_18 = Operator(
    "ScatterElements",
    18,
    family="indexing",
    opsets=(18, 28),
    accuracy="copy",
    inputs={"data": "T", "indices": "Tind", "updates": "T"},
    outputs={"output": "T"},
    reference="scatter.scatter_elements",
    types=["T", "Tind"],
    attributes={"axis": "int", "reduction": "string"},
    defaults={"axis": 0, "reduction": "none"},
)


@pytest.mark.parametrize("case", SCATTERELEMENTS_18.scenario(data=(5, 6, 19), indices=tensor((1, 6, 19), range=(-5, 4), values=["ordinary"]), updates=(1, 6, 19)).cases(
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
    model("float32", "int64", values=["invalid"], last_element={"indices": 5}, broken_rule="an index lies in [-s, s-1]", error_clause="It is an error if any of the index values are out of bounds.", output_ranks={"output": 3}),
    model("float32", "int64", values=["invalid"], last_element={"indices": -6}, broken_rule="an index lies in [-s, s-1]", error_clause="It is an error if any of the index values are out of bounds.", output_ranks={"output": 3}),
    model("float32", "int64", values=["invalid"], last_element={"indices": 1099511627776}, broken_rule="an index lies in [-s, s-1]", error_clause="It is an error if any of the index values are out of bounds.", output_ranks={"output": 3}),
    model("float32", "int64", indices=(1, 6, 18), symbolic="all", values=["invalid"], broken_rule="there is one update for each element that the indices address", output_ranks={"output": 3}),
    model("float32", "int64", indices=(1, 6, 39), symbolic="all", values=["invalid"], broken_rule="off the axis, indices is no larger than data", output_ranks={"output": 3}),
    model("float32", "int64", indices=(1, 6), values=["invalid"], broken_rule="data and indices have one rank", output_ranks={"output": 3}),
    model("float32", "int64", axis=1, values=["invalid"], broken_rule="without a reduction, no two updates address one element", output_ranks={"output": 3}),
    model("float32", "int64", axis=3, values=["invalid"], broken_rule="an axis lies in [-r, r-1]", output_ranks={"output": 3}),
    model("float32", "int64", reduction="no_such_value", values=["invalid"], broken_rule="the reduction is one that the text lists", output_ranks={"output": 3}),
), ids=str)
def test_scatterelements_18(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_18.scenario("axes", data=(3, 3), indices=[[1, -3, 2], [0, -1, -2]], updates=(2, 3), runtime=["indices"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", indices=[[1, -3, 2], [0, -1, -3]], values=["ordinary"]),
    model("float32", "int64", axis=1, values=["ordinary"]),
    model("float32", "int64", axis=-1, values=["ordinary"]),
    model("float32", "int64", axis=-2, values=["ordinary"]),
), ids=str)
def test_scatterelements_18_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_18.scenario("every_element", data=(2, 3), indices=[[2, 0, -2], [1, -1, 0]], updates=(2, 3), axis=1).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
    model("float32", "int64", runtime=["indices"], values=["ordinary"]),
    model("float32", "int64", indices=[[2, 0, -2], [0, -1, 1]], runtime=["indices"], values=["ordinary"]),
), ids=str)
def test_scatterelements_18_every_element(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_18.scenario("shapes", data=(5, 6, 19), indices=tensor((1, 6, 19), range=(-5, 4)), updates=(1, 6, 19)).cases(
    model("float32", "int64", data=(7,), indices=(1,), updates=(1,), values=["ordinary"]),
    model("float32", "int64", data=(3, 5, 4), indices=(1, 1, 3), updates=(1, 1, 3), axis=1, values=["ordinary"]),
    model("float32", "int64", data=(4, 3, 5), indices=(3, 2, 1), updates=(3, 2, 1), axis=2, values=["ordinary"]),
    model("float32", "int64", data=(5, 3, 4), indices=(1, 2, 3), updates=(1, 2, 3), axis=0, values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 2, 5, 1, 3), indices=(2, 1, 2, 1, 1, 3), updates=(2, 1, 2, 1, 1, 3), axis=3, values=["ordinary"]),
    model("float32", "int64", data=(5, 3), indices=(0, 3), updates=(0, 3), values=["ordinary"]),
), ids=str)
def test_scatterelements_18_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_18.scenario("add", data=tensor((3, 37), range=(-3, 3)), indices=tensor((3, 37), range=(-3, 2), values=["ordinary"]), updates=tensor((3, 37), range=(-3, 3)), reduction="add", accuracy="dot").cases(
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
def test_scatterelements_18_add(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_18.scenario("mul", data=tensor((3, 37), range=(-3, 3)), indices=tensor((3, 37), range=(-3, 2), values=["ordinary"]), updates=tensor((3, 37), range=(-3, 3)), reduction="mul", accuracy="dot").cases(
    model("float32", "int64", values=["ordinary", "infinities", "nan"]),
    model("float64", "int64", values=["ordinary", "infinities", "nan"]),
    model("float16", "int64", values=["ordinary", "infinities", "nan"]),
    model("int64", "int64", values=["ordinary"]),
    model("int8", "int64", values=["ordinary"]),
    model("bool", "int64", advisory=["ordinary"]),
), ids=str)
def test_scatterelements_18_mul(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_18.scenario("max", data=tensor((3, 37), range=(-3, 3)), indices=tensor((3, 37), range=(-3, 2), values=["ordinary"]), updates=tensor((3, 37), range=(-3, 3)), reduction="max", accuracy="selection").cases(
    model("float32", "int64", values=["ordinary", "neighbours", "extremes", "infinities"], advisory=["nan"]),
    model("float64", "int64", values=["ordinary", "neighbours", "extremes", "infinities"], advisory=["nan"]),
    model("float16", "int64", values=["ordinary", "neighbours", "extremes", "infinities"], advisory=["nan"]),
    model("bfloat16", "int64", values=["ordinary", "neighbours", "extremes", "infinities"], advisory=["nan"]),
    model("int64", "int64", values=["ordinary", "neighbours", "extremes"]),
    model("uint8", "int64", values=["ordinary", "neighbours", "extremes"]),
    model("bool", "int64", advisory=["ordinary"]),
), ids=str)
def test_scatterelements_18_max(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_18.scenario("min", data=tensor((3, 37), range=(-3, 3)), indices=tensor((3, 37), range=(-3, 2), values=["ordinary"]), updates=tensor((3, 37), range=(-3, 3)), reduction="min", accuracy="selection").cases(
    model("float32", "int64", values=["ordinary", "neighbours", "extremes", "infinities"], advisory=["nan"]),
    model("float16", "int64", values=["ordinary", "neighbours", "extremes", "infinities"], advisory=["nan"]),
    model("bfloat16", "int64", values=["ordinary", "neighbours", "extremes", "infinities"], advisory=["nan"]),
    model("int32", "int64", values=["ordinary", "neighbours", "extremes"]),
    model("uint64", "int64", values=["ordinary", "neighbours", "extremes"]),
    model("int8", "int64", values=["ordinary", "neighbours", "extremes"]),
), ids=str)
def test_scatterelements_18_min(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_18.scenario("many_updates", data=(3, 2), indices=tensor((2, 1031), range=(-2, 1), values=["ordinary"]), updates=(2, 1031), reduction="add", axis=-1, accuracy="dot").cases(
    model("float32", "int64", values=["ordinary", "exact_sums"]),
), ids=str)
def test_scatterelements_18_many_updates(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_18.scenario("constant_data", data=[1, -2, 3, 0.5], indices=[0, 2, -4], updates=(3,), reduction="add", runtime=["indices"], accuracy="dot").cases(
    model("float32", "int64", values=["ordinary", "exact_sums"]),
    model("float32", "int64", runtime=["data"], values=["ordinary"]),
    model("float32", "int64", data=[1, -2, 3, 0.25], runtime=["data"], values=["ordinary"]),
), ids=str)
def test_scatterelements_18_constant_data(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_18.scenario("reduction_of_nothing", data=(5, 3), indices=tensor((0, 3), range=(-5, 4)), updates=(0, 3), reduction="max").cases(
    model("float32", "int64", values=["ordinary"]),
), ids=str)
def test_scatterelements_18_reduction_of_nothing(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_18.scenario("complex_product", data=tensor((3, 37), range=(-3, 3)), indices=tensor((3, 37), range=(-3, 2), values=["ordinary"]), updates=tensor((3, 37), range=(-3, 3)), reduction="mul", accuracy="dot").cases(
    model("complex64", "int64", values=["ordinary", "simple"]),
    model("complex128", "int64", values=["ordinary", "simple"]),
), ids=str)
def test_scatterelements_18_complex_product(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_18.scenario("unordered_types", data=tensor((3, 37), range=(-3, 3)), indices=tensor((3, 37), range=(-3, 2)), updates=tensor((3, 37), range=(-3, 3)), accuracy="selection").cases(
    model("complex64", "int64", reduction="max", advisory=["ordinary"]),
    model("complex64", "int64", reduction="min", advisory=["ordinary"]),
    model("string", "int64", reduction="max", advisory=["ordinary"]),
    model("string", "int64", reduction="min", advisory=["ordinary"]),
), ids=str)
def test_scatterelements_18_unordered_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_18.scenario("strings", data=tensor((5, 5), values=["specials"]), indices=tensor((5, 1), range=(-5, 4), values=["ordinary"]), updates=tensor((5, 1), values=["specials"]), axis=-1).cases(
    model("string", "int64", values=["specials", "ordinary"]),
), ids=str)
def test_scatterelements_18_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_18.scenario("real_sizes", data=(67, 9, 131), indices=tensor((1, 9, 131), range=(-67, 66)), updates=(1, 9, 131)).cases(
    model("float32", "int64", values=["ordinary"]),
), ids=str)
def test_scatterelements_18_real_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_18.scenario("contended", data=tensor((4, 2), multiple_of=1.0), indices=tensor((40009, 2), range=(0, 3)), updates=tensor((40009, 2), range=(1, 3), multiple_of=1.0), reduction="add", accuracy="dot").cases(
    model("float32", "int64", runs=16, values=["ordinary"]),
), ids=str)
def test_scatterelements_18_contended(backend, case):
    backend.check(case)


SCATTERELEMENTS_29 = Operator(
    "ScatterElements",
    29,
    family="indexing",
    opsets=(29, 29),
    accuracy="copy",
    inputs={"data": "T", "indices": "Tind", "updates": "T"},
    outputs={"output": "T"},
    reference="scatter.scatter_elements",
    types=["T", "Tind"],
    attributes={"axis": "int", "reduction": "string"},
    defaults={"axis": 0, "reduction": "none"},
)


@pytest.mark.parametrize("case", SCATTERELEMENTS_29.scenario(data=(5, 6, 19), indices=tensor((1, 6, 19), range=(-5, 4), values=["ordinary"]), updates=(1, 6, 19)).cases(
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
    model("float32", "int64", data=(7, 8, 21), indices=(1, 8, 21), updates=(1, 8, 21), symbolic="all", values=["ordinary"]),
    model("float32", "int64", data=(5, 6, 17), indices=(1, 6, 17), updates=(1, 6, 17), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", "int64", data=(9, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", data=(7, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", constant=["data"], values=["ordinary", "specials"]),
    model("float32", "int64", constant=["indices"], values=["ordinary", "specials"]),
    model("float32", "int64", constant=["updates"], values=["ordinary", "specials"]),
    model("float32", "int64", constant=["data", "indices", "updates"], values=["ordinary", "specials"]),
    model("int32", "int64", constant=["data", "indices", "updates"], values=["ordinary", "specials"]),
    model("string", "int64", constant=["data", "indices", "updates"], values=["ordinary"]),
    model("float32", "int64", values=["invalid"], last_element={"indices": 5}, broken_rule="an index lies in [-s, s-1]", error_clause="It is an error if any of the index values are out of bounds.", output_ranks={"output": 3}),
), ids=str)
def test_scatterelements_29(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_29.scenario("axes", data=(3, 3), indices=[[1, -3, 2], [0, -1, -2]], updates=(2, 3), runtime=["indices"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", indices=[[1, -3, 2], [0, -1, -3]], values=["ordinary"]),
    model("float32", "int64", axis=1, values=["ordinary"]),
    model("float32", "int64", axis=-1, values=["ordinary"]),
    model("float32", "int64", axis=-2, values=["ordinary"]),
), ids=str)
def test_scatterelements_29_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_29.scenario("every_element", data=(2, 3), indices=[[2, 0, -2], [1, -1, 0]], updates=(2, 3), axis=1).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
    model("float32", "int64", runtime=["indices"], values=["ordinary"]),
    model("float32", "int64", indices=[[2, 0, -2], [0, -1, 1]], runtime=["indices"], values=["ordinary"]),
), ids=str)
def test_scatterelements_29_every_element(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_29.scenario("shapes", data=(5, 6, 19), indices=tensor((1, 6, 19), range=(-5, 4)), updates=(1, 6, 19)).cases(
    model("float32", "int64", data=(7,), indices=(1,), updates=(1,), values=["ordinary"]),
    model("float32", "int64", data=(3, 5, 4), indices=(1, 1, 3), updates=(1, 1, 3), axis=1, values=["ordinary"]),
    model("float32", "int64", data=(4, 3, 5), indices=(3, 2, 1), updates=(3, 2, 1), axis=2, values=["ordinary"]),
    model("float32", "int64", data=(5, 3, 4), indices=(1, 2, 3), updates=(1, 2, 3), axis=0, values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 2, 5, 1, 3), indices=(2, 1, 2, 1, 1, 3), updates=(2, 1, 2, 1, 1, 3), axis=3, values=["ordinary"]),
    model("float32", "int64", data=(5, 3), indices=(0, 3), updates=(0, 3), values=["ordinary"]),
), ids=str)
def test_scatterelements_29_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_29.scenario("add", data=tensor((3, 37), range=(-3, 3)), indices=tensor((3, 37), range=(-3, 2), values=["ordinary"]), updates=tensor((3, 37), range=(-3, 3)), reduction="add", accuracy="dot").cases(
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
def test_scatterelements_29_add(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_29.scenario("mul", data=tensor((3, 37), range=(-3, 3)), indices=tensor((3, 37), range=(-3, 2), values=["ordinary"]), updates=tensor((3, 37), range=(-3, 3)), reduction="mul", accuracy="dot").cases(
    model("float32", "int64", values=["ordinary", "infinities", "nan"]),
    model("float64", "int64", values=["ordinary", "infinities", "nan"]),
    model("float16", "int64", values=["ordinary", "infinities", "nan"]),
    model("int64", "int64", values=["ordinary"]),
    model("int8", "int64", values=["ordinary"]),
    model("bool", "int64", advisory=["ordinary"]),
), ids=str)
def test_scatterelements_29_mul(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_29.scenario("max", data=tensor((3, 37), range=(-3, 3)), indices=tensor((3, 37), range=(-3, 2), values=["ordinary"]), updates=tensor((3, 37), range=(-3, 3)), reduction="max", accuracy="selection").cases(
    model("float32", "int64", values=["ordinary", "neighbours", "extremes", "infinities"], advisory=["nan"]),
    model("float64", "int64", values=["ordinary", "neighbours", "extremes", "infinities"], advisory=["nan"]),
    model("float16", "int64", values=["ordinary", "neighbours", "extremes", "infinities"], advisory=["nan"]),
    model("bfloat16", "int64", values=["ordinary", "neighbours", "extremes", "infinities"], advisory=["nan"]),
    model("int64", "int64", values=["ordinary", "neighbours", "extremes"]),
    model("uint8", "int64", values=["ordinary", "neighbours", "extremes"]),
    model("bool", "int64", advisory=["ordinary"]),
), ids=str)
def test_scatterelements_29_max(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_29.scenario("min", data=tensor((3, 37), range=(-3, 3)), indices=tensor((3, 37), range=(-3, 2), values=["ordinary"]), updates=tensor((3, 37), range=(-3, 3)), reduction="min", accuracy="selection").cases(
    model("float32", "int64", values=["ordinary", "neighbours", "extremes", "infinities"], advisory=["nan"]),
    model("float16", "int64", values=["ordinary", "neighbours", "extremes", "infinities"], advisory=["nan"]),
    model("bfloat16", "int64", values=["ordinary", "neighbours", "extremes", "infinities"], advisory=["nan"]),
    model("int32", "int64", values=["ordinary", "neighbours", "extremes"]),
    model("uint64", "int64", values=["ordinary", "neighbours", "extremes"]),
    model("int8", "int64", values=["ordinary", "neighbours", "extremes"]),
), ids=str)
def test_scatterelements_29_min(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_29.scenario("mean", data=tensor((3, 37), range=(-3, 3)), indices=tensor((3, 37), range=(-3, 2), values=["ordinary"]), updates=tensor((3, 37), range=(-3, 3)), reduction="mean", accuracy="dot").cases(
    model("float32", "int64", values=["ordinary", "exact_sums", "neighbours", "infinities", "nan"], advisory=["extremes"]),
    model("float64", "int64", values=["ordinary", "exact_sums", "neighbours", "extremes.defined", "infinities", "nan"], advisory=["extremes"]),
    model("float16", "int64", values=["ordinary", "exact_sums", "neighbours", "infinities", "nan"], advisory=["extremes"]),
    model("bfloat16", "int64", values=["ordinary", "exact_sums", "neighbours", "extremes.defined", "infinities", "nan"], advisory=["extremes"]),
    model("int32", "int64", values=["ordinary", "neighbours"], advisory=["extremes"]),
    model("int64", "int64", values=["ordinary", "neighbours"], advisory=["extremes"]),
    model("uint32", "int64", values=["ordinary"], advisory=["neighbours", "extremes"]),
    model("uint64", "int64", values=["ordinary", "neighbours"], advisory=["extremes"]),
    model("int8", "int64", values=["ordinary", "neighbours"], advisory=["extremes"]),
    model("uint8", "int64", values=["ordinary", "neighbours"], advisory=["extremes"]),
    model("int16", "int64", values=["ordinary", "neighbours"], advisory=["extremes"]),
    model("uint16", "int64", values=["ordinary", "neighbours"], advisory=["extremes"]),
    model("float32", "int32", values=["ordinary", "exact_sums", "neighbours", "extremes.defined", "infinities", "nan"], advisory=["extremes"]),
), ids=str)
def test_scatterelements_29_mean(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_29.scenario("many_updates", data=(3, 2), indices=tensor((2, 1031), range=(-2, 1), values=["ordinary"]), updates=(2, 1031), reduction="add", axis=-1, accuracy="dot").cases(
    model("float32", "int64", values=["ordinary", "exact_sums"]),
), ids=str)
def test_scatterelements_29_many_updates(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_29.scenario("mean_of_many", data=(3, 2), indices=tensor((2, 1031), range=(-2, 1), values=["ordinary"]), updates=(2, 1031), reduction="mean", axis=-1, accuracy="dot").cases(
    model("float32", "int64", values=["ordinary", "exact_sums"]),
    model("int32", "int64", values=["ordinary"]),
), ids=str)
def test_scatterelements_29_mean_of_many(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_29.scenario("constant_data", data=[1, -2, 3, 0.5], indices=[0, 2, -4], updates=(3,), reduction="add", runtime=["indices"], accuracy="dot").cases(
    model("float32", "int64", values=["ordinary", "exact_sums"]),
    model("float32", "int64", runtime=["data"], values=["ordinary"]),
    model("float32", "int64", data=[1, -2, 3, 0.25], runtime=["data"], values=["ordinary"]),
), ids=str)
def test_scatterelements_29_constant_data(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_29.scenario("reduction_of_nothing", data=(5, 3), indices=tensor((0, 3), range=(-5, 4)), updates=(0, 3), reduction="max").cases(
    model("float32", "int64", values=["ordinary"]),
), ids=str)
def test_scatterelements_29_reduction_of_nothing(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_29.scenario("complex_product", data=tensor((3, 37), range=(-3, 3)), indices=tensor((3, 37), range=(-3, 2), values=["ordinary"]), updates=tensor((3, 37), range=(-3, 3)), reduction="mul", accuracy="dot").cases(
    model("complex64", "int64", values=["ordinary", "simple"]),
    model("complex128", "int64", values=["ordinary", "simple"]),
), ids=str)
def test_scatterelements_29_complex_product(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCATTERELEMENTS_29.scenario("strings", data=tensor((5, 5), values=["specials"]), indices=tensor((5, 1), range=(-5, 4), values=["ordinary"]), updates=tensor((5, 1), values=["specials"]), axis=-1).cases(
    model("string", "int64", values=["specials", "ordinary"]),
), ids=str)
def test_scatterelements_29_strings(backend, case):
    backend.check(case)
