"""pattern.twin_operand_order

Generated from specs/patterns/twin_operand_order.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_TWIN_OPERAND_ORDER_17 = Operator(
    "twin_operand_order",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"a": "T", "b": "T"},
    outputs={"y": "", "z": ""},
    types=["T"],
    graph="forward = Sub(a, b) backward = Sub(b, a) below = Less(a, b) above = Less(b, a) y = Mul(forward, backward) z = Or(below, above)",
)


@pytest.mark.parametrize("case", PATTERN_TWIN_OPERAND_ORDER_17.scenario(a=(23, 29), b=(23, 29), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Mul": ("arithmetic.mul", "arithmetic"), "Or": ("numpy.logical_or", "exact"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("int32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary.defined"], advisory=["ordinary"]),
    model("uint64", values=["ordinary.defined"], advisory=["ordinary"]),
    model("int8", values=["ordinary.defined"], advisory=["ordinary"]),
    model("uint8", values=["ordinary.defined"], advisory=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("uint16", values=["ordinary.defined"], advisory=["ordinary"]),
    model("float32", edit="expose=forward", values=["ordinary"]),
    model("float32", edit="expose=backward", values=["ordinary"]),
    model("float32", edit="expose=below", values=["ordinary"]),
    model("float32", edit="expose=above", values=["ordinary"]),
    model("float32", edit="reuse=forward", values=["ordinary"]),
    model("float32", edit="noop=forward", values=["ordinary"]),
    model("float32", edit="reuse=below", values=["ordinary"]),
    model("float32", edit="noop=below", values=["ordinary"]),
    model("float32", edit="swap=forward:0,1", values=["ordinary"]),
    model("float32", edit="swap=backward:0,1", values=["ordinary"]),
    model("float32", edit="swap=below:0,1", values=["ordinary"]),
    model("float32", edit="swap=above:0,1", values=["ordinary"]),
    model("float32", edit="swap=y:0,1", values=["ordinary"]),
    model("float32", edit="swap=z:0,1", values=["ordinary"]),
    model("float32", a=(), b=(), values=["ordinary"]),
    model("float32", a=(7,), b=(7,), values=["ordinary"]),
    model("float32", a=(29,), values=["ordinary"]),
    model("float32", a=(), values=["ordinary"]),
    model("float32", b=(29,), values=["ordinary"]),
    model("float32", b=(2, 1, 1), values=["ordinary"]),
    model("float32", constant=["a"], values=["ordinary"]),
    model("float32", constant=["b"], values=["ordinary"]),
    model("float32", constant=["a", "b"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", a=(25, 31), b=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", a=(21, 27), b=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", b=(), constant=["b"], values=["ordinary"]),
    model("float32", b=(1,), constant=["b"], values=["ordinary"]),
    model("float32", b=(1, 1, 1), constant=["b"], values=["ordinary"]),
    model("int32", edit="swap=forward:0,1", values=["ordinary"]),
    model("int32", edit="swap=backward:0,1", values=["ordinary"]),
    model("int32", edit="swap=below:0,1", values=["ordinary"]),
    model("int32", edit="swap=above:0,1", values=["ordinary"]),
    model("int32", edit="swap=y:0,1", values=["ordinary"]),
    model("int32", edit="swap=z:0,1", values=["ordinary"]),
    model("int32", constant=["a", "b"], values=["ordinary"]),
), ids=str)
def test_pattern_twin_operand_order_17(backend, case):
    backend.check(case)
