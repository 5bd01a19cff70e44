"""A case's id: how it is made, taken apart and matched."""

import fnmatch
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from opconform.cases.declare import Operator, model
from opconform.cases.ids import CaseId
from opconform.cases.rows import ModelDef

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=100)


SCENARIO = Operator(
    "Op",
    1,
    "user",
    (7, 9),
    "copy",
    inputs={"X": "T"},
    outputs={"Y": "T"},
    types=["T"],
    attributes={"alpha": "float", "axes": "ints", "mode": "string"},
).scenario(X=(2,))


DEPARTURES = st.fixed_dictionaries(
    {},
    optional={
        "X": st.lists(st.integers(0, 12), max_size=3).map(tuple),
        "alpha": st.floats(allow_nan=False, allow_infinity=False),
        "axes": st.lists(st.integers(-12, 12), max_size=3),
        "mode": st.text() | st.text("/=*%2F a", max_size=4),
        "symbolic": st.just("all"),
        "opset": st.integers(8, 9),
    },
)


def id_of(departures):
    return ModelDef(SCENARIO, model("float32", **departures, values=["ordinary"])).cases()[0].id


@pytest.mark.slow
@seeded
@given(DEPARTURES)
def test_an_id_is_one_word_with_a_part_for_each_departure(departures):
    name = id_of(departures)
    assert re.fullmatch(r"[\w.,:=%~+/\[\]-]+", name, re.ASCII)
    assert len(name.split("/")) == 3 + len(departures)
    assert name == id_of(dict(reversed(departures.items())))


@pytest.mark.slow
@seeded
@given(DEPARTURES, DEPARTURES)
def test_an_id_selects_its_own_case_and_no_other(first, change):
    second = first | change
    same = repr(sorted(first.items())) == repr(sorted(second.items()))
    assert bool(CaseId(id_of(second)).matches(id_of(first))) == same


@settings(seeded, max_examples=300)
@given(st.text("ab/*", max_size=7), st.text("ab/", max_size=7))
def test_a_pattern_matches_as_a_glob_does_up_to_a_slash(pattern, name):
    globs = (pattern.rstrip("/"), pattern.rstrip("/") + "/*")
    assert bool(CaseId(name).matches(pattern)) == any(fnmatch.fnmatchcase(name, glob) for glob in globs)


def test_an_id_knows_its_parts():
    name = CaseId("com.my-firm.Op-11/float32/grouped/opset=13/extremes.defined")
    assert (name.op, name.version, name.details) == ("com.my-firm.Op", 11, ["float32", "grouped", "opset=13"])
    assert (name.values, name.value_set) == ("extremes.defined", "extremes")
    assert (name.detail("opset"), name.detail("blank")) == ("13", "")


@pytest.mark.parametrize("text", ["Neg", "Neg-x/float32", "Neg-" + "9" * 5000])
def test_an_id_may_lack_a_version(text):
    assert CaseId(text).version is None
