"""pattern.concat_concat

Generated from specs/patterns/concat_concat.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_CONCAT_CONCAT_17 = Operator(
    "concat_concat",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"a": "T", "b": "T", "c": "T", "d": "T"},
    outputs={"y": ""},
    types=["T"],
    attributes={"first": "int", "second": "int"},
    graph="inner = Concat<axis = $first>(a, b) y = Concat<axis = $second>(c, inner, d)",
)


@pytest.mark.parametrize("case", PATTERN_CONCAT_CONCAT_17.scenario(a=(2, 3), b=(2, 3), c=(2, 6), d=(2, 6), first=1, second=1, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary", "specials"], smoke=True),
    model("float64", values=["ordinary", "specials"]),
    model("float16", values=["ordinary", "specials"]),
    model("bfloat16", values=["ordinary", "specials"]),
    model("int32", values=["ordinary", "specials"]),
    model("int64", values=["ordinary", "specials"]),
    model("uint32", values=["ordinary", "specials"]),
    model("uint64", values=["ordinary", "specials"]),
    model("int8", values=["ordinary", "specials"]),
    model("uint8", values=["ordinary", "specials"]),
    model("int16", values=["ordinary", "specials"]),
    model("uint16", values=["ordinary", "specials"]),
    model("bool", values=["ordinary"]),
    model("float32", edit="expose=inner", values=["ordinary", "specials"]),
    model("float32", edit="reuse=inner", values=["ordinary", "specials"]),
    model("float32", edit="noop=inner", values=["ordinary", "specials"]),
    model("float32", edit="swap=inner:0,1", values=["ordinary", "specials"]),
    model("float32", edit="swap=y:0,1", values=["ordinary", "specials"]),
    model("float32", edit="swap=y:0,2", values=["ordinary", "specials"]),
    model("float32", constant=["a"], values=["ordinary", "specials"]),
    model("float32", constant=["b"], values=["ordinary", "specials"]),
    model("float32", constant=["c"], values=["ordinary", "specials"]),
    model("float32", constant=["d"], values=["ordinary", "specials"]),
    model("float32", constant=["a", "b", "c", "d"], values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", a=(4, 5), b=(4, 5), c=(4, 8), d=(4, 8), symbolic="all", values=["ordinary"]),
    model("float32", c=(2, 4), d=(2, 4), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_concat_concat_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_CONCAT_CONCAT_17.scenario("axes", a=(2, 3), b=(2, 3), c=(2, 6), d=(2, 6), first=1, second=1, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", first=-1, values=["ordinary", "specials"]),
    model("float32", second=0, values=["ordinary", "specials"]),
    model("float32", first=-1, second=-2, values=["ordinary", "specials"]),
), ids=str)
def test_pattern_concat_concat_17_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_CONCAT_CONCAT_17.scenario("empty", a=(2, 3), b=(2, 3), c=(2, 6), d=(2, 6), first=1, second=1, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", a=(2, 0), values=["ordinary", "specials"]),
    model("float32", c=(2, 0), values=["ordinary", "specials"]),
), ids=str)
def test_pattern_concat_concat_17_empty(backend, case):
    backend.check(case)
