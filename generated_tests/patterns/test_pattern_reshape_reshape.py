"""pattern.reshape_reshape

Generated from specs/patterns/reshape_reshape.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_RESHAPE_RESHAPE_17 = Operator(
    "reshape_reshape",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "first": "int64", "second": "int64"},
    outputs={"y": ""},
    types=["T"],
    attributes={"first_allowzero": "int", "second_allowzero": "int"},
    graph="reshaped = Reshape<allowzero = $first_allowzero>(x, first) y = Reshape<allowzero = $second_allowzero>(reshaped, second)",
)


@pytest.mark.parametrize("case", PATTERN_RESHAPE_RESHAPE_17.scenario(x=(2, 3, 4), first=[4, 6], second=[3, 8], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Reshape": ("reshaping.reshape", "copy")}).cases(
    model("float32", values=["ordinary", "specials"], smoke=True),
    model("int64", values=["ordinary", "specials"]),
    model("float64", values=["ordinary", "specials"]),
    model("float16", values=["ordinary", "specials"]),
    model("bfloat16", values=["ordinary", "specials"]),
    model("int32", values=["ordinary", "specials"]),
    model("uint32", values=["ordinary", "specials"]),
    model("uint64", values=["ordinary", "specials"]),
    model("int8", values=["ordinary", "specials"]),
    model("uint8", values=["ordinary", "specials"]),
    model("int16", values=["ordinary", "specials"]),
    model("uint16", values=["ordinary", "specials"]),
    model("bool", values=["ordinary"]),
    model("float32", edit="expose=reshaped", values=["ordinary", "specials"]),
    model("float32", edit="reuse=reshaped", values=["ordinary", "specials"]),
    model("float32", edit="noop=reshaped", values=["ordinary", "specials"]),
    model("float32", constant=["x"], values=["ordinary", "specials"]),
    model("float32", runtime=["first"], values=["ordinary", "specials"]),
    model("float32", runtime=["second"], values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("int64", constant=["x"], values=["ordinary", "specials"]),
), ids=str)
def test_pattern_reshape_reshape_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_RESHAPE_RESHAPE_17.scenario("copied_and_inferred", x=(2, 3, 4), first=[4, 6], second=[3, 8], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Reshape": ("reshaping.reshape", "copy")}).cases(
    model("float32", second=[0, -1], values=["ordinary", "specials"]),
    model("float32", first=[0, -1], second=[-1, 0], values=["ordinary", "specials"]),
    model("float32", first=[-1, 2, 2], second=[0, 0, -1], values=["ordinary", "specials"]),
    model("float32", first=[4, 3, 2, 1], second=[-1, 1, 0, 0], values=["ordinary", "specials"]),
    model("float32", first=[-1], second=[2, 3, 4], values=["ordinary", "specials"]),
), ids=str)
def test_pattern_reshape_reshape_17_copied_and_inferred(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_RESHAPE_RESHAPE_17.scenario("empty", x=(2, 0, 4), first=[4, 6], second=[3, 8], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Reshape": ("reshaping.reshape", "copy")}).cases(
    model("float32", first=[0, 8], first_allowzero=1, second=[0, 2, 4], second_allowzero=0, values=["ordinary"]),
    model("float32", first=[4, 0, 2], first_allowzero=0, second=[0, 5], second_allowzero=1, values=["ordinary"]),
    model("float32", first=[0, 0, 3], first_allowzero=0, second=[3, 0], second_allowzero=0, values=["ordinary"]),
), ids=str)
def test_pattern_reshape_reshape_17_empty(backend, case):
    backend.check(case)
