"""MatMul: https://onnx.ai/onnx/operators/onnx__MatMul.html

Generated from specs/linalg/MatMul.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

MATMUL_1 = Operator(
    "MatMul",
    1,
    family="linalg",
    opsets=(7, 8),
    accuracy="dot",
    inputs={"A": "T", "B": "T"},
    outputs={"Y": "T"},
    reference="linalg.matmul",
    types=["T"],
)


@pytest.mark.parametrize("case", MATMUL_1.scenario(A=(2, 5, 7), B=(7, 19)).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float64", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", A=(4, 7, 9), B=(9, 21), symbolic="all", values=["ordinary"]),
    model("float32", A=(2, 3, 5), B=(5, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", A=(6, 5, 7), symbolic="batch", values=["ordinary"]),
    model("float32", A=(4, 5, 7), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["A"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["B"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["A", "B"], values=["ordinary", "exact_sums"]),
    model("float32", opset=8, values=["ordinary"]),
), ids=str)
def test_matmul_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMUL_1.scenario("vectors", A=(7,), B=(7,)).cases(
    model("float32", values=["ordinary"]),
    model("float32", B=(7, 5), values=["ordinary"]),
    model("float32", A=(5, 7), values=["ordinary"]),
    model("float32", A=(3,), B=(3, 3, 3), values=["ordinary"]),
    model("float32", A=(3, 3, 3), B=(3,), values=["ordinary"]),
), ids=str)
def test_matmul_1_vectors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMUL_1.scenario("batches", A=(2, 3, 4, 5), B=(2, 3, 5, 2)).cases(
    model("float32", values=["ordinary"]),
    model("float32", A=(4, 5), B=(3, 5, 2), values=["ordinary"]),
    model("float32", A=(3, 1, 4, 5), B=(1, 3, 5, 2), values=["ordinary"]),
    model("float32", A=(3, 3, 2, 4), B=(3, 4, 2), values=["ordinary"]),
    model("float32", A=(1, 2, 4), B=(1, 1, 4, 3), values=["ordinary"]),
    model("float32", A=(2, 1, 2, 1, 2, 3), B=(2, 1, 3, 3, 2), values=["ordinary"]),
), ids=str)
def test_matmul_1_batches(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMUL_1.scenario("axes_of_one", A=(5, 1), B=(1, 19)).cases(
    model("float32", values=["ordinary"]),
    model("float32", A=(1, 9), B=(9, 1), values=["ordinary"]),
), ids=str)
def test_matmul_1_axes_of_one(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMUL_1.scenario("empty", A=(3, 0), B=(0, 5)).cases(
    model("float32", values=["ordinary"]),
    model("float32", A=(0, 4), B=(4, 5), values=["ordinary"]),
    model("float32", A=(3, 4), B=(4, 0), values=["ordinary"]),
    model("float32", A=(1, 3, 4), B=(0, 4, 2), values=["ordinary"]),
    model("float32", A=(0,), B=(0,), values=["ordinary"]),
), ids=str)
def test_matmul_1_empty(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMUL_1.scenario("tiles", A=(37, 67), B=(67, 35)).cases(
    model("float32", values=["ordinary", "exact_sums"]),
), ids=str)
def test_matmul_1_tiles(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMUL_1.scenario("packed_weights", A=(2, 13, 33), B=(33, 37), constant=["B"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["B"], values=["ordinary"]),
    model("float32", A=(33,), values=["ordinary"]),
    model("float32", A=(2, 3, 5), B=(2, 5, 19), values=["ordinary"]),
), ids=str)
def test_matmul_1_packed_weights(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMUL_1.scenario("long_sum", A=(2, 1031), B=(1031, 3)).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float64", values=["ordinary", "exact_sums"]),
    model("float16", values=["exact_sums"]),
), ids=str)
def test_matmul_1_long_sum(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMUL_1.scenario("zero_times_infinity", A=[[0, 0], [0, 1], [2, 3]], B=[["inf", "nan", 1], [1, 2, "-inf"]], runtime=["A", "B"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", B=[["inf", "nan", 1], ["-inf", 2, 1]], values=["ordinary"]),
), ids=str)
def test_matmul_1_zero_times_infinity(backend, case):
    backend.check(case)


MATMUL_9 = Operator(
    "MatMul",
    9,
    family="linalg",
    opsets=(9, 12),
    accuracy="dot",
    inputs={"A": "T", "B": "T"},
    outputs={"Y": "T"},
    reference="linalg.matmul",
    types=["T"],
)


@pytest.mark.parametrize("case", MATMUL_9.scenario(A=(2, 5, 7), B=(7, 19)).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float64", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", A=(4, 7, 9), B=(9, 21), symbolic="all", values=["ordinary"]),
    model("float32", A=(2, 3, 5), B=(5, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", A=(6, 5, 7), symbolic="batch", values=["ordinary"]),
    model("float32", A=(4, 5, 7), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["A"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["B"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["A", "B"], values=["ordinary", "exact_sums"]),
    model("int32", constant=["A", "B"], values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
    model("float32", opset=11, values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
), ids=str)
def test_matmul_9(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMUL_9.scenario("vectors", A=(7,), B=(7,)).cases(
    model("float32", values=["ordinary"]),
    model("float32", B=(7, 5), values=["ordinary"]),
    model("float32", A=(5, 7), values=["ordinary"]),
    model("float32", A=(3,), B=(3, 3, 3), values=["ordinary"]),
    model("float32", A=(3, 3, 3), B=(3,), values=["ordinary"]),
), ids=str)
def test_matmul_9_vectors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMUL_9.scenario("batches", A=(2, 3, 4, 5), B=(2, 3, 5, 2)).cases(
    model("float32", values=["ordinary"]),
    model("float32", A=(4, 5), B=(3, 5, 2), values=["ordinary"]),
    model("float32", A=(3, 1, 4, 5), B=(1, 3, 5, 2), values=["ordinary"]),
    model("float32", A=(3, 3, 2, 4), B=(3, 4, 2), values=["ordinary"]),
    model("float32", A=(1, 2, 4), B=(1, 1, 4, 3), values=["ordinary"]),
    model("float32", A=(2, 1, 2, 1, 2, 3), B=(2, 1, 3, 3, 2), values=["ordinary"]),
), ids=str)
def test_matmul_9_batches(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMUL_9.scenario("axes_of_one", A=(5, 1), B=(1, 19)).cases(
    model("float32", values=["ordinary"]),
    model("float32", A=(1, 9), B=(9, 1), values=["ordinary"]),
), ids=str)
def test_matmul_9_axes_of_one(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMUL_9.scenario("empty", A=(3, 0), B=(0, 5)).cases(
    model("float32", values=["ordinary"]),
    model("float32", A=(0, 4), B=(4, 5), values=["ordinary"]),
    model("float32", A=(3, 4), B=(4, 0), values=["ordinary"]),
    model("float32", A=(1, 3, 4), B=(0, 4, 2), values=["ordinary"]),
    model("float32", A=(0,), B=(0,), values=["ordinary"]),
), ids=str)
def test_matmul_9_empty(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMUL_9.scenario("tiles", A=(37, 67), B=(67, 35)).cases(
    model("float32", values=["ordinary", "exact_sums"]),
), ids=str)
def test_matmul_9_tiles(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMUL_9.scenario("packed_weights", A=(2, 13, 33), B=(33, 37), constant=["B"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["B"], values=["ordinary"]),
    model("float32", A=(33,), values=["ordinary"]),
    model("float32", A=(2, 3, 5), B=(2, 5, 19), values=["ordinary"]),
), ids=str)
def test_matmul_9_packed_weights(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMUL_9.scenario("long_sum", A=(2, 1031), B=(1031, 3)).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float64", values=["ordinary", "exact_sums"]),
    model("float16", values=["exact_sums"]),
), ids=str)
def test_matmul_9_long_sum(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMUL_9.scenario("large_integers", A=(2, 5, 7), B=tensor((7, 19), range=(-1, 1))).cases(
    model("int32", values=["sparse_large"]),
    model("int64", values=["sparse_large"]),
    model("uint32", values=["sparse_large"]),
    model("uint64", values=["sparse_large"]),
), ids=str)
def test_matmul_9_large_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMUL_9.scenario("zero_times_infinity", A=[[0, 0], [0, 1], [2, 3]], B=[["inf", "nan", 1], [1, 2, "-inf"]], runtime=["A", "B"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", B=[["inf", "nan", 1], ["-inf", 2, 1]], values=["ordinary"]),
), ids=str)
def test_matmul_9_zero_times_infinity(backend, case):
    backend.check(case)


MATMUL_13 = Operator(
    "MatMul",
    13,
    family="linalg",
    opsets=(13, 29),
    accuracy="dot",
    inputs={"A": "T", "B": "T"},
    outputs={"Y": "T"},
    reference="linalg.matmul",
    types=["T"],
)


@pytest.mark.parametrize("case", MATMUL_13.scenario(A=(2, 5, 7), B=(7, 19)).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float32", runs=2, values=["ordinary", "exact_sums"]),
    model("float64", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", A=(4, 7, 9), B=(9, 21), symbolic="all", values=["ordinary"]),
    model("float32", A=(2, 3, 5), B=(5, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", A=(6, 5, 7), symbolic="batch", values=["ordinary"]),
    model("float32", A=(4, 5, 7), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["A"], runs=2, values=["ordinary"]),
    model("float32", constant=["A"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["B"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["A", "B"], values=["ordinary", "exact_sums"]),
    model("int32", constant=["A", "B"], values=["ordinary"]),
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
    model("float32", opset=29, values=["ordinary"]),
    model("float16", constant=["B"], values=["ordinary"]),
    model("float32", constant=["B"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["B"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["B"], spelling="typed_fields", values=["ordinary"]),
    model("int32", constant=["B"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["B"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["B"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", A=(2, 5, 6), symbolic="all", values=["invalid"], broken_rule="the contracted axes have one length", output_ranks={"Y": 3}),
    model("float32", A=(), values=["invalid"], broken_rule="neither operand is a scalar", output_ranks={"Y": 3}),
), ids=str)
def test_matmul_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMUL_13.scenario("vectors", A=(7,), B=(7,)).cases(
    model("float32", values=["ordinary"]),
    model("float32", B=(7, 5), values=["ordinary"]),
    model("float32", A=(5, 7), values=["ordinary"]),
    model("float32", A=(3,), B=(3, 3, 3), values=["ordinary"]),
    model("float32", A=(3, 3, 3), B=(3,), values=["ordinary"]),
), ids=str)
def test_matmul_13_vectors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMUL_13.scenario("batches", A=(2, 3, 4, 5), B=(2, 3, 5, 2)).cases(
    model("float32", values=["ordinary"]),
    model("float32", A=(4, 5), B=(3, 5, 2), values=["ordinary"]),
    model("float32", A=(3, 1, 4, 5), B=(1, 3, 5, 2), values=["ordinary"]),
    model("float32", A=(3, 3, 2, 4), B=(3, 4, 2), values=["ordinary"]),
    model("float32", A=(1, 2, 4), B=(1, 1, 4, 3), values=["ordinary"]),
    model("float32", A=(2, 1, 2, 1, 2, 3), B=(2, 1, 3, 3, 2), values=["ordinary"]),
), ids=str)
def test_matmul_13_batches(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMUL_13.scenario("axes_of_one", A=(5, 1), B=(1, 19)).cases(
    model("float32", values=["ordinary"]),
    model("float32", A=(1, 9), B=(9, 1), values=["ordinary"]),
), ids=str)
def test_matmul_13_axes_of_one(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMUL_13.scenario("empty", A=(3, 0), B=(0, 5)).cases(
    model("float32", values=["ordinary"]),
    model("float32", A=(0, 4), B=(4, 5), values=["ordinary"]),
    model("float32", A=(3, 4), B=(4, 0), values=["ordinary"]),
    model("float32", A=(1, 3, 4), B=(0, 4, 2), values=["ordinary"]),
    model("float32", A=(0,), B=(0,), values=["ordinary"]),
), ids=str)
def test_matmul_13_empty(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMUL_13.scenario("tiles", A=(37, 67), B=(67, 35)).cases(
    model("float32", values=["ordinary", "exact_sums"]),
), ids=str)
def test_matmul_13_tiles(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMUL_13.scenario("packed_weights", A=(2, 13, 33), B=(33, 37), constant=["B"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["B"], values=["ordinary"]),
    model("float32", A=(33,), values=["ordinary"]),
    model("float32", A=(2, 3, 5), B=(2, 5, 19), values=["ordinary"]),
), ids=str)
def test_matmul_13_packed_weights(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMUL_13.scenario("long_sum", A=(2, 1031), B=(1031, 3)).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float64", values=["ordinary", "exact_sums"]),
    model("float16", values=["exact_sums"]),
    model("bfloat16", values=["exact_sums"]),
), ids=str)
def test_matmul_13_long_sum(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMUL_13.scenario("large_integers", A=(2, 5, 7), B=tensor((7, 19), range=(-1, 1))).cases(
    model("int32", values=["sparse_large"]),
    model("int64", values=["sparse_large"]),
    model("uint32", values=["sparse_large"]),
    model("uint64", values=["sparse_large"]),
), ids=str)
def test_matmul_13_large_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMUL_13.scenario("zero_times_infinity", A=[[0, 0], [0, 1], [2, 3]], B=[["inf", "nan", 1], [1, 2, "-inf"]], runtime=["A", "B"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", B=[["inf", "nan", 1], ["-inf", 2, 1]], values=["ordinary"]),
), ids=str)
def test_matmul_13_zero_times_infinity(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMUL_13.scenario("real_sizes", A=(2, 5, 7), B=(7, 19)).cases(
    model("float32", A=(131, 1031), B=(1031, 67), values=["ordinary", "exact_sums"]),
    model("float32", A=(1031, 67), B=(67, 131), values=["ordinary", "exact_sums"]),
    model("float32", A=(67, 259), B=(259, 1031), values=["ordinary", "exact_sums"]),
    model("float32", A=(515, 520), B=(520, 521), values=["ordinary", "exact_sums"]),
    model("float32", A=(1, 1031), B=(1031, 1033), values=["ordinary", "exact_sums"]),
    model("float32", A=(9, 3, 131, 64), B=(9, 3, 64, 67), values=["ordinary", "exact_sums"]),
    model("float32", A=(1, 12, 67, 259), B=(1, 12, 259, 80), values=["ordinary", "exact_sums"]),
), ids=str)
def test_matmul_13_real_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMUL_13.scenario("real_weights", A=(9, 15, 1031), B=(1031, 259), constant=["B"]).cases(
    model("float32", values=["exact_sums"]),
    model("float16", values=["exact_sums"]),
), ids=str)
def test_matmul_13_real_weights(backend, case):
    backend.check(case)
