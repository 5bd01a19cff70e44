"""Einsum: https://onnx.ai/onnx/operators/onnx__Einsum.html

Generated from specs/linalg/Einsum.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

EINSUM_12 = Operator(
    "Einsum",
    12,
    family="linalg",
    opsets=(12, 27),
    accuracy="dot",
    inputs={"Inputs_0": "T", "Inputs_1": "T", "Inputs_2": "T"},
    outputs={"Output": "T"},
    reference="einsum.einsum",
    types=["T"],
    attributes={"equation": "string"},
)


@pytest.mark.parametrize("case", EINSUM_12.scenario(Inputs_0=(2, 5, 7), Inputs_1=tensor((2, 7, 19), range=(-1, 1)), equation="bij,bjk->bik").cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_large", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float32", runs=2, values=["ordinary", "exact_sums"]),
    model("float64", values=["ordinary", "exact_sums", "sparse_large", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "exact_sums", "sparse_large", "sparse_nan", "sparse_infinities"]),
    model("int32", values=["ordinary", "sparse_large"]),
    model("int64", values=["ordinary", "sparse_large"]),
    model("uint32", values=["ordinary", "sparse_large"]),
    model("uint64", values=["ordinary", "sparse_large"]),
    model("int8", values=["ordinary", "sparse_large"]),
    model("uint8", values=["ordinary", "sparse_large"]),
    model("int16", values=["ordinary", "sparse_large"]),
    model("uint16", values=["ordinary", "sparse_large"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", Inputs_0=(4, 7, 9), Inputs_1=(4, 9, 21), symbolic="all", values=["ordinary"]),
    model("float32", Inputs_0=(2, 3, 5), Inputs_1=(2, 5, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", Inputs_0=(6, 5, 7), Inputs_1=(6, 7, 19), symbolic="batch", values=["ordinary"]),
    model("float32", Inputs_0=(4, 5, 7), Inputs_1=(4, 7, 19), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["Inputs_0"], runs=2, values=["ordinary"]),
    model("float32", constant=["Inputs_0"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["Inputs_1"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["Inputs_0", "Inputs_1"], values=["ordinary", "exact_sums"]),
    model("int32", constant=["Inputs_0", "Inputs_1"], values=["ordinary"]),
    model("float32", opset=13, values=["ordinary"]),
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
    model("float16", constant=["Inputs_1"], values=["ordinary"]),
    model("float32", constant=["Inputs_1"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["Inputs_1"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["Inputs_1"], spelling="typed_fields", values=["ordinary"]),
    model("int32", constant=["Inputs_1"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["Inputs_1"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["Inputs_1"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", equation="no_such_value", values=["invalid"], broken_rule="there is a term for each operand", output_ranks={"Output": 3}),
    model("float32", Inputs_0=(2, 5, 6), symbolic="all", values=["invalid"], broken_rule="the axes of a label have one length", output_ranks={"Output": 3}),
    model("float32", Inputs_0=(2, 5), values=["invalid"], broken_rule="a term has a label for each dimension", output_ranks={"Output": 3}),
), ids=str)
def test_einsum_12(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EINSUM_12.scenario("one_operand", Inputs_0=(3, 3, 3), equation="ijk->kij").cases(
    model("float32", values=["ordinary"]),
    model("float32", equation="ijk->ijk", values=["ordinary"]),
    model("float32", equation="ijk->ki", values=["ordinary"]),
    model("float32", equation="ijk->", values=["ordinary"]),
    model("float32", equation="iij->ji", values=["ordinary"]),
    model("float32", equation="iji->ij", values=["ordinary"]),
    model("float32", equation="iii->i", values=["ordinary"]),
), ids=str)
def test_einsum_12_one_operand(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EINSUM_12.scenario("implicit_output", Inputs_0=(3, 3, 3), equation="kij").cases(
    model("float32", values=["ordinary"]),
    model("float32", equation="aZA", values=["ordinary"]),
    model("float32", equation="iji", values=["ordinary"]),
    model("float32", equation="j...i", values=["ordinary"]),
    model("float32", equation="...ii", values=["ordinary"]),
), ids=str)
def test_einsum_12_implicit_output(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EINSUM_12.scenario("two_operands", Inputs_0=(3, 3), Inputs_1=tensor((3, 3), range=(-1, 1)), equation="kj,ji").cases(
    model("float32", values=["ordinary"]),
    model("float32", equation="ij,ij", values=["ordinary"]),
    model("float32", equation="ij,ji->ij", values=["ordinary"]),
    model("float32", equation="ij,kl->ljik", values=["ordinary"]),
    model("float32", equation="ij,kl->i", values=["ordinary"]),
    model("float32", equation="ii,ij->j", values=["ordinary"]),
    model("float32", equation="aA,Ab->ba", values=["ordinary"]),
    model("float32", equation="bA,aB", values=["ordinary"]),
    model("float32", equation="bA,aB->BabA", values=["ordinary"]),
    model("float32", equation=" i j , k j -> k i ", values=["ordinary"]),
), ids=str)
def test_einsum_12_two_operands(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EINSUM_12.scenario("ellipsis", Inputs_0=(2, 3, 4, 5), Inputs_1=tensor((2, 3, 5, 2), range=(-1, 1)), equation="...ij,...jk->...ik").cases(
    model("float32", values=["ordinary"]),
    model("float32", equation="...ij,...jk", Inputs_0=(3, 1, 4, 5), Inputs_1=(1, 3, 5, 2), values=["ordinary"]),
    model("float32", Inputs_0=(4, 5), Inputs_1=(5, 2), values=["ordinary"]),
    model("float32", equation="...j,jk->k...", Inputs_0=(2, 3, 5), Inputs_1=(5, 4), values=["ordinary"]),
    model("float32", equation="i...j,j...->...i", Inputs_0=(4, 2, 3, 5), Inputs_1=(5, 2, 3), values=["ordinary"]),
    model("float32", equation="...i,...i->i", Inputs_0=(2, 3), Inputs_1=(2, 3), advisory=["ordinary"]),
), ids=str)
def test_einsum_12_ellipsis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EINSUM_12.scenario("shapes", Inputs_0=(2, 5, 7), Inputs_1=tensor((2, 7, 19), range=(-1, 1)), equation="bij,bjk->bik").cases(
    model("float32", equation="bqhd,bkhd->bhqk", Inputs_0=(2, 5, 3, 9), Inputs_1=(2, 17, 3, 9), values=["ordinary"]),
    model("float32", equation=",ij->ji", Inputs_0=(), Inputs_1=(2, 3), values=["ordinary"]),
    model("float32", equation="ijk,kjl->li", Inputs_0=(1, 3, 1), Inputs_1=(1, 3, 4), values=["ordinary"]),
    model("float32", equation="ij,jk->ik", Inputs_0=(3, 0), Inputs_1=(0, 4), values=["ordinary"]),
    model("float32", equation="ij,jk->ik", Inputs_0=(0, 4), Inputs_1=(4, 3), values=["ordinary"]),
    model("float32", equation="ij,ij->ij", Inputs_0=(3, 1), Inputs_1=(3, 4), advisory=["ordinary"]),
), ids=str)
def test_einsum_12_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EINSUM_12.scenario("empty_ellipsis", Inputs_0=(2, 0), Inputs_1=tensor((2,), range=(-1, 1)), equation="i...,i->...").cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_einsum_12_empty_ellipsis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EINSUM_12.scenario("three_operands", Inputs_0=(2, 3), Inputs_1=tensor((4, 3, 5), range=(-1, 1)), Inputs_2=(2, 5), equation="bi,oij,bj->bo").cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float32", equation="ab,cbd,ed", values=["ordinary", "exact_sums"]),
), ids=str)
def test_einsum_12_three_operands(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EINSUM_12.scenario("long_sum", Inputs_0=(2, 1031), Inputs_1=tensor((1031,), range=(-1, 1)), equation="ij,j->i").cases(
    model("float32", values=["exact_sums"]),
    model("float16", values=["exact_sums"]),
), ids=str)
def test_einsum_12_long_sum(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EINSUM_12.scenario("integer_reduction", Inputs_0=(3, 9), equation="ij->i").cases(
    model("int64", values=["ordinary", "sparse_large"]),
    model("int32", values=["ordinary", "sparse_large"]),
), ids=str)
def test_einsum_12_integer_reduction(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EINSUM_12.scenario("real_sizes", Inputs_0=(2, 5, 7), Inputs_1=tensor((2, 7, 19), range=(-1, 1)), equation="bij,bjk->bik").cases(
    model("float32", Inputs_0=(9, 67, 131), Inputs_1=(9, 131, 259), values=["ordinary", "exact_sums"]),
    model("float32", equation="bqhd,bkhd->bhqk", Inputs_0=(2, 131, 4, 80), Inputs_1=(2, 67, 4, 80), values=["ordinary", "exact_sums"]),
    model("float32", equation="ij,kj->ik", Inputs_0=(67, 1031), Inputs_1=(1033, 1031), values=["ordinary", "exact_sums"]),
), ids=str)
def test_einsum_12_real_sizes(backend, case):
    backend.check(case)


EINSUM_28 = Operator(
    "Einsum",
    28,
    family="linalg",
    opsets=(28, 29),
    accuracy="dot",
    inputs={"Inputs_0": "T", "Inputs_1": "T", "Inputs_2": "T"},
    outputs={"Output": "T"},
    reference="einsum.einsum",
    types=["T"],
    attributes={"equation": "string"},
)


@pytest.mark.parametrize("case", EINSUM_28.scenario(Inputs_0=(2, 5, 7), Inputs_1=tensor((2, 7, 19), range=(-1, 1)), equation="bij,bjk->bik").cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_large", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float64", values=["ordinary", "exact_sums", "sparse_large", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "exact_sums", "sparse_large", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", values=["ordinary", "exact_sums", "sparse_large", "sparse_nan", "sparse_infinities"]),
    model("int32", values=["ordinary", "sparse_large"]),
    model("int64", values=["ordinary", "sparse_large"]),
    model("uint32", values=["ordinary", "sparse_large"]),
    model("uint64", values=["ordinary", "sparse_large"]),
    model("int8", values=["ordinary", "sparse_large"]),
    model("uint8", values=["ordinary", "sparse_large"]),
    model("int16", values=["ordinary", "sparse_large"]),
    model("uint16", values=["ordinary", "sparse_large"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", Inputs_0=(4, 7, 9), Inputs_1=(4, 9, 21), symbolic="all", values=["ordinary"]),
    model("float32", Inputs_0=(2, 3, 5), Inputs_1=(2, 5, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", Inputs_0=(6, 5, 7), Inputs_1=(6, 7, 19), symbolic="batch", values=["ordinary"]),
    model("float32", Inputs_0=(4, 5, 7), Inputs_1=(4, 7, 19), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["Inputs_0"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["Inputs_1"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["Inputs_0", "Inputs_1"], values=["ordinary", "exact_sums"]),
    model("int32", constant=["Inputs_0", "Inputs_1"], values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
), ids=str)
def test_einsum_28(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EINSUM_28.scenario("one_operand", Inputs_0=(3, 3, 3), equation="ijk->kij").cases(
    model("float32", values=["ordinary"]),
    model("float32", equation="ijk->ijk", values=["ordinary"]),
    model("float32", equation="ijk->ki", values=["ordinary"]),
    model("float32", equation="ijk->", values=["ordinary"]),
    model("float32", equation="iij->ji", values=["ordinary"]),
    model("float32", equation="iji->ij", values=["ordinary"]),
    model("float32", equation="iii->i", values=["ordinary"]),
), ids=str)
def test_einsum_28_one_operand(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EINSUM_28.scenario("implicit_output", Inputs_0=(3, 3, 3), equation="kij").cases(
    model("float32", values=["ordinary"]),
    model("float32", equation="aZA", values=["ordinary"]),
    model("float32", equation="iji", values=["ordinary"]),
    model("float32", equation="j...i", values=["ordinary"]),
    model("float32", equation="...ii", values=["ordinary"]),
), ids=str)
def test_einsum_28_implicit_output(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EINSUM_28.scenario("two_operands", Inputs_0=(3, 3), Inputs_1=tensor((3, 3), range=(-1, 1)), equation="kj,ji").cases(
    model("float32", values=["ordinary"]),
    model("float32", equation="ij,ij", values=["ordinary"]),
    model("float32", equation="ij,ji->ij", values=["ordinary"]),
    model("float32", equation="ij,kl->ljik", values=["ordinary"]),
    model("float32", equation="ij,kl->i", values=["ordinary"]),
    model("float32", equation="ii,ij->j", values=["ordinary"]),
    model("float32", equation="aA,Ab->ba", values=["ordinary"]),
    model("float32", equation="bA,aB", values=["ordinary"]),
    model("float32", equation="bA,aB->BabA", values=["ordinary"]),
    model("float32", equation=" i j , k j -> k i ", values=["ordinary"]),
), ids=str)
def test_einsum_28_two_operands(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EINSUM_28.scenario("ellipsis", Inputs_0=(2, 3, 4, 5), Inputs_1=tensor((2, 3, 5, 2), range=(-1, 1)), equation="...ij,...jk->...ik").cases(
    model("float32", values=["ordinary"]),
    model("float32", equation="...ij,...jk", Inputs_0=(3, 1, 4, 5), Inputs_1=(1, 3, 5, 2), values=["ordinary"]),
    model("float32", Inputs_0=(4, 5), Inputs_1=(5, 2), values=["ordinary"]),
    model("float32", equation="...j,jk->k...", Inputs_0=(2, 3, 5), Inputs_1=(5, 4), values=["ordinary"]),
    model("float32", equation="i...j,j...->...i", Inputs_0=(4, 2, 3, 5), Inputs_1=(5, 2, 3), values=["ordinary"]),
    model("float32", equation="...i,...i->i", Inputs_0=(2, 3), Inputs_1=(2, 3), advisory=["ordinary"]),
), ids=str)
def test_einsum_28_ellipsis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EINSUM_28.scenario("shapes", Inputs_0=(2, 5, 7), Inputs_1=tensor((2, 7, 19), range=(-1, 1)), equation="bij,bjk->bik").cases(
    model("float32", equation="bqhd,bkhd->bhqk", Inputs_0=(2, 5, 3, 9), Inputs_1=(2, 17, 3, 9), values=["ordinary"]),
    model("float32", equation=",ij->ji", Inputs_0=(), Inputs_1=(2, 3), values=["ordinary"]),
    model("float32", equation="ijk,kjl->li", Inputs_0=(1, 3, 1), Inputs_1=(1, 3, 4), values=["ordinary"]),
    model("float32", equation="ij,jk->ik", Inputs_0=(3, 0), Inputs_1=(0, 4), values=["ordinary"]),
    model("float32", equation="ij,jk->ik", Inputs_0=(0, 4), Inputs_1=(4, 3), values=["ordinary"]),
    model("float32", equation="ij,ij->ij", Inputs_0=(3, 1), Inputs_1=(3, 4), advisory=["ordinary"]),
), ids=str)
def test_einsum_28_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EINSUM_28.scenario("empty_ellipsis", Inputs_0=(2, 0), Inputs_1=tensor((2,), range=(-1, 1)), equation="i...,i->...").cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_einsum_28_empty_ellipsis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EINSUM_28.scenario("three_operands", Inputs_0=(2, 3), Inputs_1=tensor((4, 3, 5), range=(-1, 1)), Inputs_2=(2, 5), equation="bi,oij,bj->bo").cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float32", equation="ab,cbd,ed", values=["ordinary", "exact_sums"]),
), ids=str)
def test_einsum_28_three_operands(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EINSUM_28.scenario("long_sum", Inputs_0=(2, 1031), Inputs_1=tensor((1031,), range=(-1, 1)), equation="ij,j->i").cases(
    model("float32", values=["exact_sums"]),
    model("float16", values=["exact_sums"]),
), ids=str)
def test_einsum_28_long_sum(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EINSUM_28.scenario("integer_reduction", Inputs_0=(3, 9), equation="ij->i").cases(
    model("int64", values=["ordinary", "sparse_large"]),
    model("int32", values=["ordinary", "sparse_large"]),
), ids=str)
def test_einsum_28_integer_reduction(backend, case):
    backend.check(case)


EINSUM_12 = Operator(
    "Einsum",
    12,
    family="linalg",
    opsets=(12, 27),
    accuracy="dot",
    inputs={"Inputs_0": "T", "Inputs_1": "T", "Inputs_2": "T"},
    outputs={"Output": "T"},
    reference="einsum.einsum",
    types=["T"],
    attributes={"equation": "string"},
)


@pytest.mark.parametrize("case", EINSUM_12.scenario("bad_equations", Inputs_0=(2, 5, 7), Inputs_1=tensor((2, 7, 19), range=(-1, 1)), equation="bij,bjk->bik").cases(
    model("float32", equation="b1j,bjk->bik", values=["invalid"], broken_rule="a term holds letters and at most one ellipsis", output_ranks={"Output": 3}),
    model("float32", equation="bij,bjk->bii", values=["invalid"], broken_rule="no label of the output is repeated", output_ranks={"Output": 3}),
    model("float32", equation="bij,bjk->biz", values=["invalid"], broken_rule="each label of the output is in an input", output_ranks={"Output": 3}),
    model("float32", equation="bii,bjk->bik", values=["invalid"], broken_rule="the axes of a diagonal have one length", output_ranks={"Output": 3}),
    model("float32", equation="...j,...jk->...k", values=["invalid"], broken_rule="every ellipsis stands for the same number of dimensions", output_ranks={"Output": 3}),
), ids=str)
def test_einsum_12_bad_equations(backend, case):
    backend.check(case)
