"""pattern.matmul_add

Generated from specs/patterns/matmul_add.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_MATMUL_ADD_17 = Operator(
    "matmul_add",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"a": "T", "b": "T", "bias": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="product = MatMul(a, b) y = Add(product, bias)",
)


@pytest.mark.parametrize("case", PATTERN_MATMUL_ADD_17.scenario(a=(4, 3), b=(3, 4), bias=(4,), constant=["b", "bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("float32", edit="expose=product", values=["ordinary"]),
    model("float32", edit="reuse=product", values=["ordinary"]),
    model("float32", edit="noop=product", values=["ordinary"]),
    model("float32", edit="swap=y:0,1", values=["ordinary"]),
    model("float32", a=(7,), b=(7,), bias=(7,), values=["ordinary"]),
    model("float32", a=(3,), values=["ordinary"]),
    model("float32", b=(3,), values=["ordinary"]),
    model("float32", bias=(2, 1, 1), values=["ordinary"]),
    model("float32", constant=["a"], values=["ordinary"]),
    model("float32", runtime=["b"], values=["ordinary"]),
    model("float32", runtime=["bias"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", runtime=["b", "bias"], symbolic="all", values=["ordinary"]),
    model("float32", a=(6, 5), b=(5, 6), bias=(6,), runtime=["b", "bias"], symbolic="all", values=["ordinary"]),
    model("float32", a=(3, 2), b=(2, 3), bias=(3,), runtime=["b", "bias"], symbolic="all", values=["ordinary"]),
    model("float32", bias=(), values=["ordinary"]),
    model("float32", bias=(1,), values=["ordinary"]),
    model("float32", bias=(1, 1, 1), values=["ordinary"]),
), ids=str)
def test_pattern_matmul_add_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_MATMUL_ADD_17.scenario("addends", a=(4, 3), b=(3, 4), bias=(4,), constant=["b", "bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot")}).cases(
    model("float32", bias=(4, 1), values=["ordinary"]),
    model("float32", bias=(1, 4), values=["ordinary"]),
    model("float32", bias=(4, 4), values=["ordinary"]),
), ids=str)
def test_pattern_matmul_add_17_addends(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_MATMUL_ADD_17.scenario("batched", a=(2, 4, 3), b=(3, 4), bias=(4,), constant=["b", "bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", bias=(4, 1), values=["ordinary"]),
    model("float32", bias=(4, 4), values=["ordinary"]),
    model("float32", bias=(1, 1, 4), values=["ordinary"]),
), ids=str)
def test_pattern_matmul_add_17_batched(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_MATMUL_ADD_17.scenario("widened", a=(4, 3), b=(3, 4), bias=(4,), constant=["b", "bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot")}).cases(
    model("float32", a=(1, 3), bias=(4, 4), values=["ordinary"]),
    model("float32", b=(3, 1), values=["ordinary"]),
    model("float32", a=(2, 4, 3), b=(3, 1), values=["ordinary"]),
), ids=str)
def test_pattern_matmul_add_17_widened(backend, case):
    backend.check(case)
