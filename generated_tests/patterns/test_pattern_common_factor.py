"""pattern.common_factor

Generated from specs/patterns/common_factor.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_COMMON_FACTOR_17 = Operator(
    "common_factor",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"a": "T", "b": "T", "c": "T"},
    outputs={"y": "", "z": ""},
    types=["T"],
    graph="left = Mul(a, c) right = Mul(b, c) y = Add(left, right) first = Div(a, c) second = Div(b, c) z = Add(first, second)",
)


@pytest.mark.parametrize("case", PATTERN_COMMON_FACTOR_17.scenario(a=(23, 29), b=(23, 29), c=(23, 29), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("int32", values=["ordinary.defined"], advisory=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int64", values=["ordinary.defined"], advisory=["ordinary"]),
    model("uint32", values=["ordinary.defined"], advisory=["ordinary"]),
    model("uint64", values=["ordinary.defined"], advisory=["ordinary"]),
    model("int8", values=["ordinary.defined"], advisory=["ordinary"]),
    model("uint8", values=["ordinary.defined"], advisory=["ordinary"]),
    model("int16", values=["ordinary.defined"], advisory=["ordinary"]),
    model("uint16", values=["ordinary.defined"], advisory=["ordinary"]),
    model("float32", edit="expose=left", values=["ordinary"]),
    model("float32", edit="expose=right", values=["ordinary"]),
    model("float32", edit="expose=first", values=["ordinary"]),
    model("float32", edit="expose=second", values=["ordinary"]),
    model("float32", edit="reuse=left", values=["ordinary"]),
    model("float32", edit="noop=left", values=["ordinary"]),
    model("float32", edit="reuse=first", values=["ordinary"]),
    model("float32", edit="noop=first", values=["ordinary"]),
    model("float32", edit="swap=left:0,1", values=["ordinary"]),
    model("float32", edit="swap=right:0,1", values=["ordinary"]),
    model("float32", edit="swap=y:0,1", values=["ordinary"]),
    model("float32", edit="swap=first:0,1", values=["ordinary"]),
    model("float32", edit="swap=second:0,1", values=["ordinary"]),
    model("float32", edit="swap=z:0,1", values=["ordinary"]),
    model("float32", a=(), b=(), c=(), values=["ordinary"]),
    model("float32", a=(7,), b=(7,), c=(7,), values=["ordinary"]),
    model("float32", a=(29,), values=["ordinary"]),
    model("float32", a=(), values=["ordinary"]),
    model("float32", b=(29,), values=["ordinary"]),
    model("float32", b=(2, 1, 1), values=["ordinary"]),
    model("float32", c=(29,), values=["ordinary"]),
    model("float32", c=(2, 1, 1), values=["ordinary"]),
    model("float32", constant=["a"], values=["ordinary"]),
    model("float32", constant=["b"], values=["ordinary"]),
    model("float32", constant=["c"], values=["ordinary"]),
    model("float32", constant=["a", "b", "c"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", a=(25, 31), b=(25, 31), c=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", a=(21, 27), b=(21, 27), c=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", b=(), constant=["b"], values=["ordinary"]),
    model("float32", b=(1,), constant=["b"], values=["ordinary"]),
    model("float32", b=(1, 1, 1), constant=["b"], values=["ordinary"]),
    model("float32", c=(), constant=["c"], values=["ordinary"]),
    model("float32", c=(1,), constant=["c"], values=["ordinary"]),
    model("float32", c=(1, 1, 1), constant=["c"], values=["ordinary"]),
    model("int32", edit="swap=left:0,1", values=["ordinary.defined"]),
    model("int32", edit="swap=right:0,1", values=["ordinary.defined"]),
    model("int32", edit="swap=y:0,1", values=["ordinary.defined"]),
    model("int32", edit="swap=first:0,1", values=["ordinary.defined"]),
    model("int32", edit="swap=second:0,1", values=["ordinary.defined"]),
    model("int32", edit="swap=z:0,1", values=["ordinary.defined"]),
    model("int32", constant=["a", "b", "c"], values=["ordinary.defined"]),
), ids=str)
def test_pattern_common_factor_17(backend, case):
    backend.check(case)
