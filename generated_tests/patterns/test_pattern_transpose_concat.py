"""pattern.transpose_concat

Generated from specs/patterns/transpose_concat.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_TRANSPOSE_CONCAT_17 = Operator(
    "transpose_concat",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"a": "T", "b": "T"},
    outputs={"y": ""},
    types=["T"],
    attributes={"perm": "ints", "axis": "int"},
    graph="left = Transpose<perm = [1, 2, 0]>(a) right = Transpose<perm = $perm>(b) joined = Concat<axis = $axis>(left, right) y = Transpose<perm = [2, 0, 1]>(joined)",
)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_CONCAT_17.scenario(a=(3, 3, 3), b=(3, 3, 3), perm=[1, 2, 0], axis=2, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "Identity": ("reshaping.identity", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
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
    model("float32", edit="expose=left", values=["ordinary", "specials"]),
    model("float32", edit="expose=right", values=["ordinary", "specials"]),
    model("float32", edit="expose=joined", values=["ordinary", "specials"]),
    model("float32", edit="reuse=left", values=["ordinary", "specials"]),
    model("float32", edit="noop=left", values=["ordinary", "specials"]),
    model("float32", edit="reuse=right", values=["ordinary", "specials"]),
    model("float32", edit="noop=right", values=["ordinary", "specials"]),
    model("float32", edit="reuse=joined", values=["ordinary", "specials"]),
    model("float32", edit="noop=joined", values=["ordinary", "specials"]),
    model("float32", edit="swap=joined:0,1", values=["ordinary", "specials"]),
    model("float32", constant=["a"], values=["ordinary", "specials"]),
    model("float32", constant=["b"], values=["ordinary", "specials"]),
    model("float32", constant=["a", "b"], values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", a=(5, 5, 5), b=(5, 5, 5), symbolic="all", values=["ordinary"]),
    model("float32", a=(2, 2, 2), b=(2, 2, 2), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_transpose_concat_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_CONCAT_17.scenario("axes", a=(3, 3, 3), b=(3, 3, 3), perm=[1, 2, 0], axis=2, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "Identity": ("reshaping.identity", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", axis=0, b=(3, 2, 3), values=["ordinary", "specials"]),
    model("float32", axis=-2, b=(3, 3, 1), values=["ordinary", "specials"]),
    model("float32", axis=-1, b=(0, 3, 3), values=["ordinary", "specials"]),
), ids=str)
def test_pattern_transpose_concat_17_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_CONCAT_17.scenario("unlike", a=(3, 3, 3), b=(3, 3, 3), axis=2, perm=[2, 0, 1], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "Identity": ("reshaping.identity", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary", "specials"]),
), ids=str)
def test_pattern_transpose_concat_17_unlike(backend, case):
    backend.check(case)
