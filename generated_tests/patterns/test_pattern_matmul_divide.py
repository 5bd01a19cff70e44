"""pattern.matmul_divide

Generated from specs/patterns/matmul_divide.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_MATMUL_DIVIDE_17 = Operator(
    "matmul_divide",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"a": "T", "b": "T", "divisor": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="product = MatMul(a, b) y = Div(product, divisor)",
)


@pytest.mark.parametrize("case", PATTERN_MATMUL_DIVIDE_17.scenario(a=tensor((4, 3), range=(0.5, 4)), b=tensor((3, 5), range=(0.5, 4)), divisor=3, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("float32", edit="expose=product", values=["ordinary"]),
    model("float32", edit="reuse=product", values=["ordinary"]),
    model("float32", edit="noop=product", values=["ordinary"]),
    model("float32", edit="swap=y:0,1", values=["ordinary"]),
    model("float32", a=(7,), b=(7,), values=["ordinary"]),
    model("float32", a=(3,), values=["ordinary"]),
    model("float32", b=(3,), values=["ordinary"]),
    model("float32", constant=["a"], values=["ordinary"]),
    model("float32", constant=["b"], values=["ordinary"]),
    model("float32", runtime=["divisor"], values=["ordinary"]),
    model("float32", constant=["a", "b"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", a=(6, 5), b=(5, 7), symbolic="all", values=["ordinary"]),
    model("float32", a=(3, 2), b=(2, 4), symbolic="all", values=["ordinary"]),
    model("float32", divisor=[[[3]]], values=["ordinary"]),
    model("float32", divisor=3.0003662109375, values=["ordinary"]),
    model("float32", divisor=[3], values=["ordinary"]),
    model("float32", divisor=[[[3]], [[3]]], values=["ordinary"]),
    model("float32", divisor=[[[3]], [[4]]], values=["ordinary"]),
    model("int32", edit="swap=y:0,1", values=["ordinary"]),
    model("int32", constant=["a", "b"], values=["ordinary"]),
), ids=str)
def test_pattern_matmul_divide_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_MATMUL_DIVIDE_17.scenario("negative", a=tensor((4, 3), range=(0.5, 4)), b=tensor((3, 5), range=(0.5, 4)), divisor=-8, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_matmul_divide_17_negative(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_MATMUL_DIVIDE_17.scenario("few_roundings", a=tensor((4, 3), range=(1, 4), multiple_of=1.0), b=tensor((3, 5), range=(1, 4), multiple_of=1.0), divisor=3, checker="few_roundings.within_five_roundings", calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot")}).cases(
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_pattern_matmul_divide_17_few_roundings(backend, case):
    backend.check(case)
