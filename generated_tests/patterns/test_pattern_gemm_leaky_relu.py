"""pattern.gemm_leaky_relu

Generated from specs/patterns/gemm_leaky_relu.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_GEMM_LEAKY_RELU_17 = Operator(
    "gemm_leaky_relu",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"a": "T", "b": "T", "c": "T"},
    outputs={"y": ""},
    types=["T"],
    attributes={"alpha": "float", "beta": "float", "slope": "float"},
    graph="product = Gemm<alpha = $alpha, beta = $beta, transB = 1>(a, b, c) y = LeakyRelu<alpha = $slope>(product)",
)


@pytest.mark.parametrize("case", PATTERN_GEMM_LEAKY_RELU_17.scenario(a=(4, 3), b=(5, 3), c=(5,), slope=0.2, constant=["b", "c"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Gemm": ("linalg.gemm_of_matrices", "dot"), "Identity": ("reshaping.identity", "copy"), "LeakyRelu": ("activation.leaky_relu", "arithmetic")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("float32", edit="expose=product", values=["ordinary"]),
    model("float32", edit="reuse=product", values=["ordinary"]),
    model("float32", edit="noop=product", values=["ordinary"]),
    model("float32", constant=["a"], values=["ordinary"]),
    model("float32", runtime=["b"], values=["ordinary"]),
    model("float32", runtime=["c"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", runtime=["b", "c"], symbolic="all", values=["ordinary"]),
    model("float32", a=(6, 5), b=(7, 5), c=(7,), runtime=["b", "c"], symbolic="all", values=["ordinary"]),
    model("float32", a=(3, 2), b=(4, 2), c=(4,), runtime=["b", "c"], symbolic="all", values=["ordinary"]),
    model("float32", c=(), values=["ordinary"]),
    model("float32", c=(1,), values=["ordinary"]),
), ids=str)
def test_pattern_gemm_leaky_relu_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_GEMM_LEAKY_RELU_17.scenario("factors", a=(4, 3), b=(5, 3), c=(5,), slope=0.2, alpha=-0.5, beta=3.0, constant=["b", "c"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Gemm": ("linalg.gemm_of_matrices", "dot"), "Identity": ("reshaping.identity", "copy"), "LeakyRelu": ("activation.leaky_relu", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", without=["slope"], values=["ordinary"]),
    model("float32", slope=3.0, values=["ordinary"]),
), ids=str)
def test_pattern_gemm_leaky_relu_17_factors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_GEMM_LEAKY_RELU_17.scenario("few_roundings", a=tensor((4, 3), range=(1, 4), multiple_of=1.0), b=tensor((5, 3), range=(1, 4), multiple_of=1.0), c=tensor((5,), range=(1, 4), multiple_of=1.0), slope=0.2, constant=["b", "c"], checker="few_roundings.within_five_roundings", calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Gemm": ("linalg.gemm_of_matrices", "dot"), "Identity": ("reshaping.identity", "copy"), "LeakyRelu": ("activation.leaky_relu", "arithmetic")}).cases(
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_pattern_gemm_leaky_relu_17_few_roundings(backend, case):
    backend.check(case)
