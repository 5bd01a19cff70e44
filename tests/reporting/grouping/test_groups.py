"""Faults are grouped by what the failing cases share and the passing ones lack."""

import pytest

from opconform.reporting.grouping.groups import Grouper

from support.synthetic_runs import verdict

TYPES = ("float32", "float64", "int8", "int64")
OTHER_NUMBERS = {"wrong": "value", "details": ["at [0]: expected 1.5 ± 1e-07, got -3.0"]}


def cases(op, fault, family=None, rows=("", "axis=0", "axis=-1", "axis=-2", "mode=edge", "mode=wrap", "X:3x4")):
    """An operator's verdicts. `fault` gives the fields of a faulty one, from its type, row and values."""
    for version in (11, 13):
        for dtype in TYPES:
            for row in rows:
                for values in ("ordinary", "specials"):
                    case = "/".join(filter(None, [f"{op}-{version}", dtype, row, values]))
                    fields = fault(dtype, row, values) or {"outcome": "pass"}
                    yield verdict(case, **{"outcome": "fail", "family": family or op, **fields})


def groups(*operators):
    grouper = Grouper()
    for record in (record for each in operators for record in each):
        grouper.add(record, is_wanted=record["outcome"] != "pass")
    return [(group.name, group.symptom, len(group.records)) for group in grouper.groups()]


def test_two_causes_with_one_symptom_are_told_apart():
    found = groups(cases("Pad", lambda _, row, __: row.startswith(("axis=-", "mode=wrap")) and OTHER_NUMBERS))
    assert found == [("Pad [negative axis]", "wrong values", 32), ("Pad [mode=wrap]", "wrong values", 16)]


def test_one_cause_is_one_group_across_a_family_and_no_further():
    def fault(_, row, __):
        return row == "mode=edge" and OTHER_NUMBERS

    found = groups(cases("GRU", fault, "recurrent"), cases("RNN", fault, "recurrent"), cases("Pad", fault))
    assert [(name, count) for name, _, count in found] == [("GRU, RNN [mode=edge]", 32), ("Pad [mode=edge]", 16)]


@pytest.mark.parametrize(
    ("fields", "symptom"),
    [
        ({"wrong": "value", "details": ["at [0]: expected 0.1000000001 ± 1e-16, got 0.1"]}, "precision is lost"),
        (
            {"wrong": "dtype", "message": "wrong dtype: expected float64, got float32"},
            "wrong dtype: it returns float32",
        ),
    ],
)
def test_what_many_families_show_is_one_fault_of_the_backend(fields, symptom):
    operators = (cases(op, lambda dtype, *_: dtype == "float64" and fields) for op in ("Abs", "Conv", "Pad", "Sum"))
    assert groups(*operators) == [("Abs, Conv and 2 more [float64]", symptom, 112)]


def test_errors_go_by_their_innermost_cause():
    def fault(dtype, row, _):
        cause = f"Unknown type {dtype}" if dtype == "int64" else row == "axis=0" and "Cannot unify 2 with 3"
        return cause and {"outcome": "error", "message": f"E: node {row}\n\nCaused by:\n    {cause}"}

    assert groups(cases("Abs", fault), cases("Pad", fault)) == [
        ("Abs, Pad [int64]", "Unknown type int64", 56),
        ("Abs, Pad [axis=0]", "Cannot unify 2 with 3", 24),
    ]


def test_a_slip_in_python_does_not_join_unrelated_operators():
    def fault(_, row, __):
        return row == "axis=0" and {"outcome": "error", "message": "IndexError: tuple index out of range"}

    assert len(groups(cases("Abs", fault), cases("Pad", fault))) == 2


def test_crashes_go_by_their_last_words():
    def fault(_, row, __):
        words = {"axis=0": "a.rs:1:\nattempt to divide by zero", "mode=edge": "b.rs:9:\nindex out of bounds"}.get(row)
        return words and {"outcome": "crash", "signal": "SIGABRT", "stderr": f"thread panicked at {words}\nnote: x"}

    assert {symptom for _, symptom, _ in groups(cases("Pad", fault))} == {
        "attempt to divide by zero",
        "index out of bounds",
    }


@pytest.mark.parametrize(("blame", "names"), [("kernel", ["Max, pattern.p"]), ("optimizer", ["Max", "pattern.p"])])
def test_a_pattern_joins_its_operator_unless_the_optimiser_is_to_blame(blame, names):
    def fields(*ops):
        traits = {"uses": [{"op": op, "types": {"T": "float32"}} for op in ops], "rank": 1, "size": 1}
        return {"ops": [*ops], "traits": traits, "wrong": "value", "details": ["at [0]: expected nan, got 0.0"]}

    lone = verdict("Max-13/float32/specials", "fail", **fields("Max"))
    graph = verdict("pattern.p-17/float32/specials", "fail", blame=blame, **fields("Neg", "Max"))
    assert [name for name, _, _ in groups([graph, lone])] == names


def test_the_order_of_the_verdicts_does_not_matter():
    records = list(cases("Pad", lambda dtype, row, _: (dtype == "int8" or row == "axis=0") and OTHER_NUMBERS))
    assert groups(records) == groups(reversed(records))
