"""pattern.not_every_comparison

Generated from specs/patterns/not_every_comparison.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_NOT_EVERY_COMPARISON_17 = Operator(
    "not_every_comparison",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"a": "T", "b": "T"},
    outputs={"not_less": "", "not_at_most": "", "not_greater": "", "not_at_least": "", "unequal": "", "not_unequal": ""},
    types=["T"],
    graph="less = Less(a, b) at_most = LessOrEqual(a, b) greater = Greater(a, b) at_least = GreaterOrEqual(a, b) equal = Equal(a, b) unequal = Not(equal) not_less = Not(less) not_at_most = Not(at_most) not_greater = Not(greater) not_at_least = Not(at_least) not_unequal = Not(unequal)",
)


@pytest.mark.parametrize("case", PATTERN_NOT_EVERY_COMPARISON_17.scenario(a=(23, 29), b=(23, 29), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Equal": ("numpy.equal", "exact"), "Greater": ("numpy.greater", "exact"), "GreaterOrEqual": ("numpy.greater_equal", "exact"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "LessOrEqual": ("numpy.less_equal", "exact"), "Not": ("numpy.logical_not", "exact")}).cases(
    model("float32", values=["ordinary", "specials", "simple", "nan", "neighbours"], smoke=True),
    model("float64", values=["ordinary", "specials", "simple", "nan", "neighbours"]),
    model("float16", values=["ordinary", "specials", "simple", "nan", "neighbours"]),
    model("bfloat16", values=["ordinary", "specials", "simple", "nan", "neighbours"]),
    model("int32", values=["ordinary", "specials", "simple", "neighbours"]),
    model("int64", values=["ordinary", "specials", "simple", "neighbours"]),
    model("uint32", values=["ordinary", "specials", "simple", "neighbours"]),
    model("uint64", values=["ordinary", "specials", "simple", "neighbours"]),
    model("int8", values=["ordinary", "specials", "simple", "neighbours"]),
    model("uint8", values=["ordinary", "specials", "simple", "neighbours"]),
    model("int16", values=["ordinary", "specials", "simple", "neighbours"]),
    model("uint16", values=["ordinary", "specials", "simple", "neighbours"]),
    model("float32", edit="expose=less", values=["ordinary", "specials"]),
    model("float32", edit="expose=at_most", values=["ordinary", "specials"]),
    model("float32", edit="expose=greater", values=["ordinary", "specials"]),
    model("float32", edit="expose=at_least", values=["ordinary", "specials"]),
    model("float32", edit="expose=equal", values=["ordinary", "specials"]),
    model("float32", edit="reuse=less", values=["ordinary", "specials"]),
    model("float32", edit="noop=less", values=["ordinary", "specials"]),
    model("float32", edit="reuse=greater", values=["ordinary", "specials"]),
    model("float32", edit="noop=greater", values=["ordinary", "specials"]),
    model("float32", edit="reuse=equal", values=["ordinary", "specials"]),
    model("float32", edit="noop=equal", values=["ordinary", "specials"]),
    model("float32", edit="swap=less:0,1", values=["ordinary", "specials"]),
    model("float32", edit="swap=at_most:0,1", values=["ordinary", "specials"]),
    model("float32", edit="swap=greater:0,1", values=["ordinary", "specials"]),
    model("float32", edit="swap=at_least:0,1", values=["ordinary", "specials"]),
    model("float32", edit="swap=equal:0,1", values=["ordinary", "specials"]),
    model("float32", a=(), b=(), values=["ordinary", "specials"]),
    model("float32", a=(7,), b=(7,), values=["ordinary", "specials"]),
    model("float32", a=(29,), values=["ordinary", "specials"]),
    model("float32", a=(), values=["ordinary", "specials"]),
    model("float32", b=(29,), values=["ordinary", "specials"]),
    model("float32", b=(2, 1, 1), values=["ordinary", "specials"]),
    model("float32", constant=["a"], values=["ordinary", "specials"]),
    model("float32", constant=["b"], values=["ordinary", "specials"]),
    model("float32", constant=["a", "b"], values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", a=(25, 31), b=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", a=(21, 27), b=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", b=(), constant=["b"], values=["ordinary"]),
    model("float32", b=(1,), constant=["b"], values=["ordinary"]),
    model("float32", b=(1, 1, 1), constant=["b"], values=["ordinary"]),
    model("int32", edit="swap=less:0,1", values=["ordinary", "specials"]),
    model("int32", edit="swap=at_most:0,1", values=["ordinary", "specials"]),
    model("int32", edit="swap=greater:0,1", values=["ordinary", "specials"]),
    model("int32", edit="swap=at_least:0,1", values=["ordinary", "specials"]),
    model("int32", edit="swap=equal:0,1", values=["ordinary", "specials"]),
    model("int32", constant=["a", "b"], values=["ordinary", "specials"]),
), ids=str)
def test_pattern_not_every_comparison_17(backend, case):
    backend.check(case)
