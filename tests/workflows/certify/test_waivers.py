"""`opconform claim --waive`: a drafted waiver selects its fault and little else, and only where no limit would do."""

from dataclasses import replace

import numpy as np
import pytest

from opconform.claims.claim import load_claim
from opconform.common.errors import UserError
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.row_cases import CaseMaker, is_selected
from opconform.workflows.certify.drafting.evidence import NothingToClaim
from opconform.workflows.certify.drafting.file import as_yaml
from opconform.workflows.certify.drafting.judged import Judged, selector_of

from support.drafts import evidence_in, records_of


@pytest.fixture(scope="module")
def records(cases):
    return records_of(cases(cases=["Neg-13", "Clip-13/float32", "Clip-13/float64"], opset=13))


def has_nan(solution):
    return any(x.dtype == "float32" and np.isnan(x).any() for x in solution.inputs.values())


def of_neg(fails):
    return lambda solution: solution.model_def.operator.name == "Neg" and fails(solution)


def waived(records, fails, outcome="fail"):
    evidence = evidence_in(records, fails, outcome)
    evidence.waive(["all"])
    return evidence.draft()


def test_a_fault_of_special_values_is_not_stepped_around_by_size(records):
    assert evidence_in(records, lambda _: False).draft()["operators"]["Neg"] == [{}]
    (clause,) = evidence_in(records, of_neg(has_nan)).draft()["operators"]["Neg"]
    assert clause.keys() == {"types"}
    assert "float32" not in clause["types"]["T"]


def test_a_waiver_keeps_the_type_and_selects_every_fault(records, cases, write):
    draft = waived(records, of_neg(has_nan))
    assert draft["operators"] == {"Clip": [{"types": {"T": ["float32", "float64"]}}], "Neg": [{}]}
    (waiver,) = draft["waivers"]
    assert waiver["where"] == {"op": "Neg", "types": {"T": "float32"}, "values": ["nan", "specials"]}
    assert waiver["reason"] == "Not yet explained. Neg-13/float32/specials: fail: wrong value"
    claim = load_claim(write("draft.yaml", as_yaml(draft, "A draft.")))
    faults = [case for case in map(CaseMaker().make, cases(cases=["Neg-13"], opset=13)) if has_nan(case.solution)]
    assert faults
    assert all(map(claim.waiver_of, faults))


def test_a_fault_that_a_limit_explains_gets_the_limit_beside_the_waiver(records):
    def fails(solution):
        row = solution.model_def.row
        return solution.model_def.operator.name == "Clip" and bool(row.blank or row.symbolic)

    draft = waived(records, fails, "error")
    assert [waiver["where"] for waiver in draft["waivers"]] == [{"op": "Clip", "blank": True}]
    assert draft["operators"]["Clip"] == [{"types": {"T": ["float32", "float64"]}, "symbolic": False}]


def test_a_type_that_fails_more_than_it_passes_gets_no_waiver(records):
    def fails(solution):
        return solution.model_def.types["T"] == "int8" and solution.inputs["X"].max() != 11

    draft = waived(records, of_neg(fails))
    assert "waivers" not in draft
    assert "int8" not in draft["operators"]["Neg"][0]["types"]["T"]


def test_a_waiver_stays_however_many_fresh_cases_show_its_fault(records):
    evidence = evidence_in(records, of_neg(has_nan))
    evidence.waive(["Neg"])
    before, fault = evidence.draft(), next(record for _, record in records if record["id"] == "Neg-13/float32/nan")
    for seed in range(200):
        evidence.add(fault | {"id": f"Neg-13/float32/fresh@{seed}/nan", "outcome": "fail"})
    assert evidence.draft() == before


def test_a_case_that_did_not_run_gets_no_waiver(records):
    assert "waivers" not in waived(records, of_neg(has_nan), "not_run")


def test_only_the_named_operators_get_waivers(records):
    evidence = evidence_in(records, has_nan)
    evidence.waive(["Neg"])
    assert {waiver["where"]["op"] for waiver in evidence.draft()["waivers"]} == {"Neg"}
    with pytest.raises(UserError, match="Clip"):
        evidence.waive(["Clipp"])


def test_waivers_do_not_make_a_claim_of_a_backend_that_passed_nothing(records):
    with pytest.raises(NothingToClaim):
        waived(records, lambda _: True)


def test_a_case_that_a_profile_makes_advisory_neither_breaks_a_draft_nor_narrows_it(records, cases):
    evidence, (case,) = evidence_in(records, lambda _: False), cases(cases=["Neg-13/float32/extremes"])
    verdict = Verdict(replace(CaseMaker().make(case), level="advisory"), "planted", "fail", "compare")
    evidence.add_verdict(verdict)
    assert (evidence.breaks_draft(verdict), evidence.draft()["operators"]["Neg"]) == (False, [{}])


@pytest.mark.parametrize("cases_of_op", ["Clip-13/float32", "DepthToSpace-13/float32", "Concat-13/float32"])
def test_a_fault_has_only_features_by_which_a_selector_finds_it(cases, cases_of_op):
    keys = set()
    for case in map(CaseMaker().make, cases(cases=[cases_of_op], opset=13)):
        features = Judged.of_verdict(Verdict(case, "planted", "error", "run")).features
        assert all(is_selected(case, [selector_of(feature)]) for feature in features), case.id
        keys |= {feature.key for feature in features}
    assert keys >= {"version", "types", "scenario", "values", "symbolic", "spelling", "present"}
