"""pattern.transpose_binary

Generated from specs/patterns/transpose_binary.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_TRANSPOSE_BINARY_17 = Operator(
    "transpose_binary",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"a": "T", "b": "T"},
    outputs={"y": ""},
    types=["T"],
    attributes={"back": "ints"},
    graph="turned = Transpose<perm = [1, 2, 0]>(a) difference = Sub(turned, b) y = Transpose<perm = $back>(difference)",
)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_BINARY_17.scenario(a=(3, 3, 3), b=(3, 3, 3), back=[2, 0, 1], constant=["b"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("int32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", advisory=["ordinary"]),
    model("uint64", advisory=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary.defined"], advisory=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("uint16", advisory=["ordinary"]),
    model("float32", edit="expose=turned", values=["ordinary"]),
    model("float32", edit="expose=difference", values=["ordinary"]),
    model("float32", edit="reuse=turned", values=["ordinary"]),
    model("float32", edit="noop=turned", values=["ordinary"]),
    model("float32", edit="reuse=difference", values=["ordinary"]),
    model("float32", edit="noop=difference", values=["ordinary"]),
    model("float32", edit="swap=difference:0,1", values=["ordinary"]),
    model("float32", b=(), values=["ordinary"]),
    model("float32", b=(3,), values=["ordinary"]),
    model("float32", constant=["a"], values=["ordinary"]),
    model("float32", runtime=["b"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", runtime=["b"], symbolic="all", values=["ordinary"]),
    model("float32", a=(5, 5, 5), b=(5, 5, 5), runtime=["b"], symbolic="all", values=["ordinary"]),
    model("float32", a=(2, 2, 2), b=(2, 2, 2), runtime=["b"], symbolic="all", values=["ordinary"]),
    model("float32", b=(1,), values=["ordinary"]),
    model("int32", edit="swap=difference:0,1", values=["ordinary"]),
    model("int32", constant=["a"], values=["ordinary"]),
), ids=str)
def test_pattern_transpose_binary_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_BINARY_17.scenario("lower_rank", a=(3, 3, 3), b=(3, 3, 3), back=[2, 0, 1], constant=["b"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", b=(3, 3), values=["ordinary"]),
    model("float32", b=(3, 1), values=["ordinary"]),
    model("float32", b=(1, 3, 3), values=["ordinary"]),
), ids=str)
def test_pattern_transpose_binary_17_lower_rank(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_BINARY_17.scenario("widened", a=(3, 3, 3), b=(3, 3, 3), back=[0, 3, 1, 2], constant=["b"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", b=(2, 1, 3, 3), values=["ordinary"]),
    model("float32", b=(1, 1, 1, 1), values=["ordinary"]),
), ids=str)
def test_pattern_transpose_binary_17_widened(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_BINARY_17.scenario("not_undone", a=(3, 3, 3), b=(3, 3, 3), back=[1, 2, 0], constant=["b"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_transpose_binary_17_not_undone(backend, case):
    backend.check(case)
