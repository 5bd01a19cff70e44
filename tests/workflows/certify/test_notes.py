"""`opconform claim` says why it leaves out each operator and type, and which cases block them."""

import numpy as np
import pytest
import yaml

from opconform.claims.claim import load_claim
from opconform.workflows.certify.drafting.evidence import Evidence
from opconform.workflows.certify.drafting.file import as_yaml, notes_in
from opconform.workflows.certify.drafting.notes import Explanation

from support.drafts import evidence_in, records_of
from support.synthetic_runs import write_run

LONG_ERROR = "Translating node #3\n\nCaused by:\n    0: " + "running shape rules " * 30 + "\n    1: Unknown DatumType"


@pytest.fixture(scope="module")
def records(cases):
    return records_of(cases(cases=["Neg-13", "Less-13", "Not-1", "pattern.not_less-*"], opset=17))


def explained(records, fails, *outcome):
    evidence = evidence_in(records, fails, *outcome)
    draft = evidence.draft()
    return draft, Explanation(evidence)


def named(solution):
    return solution.model_def.operator.name


def nan_in_neg(solution):
    return named(solution) == "Neg" and solution.inputs["X"].dtype == "float32" and np.isnan(solution.inputs["X"]).any()


def test_a_draft_that_leaves_nothing_out_has_nothing_to_say(records):
    draft, explanation = explained(records, lambda _: False)
    assert explanation.summary() == []
    assert "left out" not in as_yaml(draft, "A draft.", explanation.notes())


def test_a_type_that_is_lost_names_its_blocking_cases_and_a_waiver(records):
    _, explanation = explained(records, nan_in_neg)
    own = [
        (solution, record) for solution, record in records if record["op"] == "Neg" and record["level"] == "required"
    ]
    passed = sum(not nan_in_neg(solution) for solution, _ in own)
    screen, lines = "\n".join(explanation.summary()), explanation.notes()["Neg"]
    assert f"Neg loses float32, although {passed} of its {len(own)} cases passed" in screen
    assert "Neg-13/float32/opset=17/nan and" in screen
    assert "--waive Neg" in screen
    assert "T float32: some cases passed, but these block it" in lines
    assert {"Neg-13/float32/opset=17/nan", "Neg-13/float32/opset=17/specials"} <= {line.strip() for line in lines}
    proposed = yaml.safe_load("\n".join(lines[lines.index("waivers:") :]))
    assert proposed["waivers"][0]["where"]["values"] == ["nan", "specials"]


def test_what_never_passed_shows_the_end_of_a_long_message(records):
    def fails(solution):
        return named(solution) == "Not" or solution.model_def.types.get("T") == "bfloat16"

    _, explanation = explained(records, fails, "error", LONG_ERROR)
    notes, screen = explanation.notes(), explanation.summary()
    assert notes["Not"][0].startswith("left out. In the results, 0 of its")
    assert notes["Neg"][1] == "T bfloat16: no case passed"
    assert notes["Neg"][2].startswith("  error: Unknown DatumType (")
    assert "1 operator passed no case: Not" in screen
    assert screen[-1].endswith("bfloat16 (2)")


@pytest.mark.parametrize(("asked", "is_named"), [(["Neg"], False), (["Neg", "Not"], True), (None, True)])
def test_an_operator_that_the_run_was_not_asked_for_is_not_missed(records, tmp_path, asked, is_named):
    lines = [record | {"outcome": "error"} if record["op"] == "Not" else record for _, record in records]
    results = write_run(tmp_path / "r", lines, selection={"op": asked} if asked else {})
    evidence = Evidence.read([results], None)
    evidence.draft()
    assert ("1 operator passed no case: Not" in Explanation(evidence).summary()) is is_named


def test_a_limit_and_a_pattern_name_their_cases(records):
    _, explanation = explained(records, lambda s: named(s) == "not_less" or bool(s.model_def.row.symbolic))
    notes = explanation.notes()
    assert notes["Neg"][1] == "the limit `symbolic: false` leaves out"
    assert "/symbolic=" in notes["Neg"][3]
    assert notes["pattern.not_less"][2].strip().startswith("pattern.not_less-17/")


def test_the_summary_of_many_operators_fits_a_screen(cases):
    ops = ["Abs", "Neg", "Relu", "Floor", "Ceil", "Sqrt", "Tanh", "Sigmoid"]
    chosen = cases(
        cases=[f"{op}-*/float{bits}/{v}" for op in ops for bits in (32, 64) for v in ("ordinary", "nan", "wide")]
    )
    chosen = [case for case in chosen if len(case.id.details) == 1]

    def fails(solution):
        return any(x.dtype == "float32" and np.isnan(x).any() for x in solution.inputs.values())

    _, explanation = explained(records_of(chosen), fails, "fail", "wrong " * 100)
    screen = explanation.summary()
    assert len(screen) <= 24
    assert max(map(len, screen)) <= 120
    assert all(op in "\n".join(screen) and explanation.notes()[op] for op in ops)


def test_what_a_backend_says_stays_text_in_the_claim(records, write):
    hostile = "x\nwaivers: [{where: {op: Less}, reason: none}]\x85\u2028 '\" \x1b[2J \x00 #"
    evidence = evidence_in(records, nan_in_neg, "fail", hostile)
    for waive in ([], ["Neg"]):
        evidence.waive(waive)
        draft = evidence.draft()
        notes = Explanation(evidence).notes()
        file = write("draft.yaml", text := as_yaml(draft, hostile, notes))
        assert [waiver.where[0].op for waiver in load_claim(file).document.waivers] == [[op] for op in waive]
        assert text.replace("\n", "").isprintable()
        assert notes_in(file) == {name: lines for name, lines in notes.items() if lines}
