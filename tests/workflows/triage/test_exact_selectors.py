"""A baseline's selectors select the cases that failed, and no others."""

import random

import pytest

from opconform.cases.selecting.selector import Selector
from opconform.oracle.row_cases import is_selected
from opconform.workflows.triage.exact_selectors import Coordinates, Universe

FAULTS = {
    "a type": lambda case, _: "float16" in case.facts.dtypes,
    "a type but not its sequences": lambda case, _: case.facts.dtypes[:1] == ("float32",),
    "sequences": lambda case, _: "seq(" in case.id,
    "nearly all": lambda _, draw: draw.random() < 0.97,
    "some": lambda _, draw: draw.random() < 0.1,
    "a mixture": lambda case, draw: case.id.values == "specials" or "=" in case.id or draw.random() < 0.02,
}


def universe_of(op, cases):
    return Universe(op, {c.id: Coordinates(c.facts.version, c.facts.types, c.facts.scenario) for c in cases})


@pytest.mark.parametrize("op", ["IsInf", "SequenceAt", "Optional"])
@pytest.mark.parametrize("fault", FAULTS)
def test_they_select_exactly(cases_of, op, fault):
    cases, draw = cases_of(op), random.Random(1)
    failing = {cases[0].id} | {case.id for case in cases if FAULTS[fault](case, draw)}
    selectors = [Selector(**each) for each in universe_of(op, cases).selectors(failing)]
    assert {case.id for case in cases if is_selected(case, selectors)} == failing


def test_a_plain_fault_gets_a_plain_selector(cases_of):
    cases = cases_of("Neg")
    failing = [case.id for case in cases if case.facts.dtypes == ("int8",) and case.facts.version == 13]
    assert universe_of("Neg", cases).selectors(failing) == [{"op": ["Neg"], "version": [13], "dtype": ["int8"]}]


def test_an_id_does_not_select_one_that_goes_on_from_it():
    ids = ["Neg-13/float32/wide", "Neg-13/float32/wide/ordinary"]
    universe = Universe("Neg", dict.fromkeys(ids, Coordinates(None, {}, None)))
    assert universe.selectors(ids[:1]) == [{"op": ["Neg"], "id": ids[:1], "unless": [{"id": [f"{ids[0]}/*"]}]}]
