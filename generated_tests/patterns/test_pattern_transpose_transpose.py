"""pattern.transpose_transpose

Generated from specs/patterns/transpose_transpose.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_TRANSPOSE_TRANSPOSE_17 = Operator(
    "transpose_transpose",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T"},
    outputs={"y": ""},
    types=["T"],
    attributes={"first": "ints", "second": "ints"},
    graph="turned = Transpose<perm = $first>(x) y = Transpose<perm = $second>(turned)",
)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_TRANSPOSE_17.scenario(x=(3, 3, 3), first=[1, 2, 0], second=[2, 0, 1], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary", "specials"], smoke=True),
    model("int64", values=["ordinary", "specials"]),
    model("bool", values=["ordinary"]),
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
    model("float32", edit="expose=turned", values=["ordinary", "specials"]),
    model("float32", edit="reuse=turned", values=["ordinary", "specials"]),
    model("float32", edit="noop=turned", values=["ordinary", "specials"]),
    model("float32", constant=["x"], values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", x=(5, 5, 5), symbolic="all", values=["ordinary"]),
    model("float32", x=(2, 2, 2), symbolic="all", values=["ordinary"]),
    model("int64", constant=["x"], values=["ordinary", "specials"]),
), ids=str)
def test_pattern_transpose_transpose_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_TRANSPOSE_17.scenario("perms", x=(3, 3, 3), first=[1, 2, 0], second=[2, 0, 1], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", first=[1, 0, 2], second=[0, 2, 1], values=["ordinary", "specials"]),
    model("float32", second=[1, 2, 0], values=["ordinary", "specials"]),
    model("float32", first=[0, 1, 2], values=["ordinary", "specials"]),
    model("float32", without=["first", "second"], values=["ordinary", "specials"]),
    model("float32", second=[1, 0, 2], without=["first"], values=["ordinary", "specials"]),
    model("float32", first=[0, 2, 1], without=["second"], values=["ordinary", "specials"]),
), ids=str)
def test_pattern_transpose_transpose_17_perms(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_TRANSPOSE_17.scenario("axes_of_one", x=(1, 3, 1, 4), first=[1, 2, 0], second=[2, 0, 1], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", first=[1, 0, 2, 3], second=[0, 3, 1, 2], values=["ordinary", "specials"]),
    model("float32", first=[0, 3, 2, 1], second=[1, 0, 2, 3], values=["ordinary", "specials"]),
), ids=str)
def test_pattern_transpose_transpose_17_axes_of_one(backend, case):
    backend.check(case)
