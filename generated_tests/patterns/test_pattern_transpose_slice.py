"""pattern.transpose_slice

Generated from specs/patterns/transpose_slice.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_TRANSPOSE_SLICE_17 = Operator(
    "transpose_slice",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "other": "T", "starts": "I", "ends": "I", "axes": "I", "steps": "I"},
    outputs={"y": "", "z": ""},
    types=["T", "I"],
    graph="turned = Transpose<perm = [1, 2, 0]>(x) part = Slice(turned, starts, ends, axes, steps) y = Transpose<perm = [2, 0, 1]>(part) turned_too = Transpose<perm = [1, 2, 0]>(other) leading = Slice(turned_too, starts, ends) z = Transpose<perm = [2, 0, 1]>(leading)",
)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_SLICE_17.scenario(x=(5, 5, 5), other=(4, 6, 5), starts=[1, 0, 2], ends=[4, 2, 5], axes=[2, 0, 1], steps=[2, 1, 1], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Slice": ("layout.slice_axes", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", "int64", values=["ordinary", "specials"], smoke=True),
    model("float32", "int32", values=["ordinary", "specials"]),
    model("float64", "int64", values=["ordinary", "specials"]),
    model("float16", "int64", values=["ordinary", "specials"]),
    model("bfloat16", "int64", values=["ordinary", "specials"]),
    model("int32", "int64", values=["ordinary", "specials"]),
    model("int64", "int64", values=["ordinary", "specials"]),
    model("uint32", "int64", values=["ordinary", "specials"]),
    model("uint64", "int64", values=["ordinary", "specials"]),
    model("int8", "int64", values=["ordinary", "specials"]),
    model("uint8", "int64", values=["ordinary", "specials"]),
    model("int16", "int64", values=["ordinary", "specials"]),
    model("uint16", "int64", values=["ordinary", "specials"]),
    model("bool", "int64", values=["ordinary"]),
    model("float32", "int64", edit="expose=turned", values=["ordinary", "specials"]),
    model("float32", "int64", edit="expose=part", values=["ordinary", "specials"]),
    model("float32", "int64", edit="expose=turned_too", values=["ordinary", "specials"]),
    model("float32", "int64", edit="expose=leading", values=["ordinary", "specials"]),
    model("float32", "int64", edit="reuse=turned", values=["ordinary", "specials"]),
    model("float32", "int64", edit="noop=turned", values=["ordinary", "specials"]),
    model("float32", "int64", edit="reuse=turned_too", values=["ordinary", "specials"]),
    model("float32", "int64", edit="noop=turned_too", values=["ordinary", "specials"]),
    model("float32", "int64", constant=["x"], values=["ordinary", "specials"]),
    model("float32", "int64", constant=["other"], values=["ordinary", "specials"]),
    model("float32", "int64", runtime=["starts"], values=["ordinary", "specials"]),
    model("float32", "int64", runtime=["ends"], values=["ordinary", "specials"]),
    model("float32", "int64", runtime=["axes"], values=["ordinary", "specials"]),
    model("float32", "int64", runtime=["steps"], values=["ordinary", "specials"]),
    model("float32", "int64", constant=["x", "other"], values=["ordinary", "specials"]),
    model("float32", "int64", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "int64", x=(7, 7, 7), other=(6, 8, 7), symbolic="all", values=["ordinary"]),
    model("float32", "int64", x=(3, 3, 3), other=(2, 4, 3), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_transpose_slice_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_SLICE_17.scenario("from_the_end", x=(5, 5, 5), other=(4, 6, 5), steps=[2, 1, 1], starts=[-4, 1, 0], ends=["max", -1, 2], axes=[-2, -1, -3], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Slice": ("layout.slice_axes", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", "int64", values=["ordinary", "specials"]),
), ids=str)
def test_pattern_transpose_slice_17_from_the_end(backend, case):
    backend.check(case)
