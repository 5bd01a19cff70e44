"""pattern.expand_binary

Generated from specs/patterns/expand_binary.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_EXPAND_BINARY_17 = Operator(
    "expand_binary",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"a": "T", "shape": "int64", "b": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="negated = Neg(a) expanded = Expand(negated, shape) y = Sub(expanded, b)",
)


@pytest.mark.parametrize("case", PATTERN_EXPAND_BINARY_17.scenario(a=(3, 4), shape=[3, 4], b=(3, 4), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Expand": ("reshaping.expand", "copy"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("int64", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("float32", edit="expose=negated", values=["ordinary"]),
    model("float32", edit="expose=expanded", values=["ordinary"]),
    model("float32", edit="reuse=negated", values=["ordinary"]),
    model("float32", edit="noop=negated", values=["ordinary"]),
    model("float32", edit="reuse=expanded", values=["ordinary"]),
    model("float32", edit="noop=expanded", values=["ordinary"]),
    model("float32", edit="swap=y:0,1", values=["ordinary"]),
    model("float32", a=(), b=(), values=["ordinary"]),
    model("float32", a=(4,), values=["ordinary"]),
    model("float32", a=(), values=["ordinary"]),
    model("float32", b=(4,), values=["ordinary"]),
    model("float32", b=(2, 1, 1), values=["ordinary"]),
    model("float32", constant=["a"], values=["ordinary"]),
    model("float32", runtime=["shape"], values=["ordinary"]),
    model("float32", constant=["b"], values=["ordinary"]),
    model("float32", constant=["a", "b"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", b=(), constant=["b"], values=["ordinary"]),
    model("float32", b=(1,), constant=["b"], values=["ordinary"]),
    model("float32", b=(1, 1, 1), constant=["b"], values=["ordinary"]),
    model("int64", edit="swap=y:0,1", values=["ordinary"]),
    model("int64", constant=["a", "b"], values=["ordinary"]),
), ids=str)
def test_pattern_expand_binary_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_EXPAND_BINARY_17.scenario("unchanged", a=(3, 4), shape=[3, 4], b=(3, 4), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Expand": ("reshaping.expand", "copy"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", shape=[1, 1], values=["ordinary"]),
    model("float32", shape=[4], values=["ordinary"]),
    model("float32", shape=[1, 1], symbolic="all", values=["ordinary"]),
    model("float32", shape=[1, 1], a=(5, 6), b=(5, 6), symbolic="all", values=["ordinary"]),
    model("float32", shape=[1, 1], a=(2, 3), b=(2, 3), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_expand_binary_17_unchanged(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_EXPAND_BINARY_17.scenario("widened", a=(3, 4), shape=[3, 4], b=(3, 4), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Expand": ("reshaping.expand", "copy"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", shape=[1, 3, 4], values=["ordinary"]),
    model("float32", a=(3, 1), values=["ordinary"]),
    model("float32", a=(3, 1), b=(3, 1), values=["ordinary"]),
    model("float32", a=(1, 4), shape=[3, 1], b=(4,), values=["ordinary"]),
    model("float32", a=(4,), shape=[1, 1], b=(4,), values=["ordinary"]),
), ids=str)
def test_pattern_expand_binary_17_widened(backend, case):
    backend.check(case)
