"""pattern.gemm_sum

Generated from specs/patterns/gemm_sum.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_GEMM_SUM_17 = Operator(
    "gemm_sum",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"a": "T", "b": "T", "c": "T"},
    outputs={"y": ""},
    types=["T"],
    attributes={"alpha": "float", "beta": "float", "transA": "int", "transB": "int"},
    graph="product = Gemm<alpha = $alpha, beta = $beta, transA = $transA, transB = $transB>(a, b) y = Sum(product, c)",
)


@pytest.mark.parametrize("case", PATTERN_GEMM_SUM_17.scenario(a=(4, 3), b=(3, 4), c=(4, 4), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Gemm": ("linalg.gemm_of_matrices", "dot"), "Identity": ("reshaping.identity", "copy"), "Sum": ("arithmetic.total", "dot")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("float32", edit="expose=product", values=["ordinary"]),
    model("float32", edit="reuse=product", values=["ordinary"]),
    model("float32", edit="noop=product", values=["ordinary"]),
    model("float32", edit="swap=y:0,1", values=["ordinary"]),
    model("float32", c=(4,), values=["ordinary"]),
    model("float32", c=(2, 1, 1), values=["ordinary"]),
    model("float32", constant=["a"], values=["ordinary"]),
    model("float32", constant=["b"], values=["ordinary"]),
    model("float32", constant=["c"], values=["ordinary"]),
    model("float32", constant=["a", "b", "c"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", a=(6, 5), b=(5, 6), c=(6, 6), symbolic="all", values=["ordinary"]),
    model("float32", a=(3, 2), b=(2, 3), c=(3, 3), symbolic="all", values=["ordinary"]),
    model("float32", c=(), constant=["c"], values=["ordinary"]),
    model("float32", c=(1,), constant=["c"], values=["ordinary"]),
    model("float32", c=(1, 1, 1), constant=["c"], values=["ordinary"]),
), ids=str)
def test_pattern_gemm_sum_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_GEMM_SUM_17.scenario("factors", a=(4, 3), b=(3, 4), c=(4, 4), alpha=-0.5, beta=3.0, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Gemm": ("linalg.gemm_of_matrices", "dot"), "Identity": ("reshaping.identity", "copy"), "Sum": ("arithmetic.total", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_gemm_sum_17_factors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_GEMM_SUM_17.scenario("transposed", a=(4, 3), b=(3, 4), c=(3, 1), transA=1, transB=1, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Gemm": ("linalg.gemm_of_matrices", "dot"), "Identity": ("reshaping.identity", "copy"), "Sum": ("arithmetic.total", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_gemm_sum_17_transposed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_GEMM_SUM_17.scenario("widened", a=(1, 3), b=(3, 4), c=(4, 4), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Gemm": ("linalg.gemm_of_matrices", "dot"), "Identity": ("reshaping.identity", "copy"), "Sum": ("arithmetic.total", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_gemm_sum_17_widened(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_GEMM_SUM_17.scenario("few_roundings", a=tensor((4, 3), range=(1, 4), multiple_of=1.0), b=tensor((3, 4), range=(1, 4), multiple_of=1.0), c=tensor((4, 4), range=(1, 4), multiple_of=1.0), checker="few_roundings.within_five_roundings", calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Gemm": ("linalg.gemm_of_matrices", "dot"), "Identity": ("reshaping.identity", "copy"), "Sum": ("arithmetic.total", "dot")}).cases(
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_pattern_gemm_sum_17_few_roundings(backend, case):
    backend.check(case)
