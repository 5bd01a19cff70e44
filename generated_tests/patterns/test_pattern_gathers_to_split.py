"""pattern.gathers_to_split

Generated from specs/patterns/gathers_to_split.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_GATHERS_TO_SPLIT_17 = Operator(
    "gathers_to_split",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "first": "int64", "second": "int64", "starts": "int64", "ends": "int64", "axes": "int64", "steps": "int64"},
    outputs={"one": "", "another": "", "rest": ""},
    types=["T"],
    attributes={"axis": "int", "other_axis": "int"},
    graph="negated = Neg(x) one = Gather<axis = $axis>(negated, first) another = Gather<axis = $other_axis>(negated, second) rest = Slice(negated, starts, ends, axes, steps)",
)


@pytest.mark.parametrize("case", PATTERN_GATHERS_TO_SPLIT_17.scenario(x=(4, 4, 4), first=0, second=1, starts=[2], ends=[4], axes=[1], steps=[1], axis=1, other_axis=1, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact"), "Slice": ("layout.slice_axes", "copy")}).cases(
    model("float32", values=["ordinary", "specials"], smoke=True),
    model("float64", values=["ordinary", "specials"]),
    model("float16", values=["ordinary", "specials"]),
    model("bfloat16", values=["ordinary", "specials"]),
    model("int32", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("int64", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("int8", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("int16", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("float32", edit="expose=negated", values=["ordinary", "specials"]),
    model("float32", edit="reuse=negated", values=["ordinary", "specials"]),
    model("float32", edit="noop=negated", values=["ordinary", "specials"]),
    model("float32", constant=["x"], values=["ordinary", "specials"]),
    model("float32", runtime=["first"], values=["ordinary", "specials"]),
    model("float32", runtime=["second"], values=["ordinary", "specials"]),
    model("float32", runtime=["starts"], values=["ordinary", "specials"]),
    model("float32", runtime=["ends"], values=["ordinary", "specials"]),
    model("float32", runtime=["axes"], values=["ordinary", "specials"]),
    model("float32", runtime=["steps"], values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", x=(6, 6, 6), symbolic="all", values=["ordinary"]),
    model("float32", x=(2, 2, 2), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_gathers_to_split_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_GATHERS_TO_SPLIT_17.scenario("indices", x=(4, 4, 4), first=0, second=1, starts=[2], ends=[4], axes=[1], steps=[1], axis=1, other_axis=1, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact"), "Slice": ("layout.slice_axes", "copy")}).cases(
    model("float32", first=1, second=0, values=["ordinary", "specials"]),
    model("float32", first=-4, second=-3, values=["ordinary", "specials"]),
    model("float32", second=0, values=["ordinary", "specials"]),
    model("float32", first=[0], second=[1], values=["ordinary", "specials"]),
    model("float32", first=[[0]], values=["ordinary", "specials"]),
), ids=str)
def test_pattern_gathers_to_split_17_indices(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_GATHERS_TO_SPLIT_17.scenario("slice_first", x=(4, 4, 4), axes=[1], steps=[1], axis=1, other_axis=1, first=-1, second=2, starts=[0], ends=[-2], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact"), "Slice": ("layout.slice_axes", "copy")}).cases(
    model("float32", values=["ordinary", "specials"]),
), ids=str)
def test_pattern_gathers_to_split_17_slice_first(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_GATHERS_TO_SPLIT_17.scenario("stepped", x=(4, 4, 4), first=0, second=1, starts=[2], ends=[4], axes=[1], axis=1, other_axis=1, steps=[2], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact"), "Slice": ("layout.slice_axes", "copy")}).cases(
    model("float32", values=["ordinary", "specials"]),
), ids=str)
def test_pattern_gathers_to_split_17_stepped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_GATHERS_TO_SPLIT_17.scenario("axes", x=(4, 4, 4), first=0, second=1, starts=[2], ends=[4], axes=[1], steps=[1], axis=1, other_axis=1, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact"), "Slice": ("layout.slice_axes", "copy")}).cases(
    model("float32", axis=-2, other_axis=-2, values=["ordinary", "specials"]),
    model("float32", other_axis=2, values=["ordinary", "specials"]),
), ids=str)
def test_pattern_gathers_to_split_17_axes(backend, case):
    backend.check(case)
