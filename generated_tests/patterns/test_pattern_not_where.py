"""pattern.not_where

Generated from specs/patterns/not_where.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_NOT_WHERE_17 = Operator(
    "not_where",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"condition": "bool", "a": "T", "b": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="negated = Not(condition) y = Where(negated, a, b)",
)


@pytest.mark.parametrize("case", PATTERN_NOT_WHERE_17.scenario(condition=(23, 29), a=(23, 29), b=(23, 29), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Not": ("numpy.logical_not", "exact"), "Where": ("numpy.where", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("int64", values=["ordinary"]),
    model("bool", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("uint16", values=["ordinary"]),
    model("float32", edit="expose=negated", values=["ordinary"]),
    model("float32", edit="reuse=negated", values=["ordinary"]),
    model("float32", edit="noop=negated", values=["ordinary"]),
    model("float32", edit="swap=y:1,2", values=["ordinary"]),
    model("float32", condition=(), a=(), b=(), values=["ordinary"]),
    model("float32", condition=(7,), a=(7,), b=(7,), values=["ordinary"]),
    model("float32", condition=(29,), values=["ordinary"]),
    model("float32", condition=(), values=["ordinary"]),
    model("float32", a=(29,), values=["ordinary"]),
    model("float32", a=(2, 1, 1), values=["ordinary"]),
    model("float32", b=(29,), values=["ordinary"]),
    model("float32", b=(2, 1, 1), values=["ordinary"]),
    model("float32", constant=["condition"], values=["ordinary"]),
    model("float32", constant=["a"], values=["ordinary"]),
    model("float32", constant=["b"], values=["ordinary"]),
    model("float32", constant=["condition", "a", "b"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", condition=(25, 31), a=(25, 31), b=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", condition=(21, 27), a=(21, 27), b=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", a=(), constant=["a"], values=["ordinary"]),
    model("float32", a=(1,), constant=["a"], values=["ordinary"]),
    model("float32", a=(1, 1, 1), constant=["a"], values=["ordinary"]),
    model("float32", b=(), constant=["b"], values=["ordinary"]),
    model("float32", b=(1,), constant=["b"], values=["ordinary"]),
    model("float32", b=(1, 1, 1), constant=["b"], values=["ordinary"]),
    model("int64", edit="swap=y:1,2", values=["ordinary"]),
    model("int64", constant=["condition", "a", "b"], values=["ordinary"]),
), ids=str)
def test_pattern_not_where_17(backend, case):
    backend.check(case)
