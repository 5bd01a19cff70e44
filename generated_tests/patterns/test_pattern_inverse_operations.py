"""pattern.inverse_operations

Generated from specs/patterns/inverse_operations.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_INVERSE_OPERATIONS_17 = Operator(
    "inverse_operations",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"a": "T", "b": "T"},
    outputs={"y": "", "z": ""},
    types=["T"],
    graph="sum = Add(a, b) y = Sub(sum, b) quotient = Div(a, b) z = Mul(quotient, b)",
)


@pytest.mark.parametrize("case", PATTERN_INVERSE_OPERATIONS_17.scenario(a=(23, 29), b=(23, 29), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("int32", values=["ordinary.defined"], advisory=["ordinary"]),
    model("uint8", values=["ordinary.defined"], advisory=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int64", values=["ordinary.defined"], advisory=["ordinary"]),
    model("uint32", values=["ordinary.defined"], advisory=["ordinary"]),
    model("uint64", values=["ordinary.defined"], advisory=["ordinary"]),
    model("int8", values=["ordinary.defined"], advisory=["ordinary"]),
    model("int16", values=["ordinary.defined"], advisory=["ordinary"]),
    model("uint16", values=["ordinary.defined"], advisory=["ordinary"]),
    model("float32", edit="expose=sum", values=["ordinary"]),
    model("float32", edit="expose=quotient", values=["ordinary"]),
    model("float32", edit="reuse=sum", values=["ordinary"]),
    model("float32", edit="noop=sum", values=["ordinary"]),
    model("float32", edit="reuse=quotient", values=["ordinary"]),
    model("float32", edit="noop=quotient", values=["ordinary"]),
    model("float32", edit="swap=sum:0,1", values=["ordinary"]),
    model("float32", edit="swap=y:0,1", values=["ordinary"]),
    model("float32", edit="swap=quotient:0,1", values=["ordinary"]),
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
    model("int32", edit="swap=sum:0,1", values=["ordinary.defined"]),
    model("int32", edit="swap=y:0,1", values=["ordinary.defined"]),
    model("int32", edit="swap=quotient:0,1", values=["ordinary.defined"]),
    model("int32", edit="swap=z:0,1", values=["ordinary.defined"]),
    model("int32", constant=["a", "b"], values=["ordinary.defined"]),
), ids=str)
def test_pattern_inverse_operations_17(backend, case):
    backend.check(case)
