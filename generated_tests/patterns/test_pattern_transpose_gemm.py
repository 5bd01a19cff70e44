"""pattern.transpose_gemm

Generated from specs/patterns/transpose_gemm.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_TRANSPOSE_GEMM_17 = Operator(
    "transpose_gemm",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"a": "T", "b": "T"},
    outputs={"y": ""},
    types=["T"],
    attributes={"first": "ints", "second": "ints", "transA": "int", "transB": "int", "last": "ints"},
    graph="left = Transpose<perm = $first>(a) right = Transpose<perm = $second>(b) product = Gemm<transA = $transA, transB = $transB, alpha = 0.75>(left, right) y = Transpose<perm = $last>(product)",
)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_GEMM_17.scenario(a=(4, 4), b=(4, 4), first=[1, 0], second=[1, 0], last=[1, 0], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Gemm": ("linalg.gemm_of_matrices", "dot"), "Identity": ("reshaping.identity", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float16", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int32", advisory=["ordinary"]),
    model("int64", advisory=["ordinary"]),
    model("uint32", advisory=["ordinary"]),
    model("uint64", advisory=["ordinary"]),
    model("float32", edit="expose=left", values=["ordinary"]),
    model("float32", edit="expose=right", values=["ordinary"]),
    model("float32", edit="expose=product", values=["ordinary"]),
    model("float32", edit="reuse=left", values=["ordinary"]),
    model("float32", edit="noop=left", values=["ordinary"]),
    model("float32", edit="reuse=right", values=["ordinary"]),
    model("float32", edit="noop=right", values=["ordinary"]),
    model("float32", edit="reuse=product", values=["ordinary"]),
    model("float32", edit="noop=product", values=["ordinary"]),
    model("float32", edit="swap=product:0,1", values=["ordinary"]),
    model("float32", constant=["a"], values=["ordinary"]),
    model("float32", constant=["b"], values=["ordinary"]),
    model("float32", constant=["a", "b"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", a=(6, 6), b=(6, 6), symbolic="all", values=["ordinary"]),
    model("float32", a=(2, 2), b=(2, 2), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_transpose_gemm_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_GEMM_17.scenario("flags", a=(4, 4), b=(4, 4), first=[1, 0], second=[1, 0], last=[1, 0], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Gemm": ("linalg.gemm_of_matrices", "dot"), "Identity": ("reshaping.identity", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", transA=1, transB=0, values=["ordinary"]),
    model("float32", transA=0, transB=1, values=["ordinary"]),
    model("float32", transA=1, transB=1, values=["ordinary"]),
), ids=str)
def test_pattern_transpose_gemm_17_flags(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_GEMM_17.scenario("perms", a=(4, 4), b=(4, 4), first=[1, 0], second=[1, 0], last=[1, 0], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Gemm": ("linalg.gemm_of_matrices", "dot"), "Identity": ("reshaping.identity", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", first=[0, 1], values=["ordinary"]),
    model("float32", second=[0, 1], values=["ordinary"]),
    model("float32", last=[0, 1], values=["ordinary"]),
    model("float32", without=["first", "last", "second"], values=["ordinary"]),
), ids=str)
def test_pattern_transpose_gemm_17_perms(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_GEMM_17.scenario("oblong", a=(5, 3), b=(2, 5), first=[1, 0], second=[1, 0], last=[1, 0], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Gemm": ("linalg.gemm_of_matrices", "dot"), "Identity": ("reshaping.identity", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_transpose_gemm_17_oblong(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_GEMM_17.scenario("few_roundings", a=tensor((4, 4), range=(1, 4), multiple_of=1.0), b=tensor((4, 4), range=(1, 4), multiple_of=1.0), first=[1, 0], second=[1, 0], last=[1, 0], checker="few_roundings.within_five_roundings", calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Gemm": ("linalg.gemm_of_matrices", "dot"), "Identity": ("reshaping.identity", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_pattern_transpose_gemm_17_few_roundings(backend, case):
    backend.check(case)
