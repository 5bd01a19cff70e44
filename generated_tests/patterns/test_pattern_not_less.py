"""pattern.not_less

Generated from specs/patterns/not_less.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_NOT_LESS_17 = Operator(
    "not_less",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"a": "T", "b": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="compared = Less(a, b) y = Not(compared)",
)


@pytest.mark.parametrize("case", PATTERN_NOT_LESS_17.scenario(a=(23, 29), b=(23, 29), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Not": ("numpy.logical_not", "exact")}).cases(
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
    model("float32", edit="expose=compared", values=["ordinary", "specials"]),
    model("float32", edit="reuse=compared", values=["ordinary", "specials"]),
    model("float32", edit="noop=compared", values=["ordinary", "specials"]),
    model("float32", edit="swap=compared:0,1", values=["ordinary", "specials"]),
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
    model("int32", edit="swap=compared:0,1", values=["ordinary", "specials"]),
    model("int32", constant=["a", "b"], values=["ordinary", "specials"]),
), ids=str)
def test_pattern_not_less_17(backend, case):
    backend.check(case)
