"""com.microsoft.FusedMatMul: https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md

Generated from specs/com.microsoft/FusedMatMul.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, beside, model

COM_MICROSOFT_FUSEDMATMUL_1 = Operator(
    "FusedMatMul",
    1,
    family="com.microsoft",
    opsets=(13, 29),
    accuracy="dot",
    inputs={"A": "T", "B": "T"},
    outputs={"Y": "T"},
    reference=beside(__file__, "../../specs/com.microsoft/products.py:fused_matmul"),
    types=["T"],
    attributes={"alpha": "float", "transA": "int", "transB": "int", "transBatchA": "int", "transBatchB": "int"},
    defaults={"alpha": 1.0, "transA": 0, "transB": 0, "transBatchA": 0, "transBatchB": 0},
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.FusedMatMul",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_FUSEDMATMUL_1.scenario(A=(2, 5, 7), B=(7, 19)).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan"], smoke=True),
    model("float32", runs=2, values=["ordinary", "exact_sums"]),
    model("float32", alpha=0.125, values=["ordinary", "exact_sums", "sparse_nan"]),
    model("float64", values=["ordinary", "exact_sums", "sparse_nan"]),
    model("float64", alpha=0.125, values=["ordinary", "exact_sums", "sparse_nan"]),
    model("float16", values=["ordinary", "exact_sums", "sparse_nan"]),
    model("float16", alpha=0.125, values=["ordinary", "exact_sums", "sparse_nan"]),
    model("bfloat16", values=["ordinary", "exact_sums", "sparse_nan"]),
    model("bfloat16", alpha=0.125, values=["ordinary", "exact_sums", "sparse_nan"]),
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
    model("float16", constant=["B"], values=["ordinary"]),
    model("float32", constant=["B"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["B"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["B"], spelling="typed_fields", values=["ordinary"]),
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
    model("float32", transA=1, values=["invalid"], broken_rule="the contracted axes have one length", output_ranks={"Y": 3}),
    model("float32", transBatchA=2, values=["invalid"], broken_rule="each flag is 0 or 1", output_ranks={"Y": 3}),
    model("float32", transBatchB=1, values=["invalid"], broken_rule="an operand whose batch is transposed has a batch axis", output_ranks={"Y": 3}),
    model("float32", A=(), values=["invalid"], broken_rule="neither operand is a scalar", output_ranks={"Y": 3}),
), ids=str)
def test_com_microsoft_fusedmatmul_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_FUSEDMATMUL_1.scenario("transposes", A=(3, 3, 3, 3), B=(3, 3, 3, 3), alpha=-1.5).cases(
    model("float32", values=["ordinary"]),
    model("float32", transA=0, values=["ordinary"]),
    model("float32", transA=1, values=["ordinary"]),
    model("float32", transB=0, values=["ordinary"]),
    model("float32", transB=1, values=["ordinary"]),
    model("float32", transBatchA=0, values=["ordinary"]),
    model("float32", transBatchA=1, values=["ordinary"]),
    model("float32", transBatchB=0, values=["ordinary"]),
    model("float32", transBatchB=1, values=["ordinary"]),
    model("float32", transA=0, transB=0, transBatchA=0, transBatchB=0, values=["ordinary"]),
    model("float32", transA=0, transB=0, transBatchA=0, transBatchB=1, values=["ordinary"]),
    model("float32", transA=0, transB=0, transBatchA=1, transBatchB=0, values=["ordinary"]),
    model("float32", transA=0, transB=0, transBatchA=1, transBatchB=1, values=["ordinary"]),
    model("float32", transA=0, transB=1, transBatchA=0, transBatchB=0, values=["ordinary"]),
    model("float32", transA=0, transB=1, transBatchA=0, transBatchB=1, values=["ordinary"]),
    model("float32", transA=0, transB=1, transBatchA=1, transBatchB=0, values=["ordinary"]),
    model("float32", transA=0, transB=1, transBatchA=1, transBatchB=1, values=["ordinary"]),
    model("float32", transA=1, transB=0, transBatchA=0, transBatchB=0, values=["ordinary"]),
    model("float32", transA=1, transB=0, transBatchA=0, transBatchB=1, values=["ordinary"]),
    model("float32", transA=1, transB=0, transBatchA=1, transBatchB=0, values=["ordinary"]),
    model("float32", transA=1, transB=0, transBatchA=1, transBatchB=1, values=["ordinary"]),
    model("float32", transA=1, transB=1, transBatchA=0, transBatchB=0, values=["ordinary"]),
    model("float32", transA=1, transB=1, transBatchA=0, transBatchB=1, values=["ordinary"]),
    model("float32", transA=1, transB=1, transBatchA=1, transBatchB=0, values=["ordinary"]),
    model("float32", transA=1, transB=1, transBatchA=1, transBatchB=1, values=["ordinary"]),
), ids=str)
def test_com_microsoft_fusedmatmul_1_transposes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_FUSEDMATMUL_1.scenario("transposed_sizes", A=(2, 5, 7), B=(7, 19)).cases(
    model("float32", A=(7, 5), transA=1, values=["ordinary"]),
    model("float32", A=(2, 3, 5, 7), B=(3, 19, 7), transB=1, values=["ordinary"]),
    model("float32", A=(5, 2, 7), B=(2, 7, 4), transBatchA=1, values=["ordinary"]),
    model("float32", A=(7, 2, 3, 5), B=(4, 2, 3, 7), transA=1, transB=1, transBatchA=1, transBatchB=1, values=["ordinary"]),
    model("float32", A=(2, 7, 5), B=(7, 2, 4), transA=1, transBatchB=1, values=["ordinary"]),
), ids=str)
def test_com_microsoft_fusedmatmul_1_transposed_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_FUSEDMATMUL_1.scenario("shapes", A=(7,), B=(7,), alpha=0.3).cases(
    model("float32", values=["ordinary"]),
    model("float32", B=(7, 5), values=["ordinary"]),
    model("float32", A=(5, 7), values=["ordinary"]),
    model("float32", A=(3, 1, 4, 5), B=(1, 3, 5, 2), values=["ordinary"]),
    model("float32", A=(4, 5), B=(3, 5, 2), values=["ordinary"]),
    model("float32", A=(3, 0), B=(0, 5), values=["ordinary"]),
    model("float32", A=(0, 4), B=(4, 5), values=["ordinary"]),
), ids=str)
def test_com_microsoft_fusedmatmul_1_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_FUSEDMATMUL_1.scenario("packed_weights", A=(2, 33, 33), B=(33, 33), alpha=0.5, constant=["B"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", transA=1, values=["ordinary"]),
    model("float32", transB=1, values=["ordinary"]),
    model("float32", transA=1, transB=1, values=["ordinary"]),
    model("float32", runtime=["B"], values=["ordinary"]),
), ids=str)
def test_com_microsoft_fusedmatmul_1_packed_weights(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_FUSEDMATMUL_1.scenario("long_sum", A=(2, 1031), B=(3, 1031), transB=1).cases(
    model("float32", values=["exact_sums"]),
    model("float64", values=["exact_sums"]),
    model("float16", values=["exact_sums"]),
    model("bfloat16", values=["exact_sums"]),
), ids=str)
def test_com_microsoft_fusedmatmul_1_long_sum(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_FUSEDMATMUL_1.scenario("real_sizes", A=(9, 3, 131, 64), B=(9, 3, 67, 64), alpha=0.125, transB=1).cases(
    model("float32", values=["ordinary", "exact_sums"]),
), ids=str)
def test_com_microsoft_fusedmatmul_1_real_sizes(backend, case):
    backend.check(case)
