"""pattern.scale_matmul

Generated from specs/patterns/scale_matmul.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_SCALE_MATMUL_17 = Operator(
    "scale_matmul",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"a": "T", "factor": "T", "b": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="scaled = Mul(a, factor) y = MatMul(scaled, b)",
)


@pytest.mark.parametrize("case", PATTERN_SCALE_MATMUL_17.scenario(a=(4, 4), factor=0.3, b=(4, 4), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("float32", edit="expose=scaled", values=["ordinary"]),
    model("float32", edit="reuse=scaled", values=["ordinary"]),
    model("float32", edit="noop=scaled", values=["ordinary"]),
    model("float32", edit="swap=scaled:0,1", values=["ordinary"]),
    model("float32", edit="swap=y:0,1", values=["ordinary"]),
    model("float32", a=(7,), b=(7,), values=["ordinary"]),
    model("float32", a=(4,), values=["ordinary"]),
    model("float32", b=(4,), values=["ordinary"]),
    model("float32", constant=["a"], values=["ordinary"]),
    model("float32", runtime=["factor"], values=["ordinary"]),
    model("float32", constant=["b"], values=["ordinary"]),
    model("float32", constant=["a", "b"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", a=(6, 6), b=(6, 6), symbolic="all", values=["ordinary"]),
    model("float32", a=(2, 2), b=(2, 2), symbolic="all", values=["ordinary"]),
    model("float32", factor=[[[0.3]]], values=["ordinary"]),
    model("float32", factor=0.30003662109375, values=["ordinary"]),
    model("float32", factor=[0.3], values=["ordinary"]),
    model("float32", factor=[[[0.3]], [[0.3]]], values=["ordinary"]),
    model("float32", factor=[[[0.3]], [[1.3]]], values=["ordinary"]),
), ids=str)
def test_pattern_scale_matmul_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_SCALE_MATMUL_17.scenario("factors", a=(4, 4), factor=0.3, b=(4, 4), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", factor=-2, values=["ordinary"]),
    model("float32", factor=[1, 2, 3, 4], values=["ordinary"]),
), ids=str)
def test_pattern_scale_matmul_17_factors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_SCALE_MATMUL_17.scenario("vector", a=(4,), factor=[[0.3]], b=(4, 4), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_scale_matmul_17_vector(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_SCALE_MATMUL_17.scenario("few_roundings", a=tensor((4, 4), range=(1, 4), multiple_of=1.0), factor=0.5, b=tensor((4, 4), range=(1, 4), multiple_of=1.0), checker="few_roundings.within_five_roundings", calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_pattern_scale_matmul_17_few_roundings(backend, case):
    backend.check(case)
