"""pattern.transpose_matmul

Generated from specs/patterns/transpose_matmul.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_TRANSPOSE_MATMUL_17 = Operator(
    "transpose_matmul",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"a": "T", "b": "T"},
    outputs={"y": ""},
    types=["T"],
    attributes={"first": "ints", "second": "ints"},
    graph="left = Transpose<perm = $first>(a) right = Transpose<perm = $second>(b) y = MatMul(left, right)",
)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_MATMUL_17.scenario(a=(3, 3, 3), b=(3, 3, 3), first=[0, 2, 1], second=[0, 2, 1], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("float32", edit="expose=left", values=["ordinary"]),
    model("float32", edit="expose=right", values=["ordinary"]),
    model("float32", edit="reuse=left", values=["ordinary"]),
    model("float32", edit="noop=left", values=["ordinary"]),
    model("float32", edit="reuse=right", values=["ordinary"]),
    model("float32", edit="noop=right", values=["ordinary"]),
    model("float32", edit="swap=y:0,1", values=["ordinary"]),
    model("float32", constant=["a"], values=["ordinary"]),
    model("float32", constant=["b"], values=["ordinary"]),
    model("float32", constant=["a", "b"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", a=(5, 5, 5), b=(5, 5, 5), symbolic="all", values=["ordinary"]),
    model("float32", a=(2, 2, 2), b=(2, 2, 2), symbolic="all", values=["ordinary"]),
    model("int32", edit="swap=y:0,1", values=["ordinary"]),
    model("int32", constant=["a", "b"], values=["ordinary"]),
), ids=str)
def test_pattern_transpose_matmul_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_MATMUL_17.scenario("perms", a=(3, 3, 3), b=(3, 3, 3), first=[0, 2, 1], second=[0, 2, 1], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", first=[1, 0, 2], second=[1, 2, 0], values=["ordinary"]),
    model("float32", first=[1, 2, 0], values=["ordinary"]),
    model("float32", first=[2, 0, 1], second=[1, 0, 2], values=["ordinary"]),
    model("float32", first=[0, 1, 2], second=[1, 0, 2], values=["ordinary"]),
    model("float32", without=["first", "second"], values=["ordinary"]),
), ids=str)
def test_pattern_transpose_matmul_17_perms(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_MATMUL_17.scenario("ranks", a=(3, 3, 3), b=(3, 3, 3), first=[0, 2, 1], second=[0, 2, 1], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", a=(4, 3), b=(5, 4), first=[1, 0], second=[1, 0], values=["ordinary"]),
    model("float32", a=(4,), b=(5, 4), first=[0], second=[1, 0], values=["ordinary"]),
    model("float32", a=(4, 3), b=(4,), first=[1, 0], second=[0], values=["ordinary"]),
    model("float32", a=(4, 2, 3), b=(5, 4), first=[1, 2, 0], second=[1, 0], values=["ordinary"]),
    model("float32", a=(2, 2, 2, 2), b=(2, 2, 2, 2), first=[1, 2, 0, 3], second=[1, 2, 3, 0], values=["ordinary"]),
    model("float32", a=(2, 2, 2, 2), b=(2, 2, 2, 2), first=[1, 0, 3, 2], second=[0, 2, 3, 1], values=["ordinary"]),
), ids=str)
def test_pattern_transpose_matmul_17_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_MATMUL_17.scenario("few_roundings", a=tensor((3, 3, 3), range=(1, 4), multiple_of=1.0), b=tensor((3, 3, 3), range=(1, 4), multiple_of=1.0), first=[0, 2, 1], second=[0, 2, 1], checker="few_roundings.within_five_roundings", calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_pattern_transpose_matmul_17_few_roundings(backend, case):
    backend.check(case)
