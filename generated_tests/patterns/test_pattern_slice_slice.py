"""pattern.slice_slice

Generated from specs/patterns/slice_slice.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_SLICE_SLICE_17 = Operator(
    "slice_slice",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "starts": "I", "ends": "I", "axes": "I", "steps": "I", "next_starts": "I", "next_ends": "I", "next_axes": "I", "next_steps": "I"},
    outputs={"y": ""},
    types=["T", "I"],
    graph="negated = Neg(x) part = Slice(negated, starts, ends, axes, steps) y = Slice(part, next_starts, next_ends, next_axes, next_steps)",
)


@pytest.mark.parametrize("case", PATTERN_SLICE_SLICE_17.scenario(x=(7, 9), starts=[1], ends=[6], axes=[0], steps=[1], next_starts=[2], next_ends=[-1], next_axes=[1], next_steps=[1], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact"), "Slice": ("layout.slice_axes", "copy")}).cases(
    model("float32", "int64", values=["ordinary", "specials"], smoke=True),
    model("float32", "int32", values=["ordinary", "specials"]),
    model("float64", "int64", values=["ordinary", "specials"]),
    model("float16", "int64", values=["ordinary", "specials"]),
    model("bfloat16", "int64", values=["ordinary", "specials"]),
    model("int32", "int64", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("int64", "int64", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("int8", "int64", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("int16", "int64", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("float32", "int64", edit="expose=negated", values=["ordinary", "specials"]),
    model("float32", "int64", edit="expose=part", values=["ordinary", "specials"]),
    model("float32", "int64", edit="reuse=negated", values=["ordinary", "specials"]),
    model("float32", "int64", edit="noop=negated", values=["ordinary", "specials"]),
    model("float32", "int64", edit="reuse=part", values=["ordinary", "specials"]),
    model("float32", "int64", edit="noop=part", values=["ordinary", "specials"]),
    model("float32", "int64", constant=["x"], values=["ordinary", "specials"]),
    model("float32", "int64", runtime=["starts"], values=["ordinary", "specials"]),
    model("float32", "int64", runtime=["ends"], values=["ordinary", "specials"]),
    model("float32", "int64", runtime=["axes"], values=["ordinary", "specials"]),
    model("float32", "int64", runtime=["steps"], values=["ordinary", "specials"]),
    model("float32", "int64", runtime=["next_starts"], values=["ordinary", "specials"]),
    model("float32", "int64", runtime=["next_ends"], values=["ordinary", "specials"]),
    model("float32", "int64", runtime=["next_axes"], values=["ordinary", "specials"]),
    model("float32", "int64", runtime=["next_steps"], values=["ordinary", "specials"]),
    model("float32", "int64", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "int64", x=(9, 11), symbolic="all", values=["ordinary"]),
    model("float32", "int64", x=(5, 7), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_slice_slice_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_SLICE_SLICE_17.scenario("same_axis", x=(7, 9), starts=[1], ends=[6], axes=[0], steps=[1], next_starts=[2], next_ends=[-1], next_axes=[1], next_steps=[1], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact"), "Slice": ("layout.slice_axes", "copy")}).cases(
    model("float32", "int64", next_axes=[0], values=["ordinary", "specials"]),
    model("float32", "int64", next_axes=[-2], next_ends=[99], values=["ordinary", "specials"]),
    model("float32", "int64", next_axes=[0], next_ends=[5], next_steps=[2], values=["ordinary", "specials"]),
    model("float32", "int64", next_axes=[0], next_ends=["min"], next_steps=[-1], values=["ordinary", "specials"]),
), ids=str)
def test_pattern_slice_slice_17_same_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_SLICE_SLICE_17.scenario("end_to_end", x=(7, 9), starts=[1], ends=[6], axes=[0], steps=[1], next_starts=[2], next_ends=[-1], next_axes=[1], next_steps=[1], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact"), "Slice": ("layout.slice_axes", "copy")}).cases(
    model("float32", "int64", starts=[0], ends=["max"], values=["ordinary", "specials"]),
    model("float32", "int64", starts=[0], ends=["max"], steps=[2], values=["ordinary", "specials"]),
    model("float32", "int64", starts=[-1], ends=["min"], steps=[-1], values=["ordinary", "specials"]),
    model("float32", "int64", starts=[0], ends=[-1], values=["ordinary", "specials"]),
), ids=str)
def test_pattern_slice_slice_17_end_to_end(backend, case):
    backend.check(case)
