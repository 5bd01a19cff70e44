"""Gemm: https://onnx.ai/onnx/operators/onnx__Gemm.html

Generated from specs/linalg/Gemm.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

GEMM_7 = Operator(
    "Gemm",
    7,
    family="linalg",
    opsets=(7, 8),
    accuracy="dot",
    inputs={"A": "T", "B": "T", "C": "T"},
    outputs={"Y": "T"},
    reference="linalg.gemm_of_matrices",
    types=["T"],
    attributes={"alpha": "float", "beta": "float", "transA": "int", "transB": "int"},
    defaults={"alpha": 1.0, "beta": 1.0, "transA": 0, "transB": 0},
)


@pytest.mark.parametrize("case", GEMM_7.scenario(A=(5, 7), B=(7, 19), C=(19,)).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float64", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", A=(7, 9), B=(9, 21), C=(21,), symbolic="all", values=["ordinary"]),
    model("float32", A=(3, 5), B=(5, 17), C=(17,), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", A=(8, 7), symbolic="batch", values=["ordinary"]),
    model("float32", A=(3, 7), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["A"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["B"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["C"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["A", "B", "C"], values=["ordinary", "exact_sums"]),
    model("float32", opset=8, values=["ordinary"]),
), ids=str)
def test_gemm_7(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_7.scenario("factors", A=(5, 7), B=(7, 19), C=(19,), alpha=3.0, beta=2.0).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
), ids=str)
def test_gemm_7_factors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_7.scenario("fractional_factors", A=(5, 7), B=(7, 19), C=(19,), alpha=-0.35, beta=0.6).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
), ids=str)
def test_gemm_7_fractional_factors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_7.scenario("transposed", A=(4, 4), B=(4, 4), C=(4, 4)).cases(
    model("float32", transA=0, transB=0, values=["ordinary"]),
    model("float32", transA=1, transB=0, values=["ordinary"]),
    model("float32", transA=0, transB=1, values=["ordinary"]),
    model("float32", transA=2, transB=-1, values=["ordinary"]),
), ids=str)
def test_gemm_7_transposed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_7.scenario("both_transposed", A=(7, 5), B=(19, 7), C=(5, 1), transA=1, transB=1, alpha=0.5, beta=-2.0).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_gemm_7_both_transposed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_7.scenario("bias_shapes", A=(4, 3), B=(3, 4), C=(4,), beta=0.5).cases(
    model("float32", values=["ordinary"]),
    model("float32", C=(), values=["ordinary"]),
    model("float32", C=(1,), values=["ordinary"]),
    model("float32", C=(1, 1), values=["ordinary"]),
    model("float32", C=(1, 4), values=["ordinary"]),
    model("float32", C=(4, 1), values=["ordinary"]),
), ids=str)
def test_gemm_7_bias_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_7.scenario("linear_layer", A=(13, 67), B=(35, 67), C=(35,), transB=1, alpha=1.0, beta=1.0, constant=["B", "C"]).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float32", A=(1, 67), values=["ordinary", "exact_sums"]),
    model("float32", alpha=-2.0, values=["ordinary", "exact_sums"]),
    model("float32", A=(1, 67), alpha=-2.0, values=["ordinary", "exact_sums"]),
    model("float32", runtime=["B", "C"], values=["ordinary"]),
    model("float32", A=(1, 67), runtime=["B", "C"], values=["ordinary"]),
    model("float32", alpha=-2.0, runtime=["B", "C"], values=["ordinary"]),
    model("float32", A=(1, 67), alpha=-2.0, runtime=["B", "C"], values=["ordinary"]),
), ids=str)
def test_gemm_7_linear_layer(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_7.scenario("long_sum", A=(2, 1031), B=(1031, 3), C=(3,)).cases(
    model("float32", values=["exact_sums"]),
    model("float16", values=["exact_sums"]),
), ids=str)
def test_gemm_7_long_sum(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_7.scenario("empty", A=(3, 0), B=(0, 5), C=(5,), beta=2.0).cases(
    model("float32", values=["ordinary"]),
    model("float32", A=(0, 4), B=(4, 5), values=["ordinary"]),
    model("float32", A=(3, 4), B=(4, 0), C=(1,), values=["ordinary"]),
), ids=str)
def test_gemm_7_empty(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_7.scenario("zero_alpha", A=(5, 7), B=(7, 19), C=(19,), alpha=0.0).cases(
    model("float32", values=["ordinary"], advisory=["sparse_nan"]),
), ids=str)
def test_gemm_7_zero_alpha(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_7.scenario("zero_beta", A=tensor((5, 7), values=["ordinary"]), B=tensor((7, 19), values=["ordinary"]), C=(19,), beta=0.0).cases(
    model("float32", values=["ordinary"], advisory=["specials"]),
), ids=str)
def test_gemm_7_zero_beta(backend, case):
    backend.check(case)


GEMM_9 = Operator(
    "Gemm",
    9,
    family="linalg",
    opsets=(9, 10),
    accuracy="dot",
    inputs={"A": "T", "B": "T", "C": "T"},
    outputs={"Y": "T"},
    reference="linalg.gemm_of_matrices",
    types=["T"],
    attributes={"alpha": "float", "beta": "float", "transA": "int", "transB": "int"},
    defaults={"alpha": 1.0, "beta": 1.0, "transA": 0, "transB": 0},
)


@pytest.mark.parametrize("case", GEMM_9.scenario(A=(5, 7), B=(7, 19), C=(19,)).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float64", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", A=(7, 9), B=(9, 21), C=(21,), symbolic="all", values=["ordinary"]),
    model("float32", A=(3, 5), B=(5, 17), C=(17,), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", A=(8, 7), symbolic="batch", values=["ordinary"]),
    model("float32", A=(3, 7), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["A"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["B"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["C"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["A", "B", "C"], values=["ordinary", "exact_sums"]),
    model("int32", constant=["A", "B", "C"], values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
), ids=str)
def test_gemm_9(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_9.scenario("factors", A=(5, 7), B=(7, 19), C=(19,), alpha=3.0, beta=2.0).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
), ids=str)
def test_gemm_9_factors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_9.scenario("fractional_factors", A=(5, 7), B=(7, 19), C=(19,), alpha=-0.35, beta=0.6).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("int32", advisory=["ordinary"]),
), ids=str)
def test_gemm_9_fractional_factors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_9.scenario("transposed", A=(4, 4), B=(4, 4), C=(4, 4)).cases(
    model("float32", transA=0, transB=0, values=["ordinary"]),
    model("float32", transA=1, transB=0, values=["ordinary"]),
    model("float32", transA=0, transB=1, values=["ordinary"]),
    model("float32", transA=2, transB=-1, values=["ordinary"]),
), ids=str)
def test_gemm_9_transposed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_9.scenario("both_transposed", A=(7, 5), B=(19, 7), C=(5, 1), transA=1, transB=1, alpha=0.5, beta=-2.0).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_gemm_9_both_transposed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_9.scenario("bias_shapes", A=(4, 3), B=(3, 4), C=(4,), beta=0.5).cases(
    model("float32", values=["ordinary"]),
    model("float32", C=(), values=["ordinary"]),
    model("float32", C=(1,), values=["ordinary"]),
    model("float32", C=(1, 1), values=["ordinary"]),
    model("float32", C=(1, 4), values=["ordinary"]),
    model("float32", C=(4, 1), values=["ordinary"]),
), ids=str)
def test_gemm_9_bias_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_9.scenario("linear_layer", A=(13, 67), B=(35, 67), C=(35,), transB=1, alpha=1.0, beta=1.0, constant=["B", "C"]).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float32", A=(1, 67), values=["ordinary", "exact_sums"]),
    model("float32", alpha=-2.0, values=["ordinary", "exact_sums"]),
    model("float32", A=(1, 67), alpha=-2.0, values=["ordinary", "exact_sums"]),
    model("float32", runtime=["B", "C"], values=["ordinary"]),
    model("float32", A=(1, 67), runtime=["B", "C"], values=["ordinary"]),
    model("float32", alpha=-2.0, runtime=["B", "C"], values=["ordinary"]),
    model("float32", A=(1, 67), alpha=-2.0, runtime=["B", "C"], values=["ordinary"]),
), ids=str)
def test_gemm_9_linear_layer(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_9.scenario("long_sum", A=(2, 1031), B=(1031, 3), C=(3,)).cases(
    model("float32", values=["exact_sums"]),
    model("float16", values=["exact_sums"]),
), ids=str)
def test_gemm_9_long_sum(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_9.scenario("empty", A=(3, 0), B=(0, 5), C=(5,), beta=2.0).cases(
    model("float32", values=["ordinary"]),
    model("float32", A=(0, 4), B=(4, 5), values=["ordinary"]),
    model("float32", A=(3, 4), B=(4, 0), C=(1,), values=["ordinary"]),
), ids=str)
def test_gemm_9_empty(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_9.scenario("zero_alpha", A=(5, 7), B=(7, 19), C=(19,), alpha=0.0).cases(
    model("float32", values=["ordinary"], advisory=["sparse_nan"]),
), ids=str)
def test_gemm_9_zero_alpha(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_9.scenario("zero_beta", A=tensor((5, 7), values=["ordinary"]), B=tensor((7, 19), values=["ordinary"]), C=(19,), beta=0.0).cases(
    model("float32", values=["ordinary"], advisory=["specials"]),
), ids=str)
def test_gemm_9_zero_beta(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_9.scenario("large_integers", A=(5, 7), B=tensor((7, 19), range=(-1, 1)), C=(19,)).cases(
    model("int32", values=["sparse_large"]),
    model("int64", values=["sparse_large"]),
    model("uint32", values=["sparse_large"]),
    model("uint64", values=["sparse_large"]),
), ids=str)
def test_gemm_9_large_integers(backend, case):
    backend.check(case)


GEMM_11 = Operator(
    "Gemm",
    11,
    family="linalg",
    opsets=(11, 12),
    accuracy="dot",
    inputs={"A": "T", "B": "T", "C": "T"},
    outputs={"Y": "T"},
    reference="linalg.gemm_of_matrices",
    types=["T"],
    optional=["C"],
    attributes={"alpha": "float", "beta": "float", "transA": "int", "transB": "int"},
    defaults={"alpha": 1.0, "beta": 1.0, "transA": 0, "transB": 0},
)


@pytest.mark.parametrize("case", GEMM_11.scenario(A=(5, 7), B=(7, 19), C=(19,)).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float64", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("float32", without=["C"], values=["ordinary", "exact_sums"]),
    model("float32", without=["C"], blank="inputs", values=["ordinary", "exact_sums"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", A=(7, 9), B=(9, 21), C=(21,), symbolic="all", values=["ordinary"]),
    model("float32", A=(3, 5), B=(5, 17), C=(17,), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", A=(8, 7), symbolic="batch", values=["ordinary"]),
    model("float32", A=(3, 7), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["A"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["B"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["C"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["A", "B", "C"], values=["ordinary", "exact_sums"]),
    model("int32", constant=["A", "B", "C"], values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
), ids=str)
def test_gemm_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_11.scenario("factors", A=(5, 7), B=(7, 19), C=(19,), alpha=3.0, beta=2.0).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
), ids=str)
def test_gemm_11_factors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_11.scenario("fractional_factors", A=(5, 7), B=(7, 19), C=(19,), alpha=-0.35, beta=0.6).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("int32", advisory=["ordinary"]),
), ids=str)
def test_gemm_11_fractional_factors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_11.scenario("transposed", A=(4, 4), B=(4, 4), C=(4, 4)).cases(
    model("float32", transA=0, transB=0, values=["ordinary"]),
    model("float32", transA=1, transB=0, values=["ordinary"]),
    model("float32", transA=0, transB=1, values=["ordinary"]),
    model("float32", transA=2, transB=-1, values=["ordinary"]),
), ids=str)
def test_gemm_11_transposed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_11.scenario("both_transposed", A=(7, 5), B=(19, 7), C=(5, 1), transA=1, transB=1, alpha=0.5, beta=-2.0).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_gemm_11_both_transposed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_11.scenario("no_bias", A=(7, 5), B=(7, 19), transA=1, alpha=0.5, beta=-2.0).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_gemm_11_no_bias(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_11.scenario("bias_shapes", A=(4, 3), B=(3, 4), C=(4,), beta=0.5).cases(
    model("float32", values=["ordinary"]),
    model("float32", C=(), values=["ordinary"]),
    model("float32", C=(1,), values=["ordinary"]),
    model("float32", C=(1, 1), values=["ordinary"]),
    model("float32", C=(1, 4), values=["ordinary"]),
    model("float32", C=(4, 1), values=["ordinary"]),
), ids=str)
def test_gemm_11_bias_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_11.scenario("linear_layer", A=(13, 67), B=(35, 67), C=(35,), transB=1, alpha=1.0, beta=1.0, constant=["B", "C"]).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float32", A=(1, 67), values=["ordinary", "exact_sums"]),
    model("float32", alpha=-2.0, values=["ordinary", "exact_sums"]),
    model("float32", A=(1, 67), alpha=-2.0, values=["ordinary", "exact_sums"]),
    model("float32", runtime=["B", "C"], values=["ordinary"]),
    model("float32", A=(1, 67), runtime=["B", "C"], values=["ordinary"]),
    model("float32", alpha=-2.0, runtime=["B", "C"], values=["ordinary"]),
    model("float32", A=(1, 67), alpha=-2.0, runtime=["B", "C"], values=["ordinary"]),
), ids=str)
def test_gemm_11_linear_layer(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_11.scenario("long_sum", A=(2, 1031), B=(1031, 3), C=(3,)).cases(
    model("float32", values=["exact_sums"]),
    model("float16", values=["exact_sums"]),
), ids=str)
def test_gemm_11_long_sum(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_11.scenario("empty", A=(3, 0), B=(0, 5), C=(5,), beta=2.0).cases(
    model("float32", values=["ordinary"]),
    model("float32", A=(0, 4), B=(4, 5), values=["ordinary"]),
    model("float32", A=(3, 4), B=(4, 0), C=(1,), values=["ordinary"]),
), ids=str)
def test_gemm_11_empty(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_11.scenario("zero_alpha", A=(5, 7), B=(7, 19), C=(19,), alpha=0.0).cases(
    model("float32", values=["ordinary"], advisory=["sparse_nan"]),
), ids=str)
def test_gemm_11_zero_alpha(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_11.scenario("zero_beta", A=tensor((5, 7), values=["ordinary"]), B=tensor((7, 19), values=["ordinary"]), C=(19,), beta=0.0).cases(
    model("float32", values=["ordinary"], advisory=["specials"]),
), ids=str)
def test_gemm_11_zero_beta(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_11.scenario("large_integers", A=(5, 7), B=tensor((7, 19), range=(-1, 1)), C=(19,)).cases(
    model("int32", values=["sparse_large"]),
    model("int64", values=["sparse_large"]),
    model("uint32", values=["sparse_large"]),
    model("uint64", values=["sparse_large"]),
), ids=str)
def test_gemm_11_large_integers(backend, case):
    backend.check(case)


GEMM_13 = Operator(
    "Gemm",
    13,
    family="linalg",
    opsets=(13, 28),
    accuracy="dot",
    inputs={"A": "T", "B": "T", "C": "T"},
    outputs={"Y": "T"},
    reference="linalg.gemm_of_matrices",
    types=["T"],
    optional=["C"],
    attributes={"alpha": "float", "beta": "float", "transA": "int", "transB": "int"},
    defaults={"alpha": 1.0, "beta": 1.0, "transA": 0, "transB": 0},
)


@pytest.mark.parametrize("case", GEMM_13.scenario(A=(5, 7), B=(7, 19), C=(19,)).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float32", runs=2, values=["ordinary", "exact_sums"]),
    model("float64", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("float32", without=["C"], values=["ordinary", "exact_sums"]),
    model("float32", without=["C"], blank="inputs", values=["ordinary", "exact_sums"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", A=(7, 9), B=(9, 21), C=(21,), symbolic="all", values=["ordinary"]),
    model("float32", A=(3, 5), B=(5, 17), C=(17,), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", A=(8, 7), symbolic="batch", values=["ordinary"]),
    model("float32", A=(3, 7), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["A"], runs=2, values=["ordinary"]),
    model("float32", constant=["A"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["B"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["C"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["A", "B", "C"], values=["ordinary", "exact_sums"]),
    model("int32", constant=["A", "B", "C"], values=["ordinary"]),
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
    model("float16", constant=["B", "C"], values=["ordinary"]),
    model("float32", constant=["B", "C"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["B", "C"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["B", "C"], spelling="typed_fields", values=["ordinary"]),
    model("int32", constant=["B", "C"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["B", "C"], spelling="listed", values=["ordinary"]),
    model("float32", A=(3, 3), B=(3, 3), C=(3,), spelling="same_input", values=["ordinary"]),
    model("float32", A=(3, 3), B=(3, 3), C=(3,), constant=["A", "B", "C"], spelling="same_initializer", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["B", "C"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", transA=1, values=["invalid"], broken_rule="the contracted axes have one length", output_ranks={"Y": 2}),
    model("float32", A=(2, 5, 7), values=["invalid"], broken_rule="A is a matrix", output_ranks={"Y": 2}),
    model("float32", B=(7, 18), symbolic="all", values=["invalid"], broken_rule="the shapes broadcast", output_ranks={"Y": 2}),
    model("float32", B=(7,), values=["invalid"], broken_rule="A has rank at least 1, and B has rank 2", output_ranks={"Y": 2}),
), ids=str)
def test_gemm_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_13.scenario("factors", A=(5, 7), B=(7, 19), C=(19,), alpha=3.0, beta=2.0).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
), ids=str)
def test_gemm_13_factors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_13.scenario("fractional_factors", A=(5, 7), B=(7, 19), C=(19,), alpha=-0.35, beta=0.6).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("int32", advisory=["ordinary"]),
), ids=str)
def test_gemm_13_fractional_factors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_13.scenario("transposed", A=(4, 4), B=(4, 4), C=(4, 4)).cases(
    model("float32", transA=0, transB=0, values=["ordinary"]),
    model("float32", transA=1, transB=0, values=["ordinary"]),
    model("float32", transA=0, transB=1, values=["ordinary"]),
    model("float32", transA=2, transB=-1, values=["ordinary"]),
    model("float32", transA=0, transB=0, C=(2, 4, 4), values=["invalid"], broken_rule="C broadcasts to the result", output_ranks={"Y": 2}),
), ids=str)
def test_gemm_13_transposed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_13.scenario("both_transposed", A=(7, 5), B=(19, 7), C=(5, 1), transA=1, transB=1, alpha=0.5, beta=-2.0).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_gemm_13_both_transposed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_13.scenario("no_bias", A=(7, 5), B=(7, 19), transA=1, alpha=0.5, beta=-2.0).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_gemm_13_no_bias(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_13.scenario("bias_shapes", A=(4, 3), B=(3, 4), C=(4,), beta=0.5).cases(
    model("float32", values=["ordinary"]),
    model("float32", C=(), values=["ordinary"]),
    model("float32", C=(1,), values=["ordinary"]),
    model("float32", C=(1, 1), values=["ordinary"]),
    model("float32", C=(1, 4), values=["ordinary"]),
    model("float32", C=(4, 1), values=["ordinary"]),
), ids=str)
def test_gemm_13_bias_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_13.scenario("linear_layer", A=(13, 67), B=(35, 67), C=(35,), transB=1, alpha=1.0, beta=1.0, constant=["B", "C"]).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float32", A=(1, 67), values=["ordinary", "exact_sums"]),
    model("float32", alpha=-2.0, values=["ordinary", "exact_sums"]),
    model("float32", A=(1, 67), alpha=-2.0, values=["ordinary", "exact_sums"]),
    model("float32", runtime=["B", "C"], values=["ordinary"]),
    model("float32", A=(1, 67), runtime=["B", "C"], values=["ordinary"]),
    model("float32", alpha=-2.0, runtime=["B", "C"], values=["ordinary"]),
    model("float32", A=(1, 67), alpha=-2.0, runtime=["B", "C"], values=["ordinary"]),
), ids=str)
def test_gemm_13_linear_layer(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_13.scenario("long_sum", A=(2, 1031), B=(1031, 3), C=(3,)).cases(
    model("float32", values=["exact_sums"]),
    model("float16", values=["exact_sums"]),
), ids=str)
def test_gemm_13_long_sum(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_13.scenario("empty", A=(3, 0), B=(0, 5), C=(5,), beta=2.0).cases(
    model("float32", values=["ordinary"]),
    model("float32", A=(0, 4), B=(4, 5), values=["ordinary"]),
    model("float32", A=(3, 4), B=(4, 0), C=(1,), values=["ordinary"]),
), ids=str)
def test_gemm_13_empty(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_13.scenario("zero_alpha", A=(5, 7), B=(7, 19), C=(19,), alpha=0.0).cases(
    model("float32", values=["ordinary"], advisory=["sparse_nan"]),
), ids=str)
def test_gemm_13_zero_alpha(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_13.scenario("zero_beta", A=tensor((5, 7), values=["ordinary"]), B=tensor((7, 19), values=["ordinary"]), C=(19,), beta=0.0).cases(
    model("float32", values=["ordinary"], advisory=["specials"]),
), ids=str)
def test_gemm_13_zero_beta(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_13.scenario("large_integers", A=(5, 7), B=tensor((7, 19), range=(-1, 1)), C=(19,)).cases(
    model("int32", values=["sparse_large"]),
    model("int64", values=["sparse_large"]),
    model("uint32", values=["sparse_large"]),
    model("uint64", values=["sparse_large"]),
), ids=str)
def test_gemm_13_large_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_13.scenario("real_sizes", A=(5, 7), B=(7, 19), C=(19,)).cases(
    model("float32", A=(131, 1031), B=(1031, 67), C=(67,), values=["ordinary", "exact_sums"]),
    model("float32", A=(67, 1031), B=(67, 131), C=(1031, 1), transA=1, values=["ordinary", "exact_sums"]),
    model("float32", A=(67, 259), B=(1031, 259), C=(1031,), transB=1, values=["ordinary", "exact_sums"]),
    model("float32", A=(515, 259), B=(261, 515), C=(259, 261), transA=1, transB=1, values=["ordinary", "exact_sums"]),
), ids=str)
def test_gemm_13_real_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_13.scenario("real_weights", A=(9, 1031), B=(1000, 1031), C=(1000,), transB=1, constant=["B", "C"]).cases(
    model("float32", values=["exact_sums"]),
    model("float16", values=["exact_sums"]),
), ids=str)
def test_gemm_13_real_weights(backend, case):
    backend.check(case)


GEMM_29 = Operator(
    "Gemm",
    29,
    family="linalg",
    opsets=(29, 29),
    accuracy="dot",
    inputs={"A": "T", "B": "T", "C": "T"},
    outputs={"Y": "T"},
    reference="linalg.gemm",
    types=["T"],
    optional=["C"],
    attributes={"alpha": "float", "beta": "float", "transA": "int", "transB": "int"},
    defaults={"alpha": 1.0, "beta": 1.0, "transA": 0, "transB": 0},
)


@pytest.mark.parametrize("case", GEMM_29.scenario(A=(5, 7), B=(7, 19), C=(19,)).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float64", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("float32", without=["C"], values=["ordinary", "exact_sums"]),
    model("float32", without=["C"], blank="inputs", values=["ordinary", "exact_sums"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", A=(7, 9), B=(9, 21), C=(21,), symbolic="all", values=["ordinary"]),
    model("float32", A=(3, 5), B=(5, 17), C=(17,), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", A=(8, 7), symbolic="batch", values=["ordinary"]),
    model("float32", A=(3, 7), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["A"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["B"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["C"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["A", "B", "C"], values=["ordinary", "exact_sums"]),
    model("int32", constant=["A", "B", "C"], values=["ordinary"]),
), ids=str)
def test_gemm_29(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_29.scenario("factors", A=(5, 7), B=(7, 19), C=(19,), alpha=3.0, beta=2.0).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
), ids=str)
def test_gemm_29_factors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_29.scenario("fractional_factors", A=(5, 7), B=(7, 19), C=(19,), alpha=-0.35, beta=0.6).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("int32", advisory=["ordinary"]),
), ids=str)
def test_gemm_29_fractional_factors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_29.scenario("transposed", A=(4, 4), B=(4, 4), C=(4, 4)).cases(
    model("float32", transA=0, transB=0, values=["ordinary"]),
    model("float32", transA=1, transB=0, values=["ordinary"]),
    model("float32", transA=0, transB=1, values=["ordinary"]),
    model("float32", transA=2, transB=-1, values=["ordinary"]),
), ids=str)
def test_gemm_29_transposed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_29.scenario("both_transposed", A=(7, 5), B=(19, 7), C=(5, 1), transA=1, transB=1, alpha=0.5, beta=-2.0).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_gemm_29_both_transposed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_29.scenario("no_bias", A=(7, 5), B=(7, 19), transA=1, alpha=0.5, beta=-2.0).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_gemm_29_no_bias(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_29.scenario("bias_shapes", A=(4, 3), B=(3, 4), C=(4,), beta=0.5).cases(
    model("float32", values=["ordinary"]),
    model("float32", C=(), values=["ordinary"]),
    model("float32", C=(1,), values=["ordinary"]),
    model("float32", C=(1, 1), values=["ordinary"]),
    model("float32", C=(1, 4), values=["ordinary"]),
    model("float32", C=(4, 1), values=["ordinary"]),
), ids=str)
def test_gemm_29_bias_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_29.scenario("linear_layer", A=(13, 67), B=(35, 67), C=(35,), transB=1, alpha=1.0, beta=1.0, constant=["B", "C"]).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float32", A=(1, 67), values=["ordinary", "exact_sums"]),
    model("float32", alpha=-2.0, values=["ordinary", "exact_sums"]),
    model("float32", A=(1, 67), alpha=-2.0, values=["ordinary", "exact_sums"]),
    model("float32", runtime=["B", "C"], values=["ordinary"]),
    model("float32", A=(1, 67), runtime=["B", "C"], values=["ordinary"]),
    model("float32", alpha=-2.0, runtime=["B", "C"], values=["ordinary"]),
    model("float32", A=(1, 67), alpha=-2.0, runtime=["B", "C"], values=["ordinary"]),
), ids=str)
def test_gemm_29_linear_layer(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_29.scenario("long_sum", A=(2, 1031), B=(1031, 3), C=(3,)).cases(
    model("float32", values=["exact_sums"]),
    model("float16", values=["exact_sums"]),
), ids=str)
def test_gemm_29_long_sum(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_29.scenario("empty", A=(3, 0), B=(0, 5), C=(5,), beta=2.0).cases(
    model("float32", values=["ordinary"]),
    model("float32", A=(0, 4), B=(4, 5), values=["ordinary"]),
    model("float32", A=(3, 4), B=(4, 0), C=(1,), values=["ordinary"]),
), ids=str)
def test_gemm_29_empty(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_29.scenario("zero_alpha", A=(5, 7), B=(7, 19), C=(19,), alpha=0.0).cases(
    model("float32", values=["ordinary", "sparse_nan"]),
), ids=str)
def test_gemm_29_zero_alpha(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_29.scenario("zero_beta", A=tensor((5, 7), values=["ordinary"]), B=tensor((7, 19), values=["ordinary"]), C=(19,), beta=0.0).cases(
    model("float32", values=["ordinary", "specials"]),
), ids=str)
def test_gemm_29_zero_beta(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_29.scenario("large_integers", A=(5, 7), B=tensor((7, 19), range=(-1, 1)), C=(19,)).cases(
    model("int32", values=["sparse_large"]),
    model("int64", values=["sparse_large"]),
    model("uint32", values=["sparse_large"]),
    model("uint64", values=["sparse_large"]),
), ids=str)
def test_gemm_29_large_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GEMM_29.scenario("any_rank", A=(2, 3, 3), B=(3, 4), C=(2, 1, 4)).cases(
    model("float32", values=["ordinary"]),
    model("float32", C=(3, 1), transA=1, values=["ordinary"]),
    model("float32", A=(3,), C=(4,), values=["ordinary"]),
    model("float32", A=(3,), C=(), transA=1, values=["ordinary"]),
    model("float32", A=(2, 1, 3, 5), C=(5, 4), transA=1, values=["ordinary"]),
    model("float32", A=(2, 0, 3), C=(4,), values=["ordinary"]),
), ids=str)
def test_gemm_29_any_rank(backend, case):
    backend.check(case)
