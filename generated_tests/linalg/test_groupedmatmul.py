"""GroupedMatMul: https://onnx.ai/onnx/operators/onnx__GroupedMatMul.html

Generated from specs/linalg/GroupedMatMul.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

GROUPEDMATMUL_29 = Operator(
    "GroupedMatMul",
    29,
    family="linalg",
    opsets=(29, 29),
    accuracy="dot",
    inputs={"input": "T", "weights": "T", "group_indices": "Tind", "bias": "T"},
    outputs={"output": "T"},
    reference="linalg.grouped_matmul",
    types=["T", "Tind"],
    optional=["bias"],
    attributes={"transB": "int"},
    defaults={"transB": 0},
)


@pytest.mark.parametrize("case", GROUPEDMATMUL_29.scenario(input=(5, 7), weights=(3, 7, 19), group_indices=tensor((5, 2), range=(0, 2), values=["ordinary"]), bias=(3, 19)).cases(
    model("float32", "int64", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float32", "int64", runs=2, values=["ordinary", "exact_sums"]),
    model("float64", "int64", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", "int64", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", "int64", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", "int32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", "int64", without=["bias"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", without=["bias"], blank="inputs", values=["ordinary", "exact_sums"]),
    model("float32", "int64", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", "int64", input=(7, 9), weights=(5, 9, 21), group_indices=(7, 4), bias=(5, 21), symbolic="all", values=["ordinary"]),
    model("float32", "int64", input=(4, 5), weights=(3, 5, 17), group_indices=(4, 2), bias=(3, 17), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", "int64", input=(7, 7), group_indices=(7, 2), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", input=(4, 7), group_indices=(4, 2), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", constant=["input"], runs=2, values=["ordinary"]),
    model("float32", "int64", constant=["input"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", constant=["weights"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", constant=["group_indices"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", constant=["bias"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", constant=["input", "weights", "group_indices", "bias"], values=["ordinary", "exact_sums"]),
    model("float16", "int64", constant=["weights", "group_indices", "bias"], values=["ordinary"]),
    model("float32", "int64", constant=["weights", "group_indices", "bias"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", "int64", constant=["weights", "group_indices", "bias"], spelling="typed_fields", values=["ordinary"]),
    model("float16", "int64", constant=["weights", "group_indices", "bias"], spelling="typed_fields", values=["ordinary"]),
    model("float32", "int64", spelling="exporter_names", values=["ordinary"]),
    model("float32", "int64", spelling="colliding_names", values=["ordinary"]),
    model("float32", "int64", spelling="annotated", values=["ordinary"]),
    model("float32", "int64", spelling="subgraph", values=["ordinary"]),
    model("float32", "int64", constant=["weights", "group_indices", "bias"], spelling="listed", values=["ordinary"]),
    model("float32", "int64", input=(3, 3), weights=(3, 3, 3), group_indices=(3, 3), bias=(3, 3), spelling="same_input", values=["ordinary"]),
    model("float32", "int64", input=(3, 3), weights=(3, 3, 3), group_indices=(3, 3), bias=(3, 3), constant=["input", "weights", "group_indices", "bias"], spelling="same_initializer", values=["ordinary"]),
    model("float32", "int64", spelling="unused_input", values=["ordinary"]),
    model("float32", "int64", spelling="input_as_output", values=["ordinary"]),
    model("float32", "int64", constant=["weights", "group_indices", "bias"], spelling="external_data", values=["ordinary"]),
    model("float32", "int64", spelling="overridden", values=["ordinary"]),
    model("float16", "int64", spelling="overridden", values=["ordinary"]),
    model("float32", "int64", spelling="function", values=["ordinary"]),
    model("float32", "int64", spelling="nested_functions", values=["ordinary"]),
    model("float32", "int64", values=["invalid"], last_element={"group_indices": 3}, broken_rule="every group index lies in [0, G)", output_ranks={"output": 3}),
    model("float32", "int64", values=["invalid"], last_element={"group_indices": -1}, broken_rule="every group index lies in [0, G)", output_ranks={"output": 3}),
    model("float32", "int64", values=["invalid"], last_element={"group_indices": 1099511627776}, broken_rule="every group index lies in [0, G)", output_ranks={"output": 3}),
    model("float32", "int64", group_indices=(4, 2), symbolic="all", values=["invalid"], broken_rule="input has the shape [M, K]", output_ranks={"output": 3}),
    model("float32", "int64", group_indices=(5,), values=["invalid"], broken_rule="the ranks are 2, 3 and 2", output_ranks={"output": 3}),
    model("float32", "int64", weights=(3, 7, 18), symbolic="all", values=["invalid"], broken_rule="bias has the shape [G, N]", output_ranks={"output": 3}),
), ids=str)
def test_groupedmatmul_29(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GROUPEDMATMUL_29.scenario("transposed", input=(5, 7), weights=(3, 19, 7), group_indices=tensor((5, 2), range=(0, 2), values=["ordinary"]), bias=(3, 19), transB=1).cases(
    model("float32", "int64", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", "int64", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", "int64", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", "int64", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", "int32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", "int64", without=["bias"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", without=["bias"], blank="inputs", values=["ordinary", "exact_sums"]),
), ids=str)
def test_groupedmatmul_29_transposed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GROUPEDMATMUL_29.scenario("cube", input=(3, 3), weights=(3, 3, 3), group_indices=tensor((3, 3), range=(0, 2)), bias=(3, 3)).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", transB=0, values=["ordinary"]),
    model("float32", "int64", transB=1, values=["ordinary"]),
    model("float32", "int64", transB=2, values=["ordinary"]),
    model("float32", "int64", transB=-1, values=["ordinary"]),
), ids=str)
def test_groupedmatmul_29_cube(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GROUPEDMATMUL_29.scenario("selections", input=(5, 7), weights=(3, 7, 19), group_indices=tensor((5, 2), range=(0, 2)), bias=(3, 19)).cases(
    model("float32", "int64", group_indices=(5, 1), values=["ordinary"]),
    model("float32", "int64", group_indices=(5, 7), values=["ordinary"]),
    model("float32", "int64", input=(1, 7), group_indices=(1, 2), values=["ordinary"]),
    model("float32", "int64", group_indices=(5, 0), values=["ordinary"]),
    model("float32", "int64", input=(0, 7), group_indices=(0, 2), values=["ordinary"]),
), ids=str)
def test_groupedmatmul_29_selections(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GROUPEDMATMUL_29.scenario("one_group", input=(5, 7), weights=(1, 7, 1), group_indices=tensor((5, 2), range=(0, 0)), bias=(1, 1)).cases(
    model("float32", "int64", values=["ordinary"]),
), ids=str)
def test_groupedmatmul_29_one_group(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GROUPEDMATMUL_29.scenario("empty_weights", input=(5, 0), weights=(3, 0, 4), group_indices=tensor((5, 2), range=(0, 2)), bias=(3, 4)).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", input=(5, 7), weights=(3, 7, 0), bias=(3, 0), values=["ordinary"]),
), ids=str)
def test_groupedmatmul_29_empty_weights(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GROUPEDMATMUL_29.scenario("unselected_group", input=(3, 2), weights=[[[1, 2], [3, 4]], [["nan", "inf"], ["nan", "-inf"]], [[-1, 0.5], [2, -3]]], group_indices=[[2, 0], [0, 0], [2, 2]], bias=[[1, -2], ["nan", "inf"], [3, 5]], runtime=["group_indices"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", group_indices=[[2, 0], [0, 0], [2, 1]], values=["ordinary"]),
    model("float32", "int64", runtime=["weights", "bias"], values=["ordinary"]),
    model("float32", "int64", weights=[[[1, 2], [3, 4]], [["nan", "inf"], ["nan", "-inf"]], [[-1, 0.5], [2, -2]]], runtime=["weights", "bias"], values=["ordinary"]),
    model("float32", "int64", bias=[[1, -2], ["nan", "inf"], [3, 4]], runtime=["weights", "bias"], values=["ordinary"]),
), ids=str)
def test_groupedmatmul_29_unselected_group(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GROUPEDMATMUL_29.scenario("tiles", input=(19, 67), weights=(5, 67, 35), group_indices=tensor((19, 2), range=(0, 4), values=["ordinary"]), bias=(5, 35), constant=["weights", "bias"]).cases(
    model("float32", "int64", values=["ordinary", "exact_sums"]),
    model("float32", "int64", runtime=["weights", "bias"], values=["ordinary"]),
), ids=str)
def test_groupedmatmul_29_tiles(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GROUPEDMATMUL_29.scenario("long_sum", input=tensor((5, 1031), values=["exact_sums"]), weights=tensor((3, 1031, 2), values=["exact_sums"]), group_indices=tensor((5, 2), range=(0, 2), values=["ordinary"])).cases(
    model("float32", "int64", values=["exact_sums", "ordinary"]),
    model("float64", "int64", values=["exact_sums", "ordinary"]),
    model("float16", "int64", values=["exact_sums"]),
    model("bfloat16", "int64", values=["exact_sums"]),
    model("float32", "int32", values=["exact_sums", "ordinary"]),
), ids=str)
def test_groupedmatmul_29_long_sum(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GROUPEDMATMUL_29.scenario("real_sizes", input=tensor((131, 515), values=["exact_sums"]), weights=tensor((9, 515, 67), values=["exact_sums"]), group_indices=tensor((131, 2), range=(0, 8), values=["ordinary"]), bias=tensor((9, 67), values=["exact_sums"])).cases(
    model("float32", "int64", values=["exact_sums", "ordinary"]),
), ids=str)
def test_groupedmatmul_29_real_sizes(backend, case):
    backend.check(case)
