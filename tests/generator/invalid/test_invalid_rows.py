"""The cases of invalid input that the generator finds in a spec, or that the spec states."""

import onnx
import pytest

from opconform.cases.selecting.selector import Selector
from opconform.common.errors import UserError
from opconform.generator.audit.rules import measure_rules
from opconform.generator.invalid.rules import reaction_to
from opconform.oracle.row_cases import CaseMaker, is_selected

SPEC = """
op: Lookup
domain: com.example
versions: [1]
signature:
  inputs: {table: float32, ids: int64}
  outputs: {rows: float32}
  attributes: {step: {type: int, default: 1}, mode: {type: string, default: plain}}
reference: mine.lookup
accuracy: copy
inputs:
  table: {shape: [7, 3]}
  ids: {shape: [4], range: [0, 3]}
values: [ordinary]
enums: {mode: [plain]}
"""
PYTHON = """
    from opconform.references import require

    def lookup(table, ids, *, step, mode):
        require(table.ndim == 2, "the table is a matrix")
        require(table.size, "the table has a row")
        require(((0 <= ids) & (ids < len(table))).all(), "every id names a row")
        position = 0
        while position < 3:  # it never ends for a step of 0
            position += step
        return table[ids]
    """
MUST_REJECT = "must_reject: {every id names a row: An id outside the table is an error.}\n"


@pytest.fixture
def invalid(expanded):
    """The violation of each case of invalid input, by the details of its id."""

    def call(spec, python=PYTHON):
        found = expanded(spec, python).values()
        return {"/".join(case.id.details): case for case in found if case.facts.violation}

    return call


@pytest.mark.slow
def test_each_rule_is_broken_just_past_its_limit_and_by_itself(invalid):
    found = invalid(SPEC + MUST_REJECT)
    clause = "An id outside the table is an error."
    assert {details: tuple(case.facts.violation) for details, case in found.items()} == {
        "ids[-1]=7": ("every id names a row", clause),
        "ids[-1]=-1": ("every id names a row", clause),
        f"ids[-1]={2**40}": ("every id names a row", clause),
        "mode=no_such_value": ("mode is one of the values that the text lists", ""),
        "table:7": ("the table is a matrix", ""),
        "table:7x0/symbolic=all": ("the table has a row", ""),  # with no rows, the ids would be wrong too
    }
    made = CaseMaker().make(found["ids[-1]=7"])
    assert made.solution.feeds[1][-1] == 7
    assert max(made.solution.feeds[1][:-1]) <= 3
    onnx.checker.check_model(made.model, full_check=True)


@pytest.mark.slow
def test_a_scenario_states_what_the_generator_cannot_find(invalid):
    python = "def lookup(table, ids, **_): return table[ids]"
    stated = "scenarios:\n  outside:\n    breaks: every id names a row\n    inputs: {ids: {value: [0]}}\n"
    found = invalid(SPEC + MUST_REJECT + stated + "    vary: {ids: [[7], [-8]]}\n", python)
    assert [details for details, case in found.items() if case.facts.violation.clause] == [
        "outside/ids=[7]",
        "outside/ids=[-8]",
    ]
    with pytest.raises(UserError, match=r"spec.yaml:\d+: the reference answers com.example.Lookup-1/outside"):
        invalid(SPEC + stated, python)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("spec", "message"),
    [
        (SPEC + "must_reject: {every id names a raw: It is an error.}", "no case breaks this.*every id names a row"),
        (
            "op: Not\nversions: [1]\nreference: numpy.logical_not\naccuracy: exact\ninputs: {X: {shape: [2]}}\n"
            "must_reject: {a rule: It is an error.}",
            "the text of Not does not have these words",
        ),
        ("pattern: p\ngraph: Y = Neg(X)\nscenarios: {a: {breaks: a rule}}", "only an operator's spec"),
        (SPEC + "scenarios: {a: {breaks: }}", "breaks has no value"),
        (SPEC + "scenarios: {a: {breaks: true}}", "give the words themselves"),
    ],
    ids=["an unknown rule", "a misquoted clause", "a pattern", "no rule", "a switch"],
)
def test_a_key_that_could_have_no_effect_is_refused(invalid, spec, message):
    with pytest.raises(UserError, match=message):
        invalid(spec)


def test_an_error_is_demanded_only_in_the_versions_whose_text_has_the_clause(cases_of):
    index = [case for case in cases_of("ScatterND", invalid_too=True, tier="standard") if case.facts.violation]
    assert {case.facts.version for case in index if case.facts.violation.clause} == {18}


@pytest.mark.parametrize(
    ("where", "valid", "invalid"),
    [
        ({"op": "Gather"}, True, 0),
        ({"id": "*"}, True, 0),
        ({"invalid": True}, False, 4),
        ({"breaks": "an axis lies in [-r, r-1]"}, False, 1),
        ({"invalid": True, "unless": {"attributes": {"axis": 3}}}, False, 3),
    ],
)
def test_a_selector_has_invalid_input_only_if_it_asks(cases, where, valid, invalid):
    found = [case for case in cases(invalid_too=True, cases=["Gather-13"]) if is_selected(case, [Selector(**where)])]
    assert any(not case.facts.violation for case in found) == valid
    assert sum(bool(case.facts.violation) for case in found) == invalid


@pytest.mark.slow
def test_the_committed_cases_break_most_rules_and_the_references_answer_none_that_demands_an_error(cases):
    found = cases(invalid_too=True, cases=["*/invalid"])
    rules = measure_rules(found)
    assert len(rules.broken) > 2 * len(rules.unbroken)
    demanding = [case for case in found if case.facts.violation.clause]
    assert len(demanding) > 40
    assert [case.id for case in demanding if reaction_to(case.model_def).rule != case.facts.violation.rule] == []
