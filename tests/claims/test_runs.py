"""What a claim changes about a run."""

import pytest

from opconform.cases.spellings import ADDED_OPS, EXTRA
from opconform.claims.claim import load_claim

pytestmark = pytest.mark.slow


@pytest.fixture
def claim(write):
    return lambda text: load_claim(write("claim.yaml", f"format: 1\n{text}\n"))


def test_a_refusal_fails_only_inside_the_claim(run, run_pytest, claim, planted):
    backend = f"--backend={planted('neg_of_three_types')}"
    true = claim("operators: {Neg: {dtypes: [int32, int64, float32]}}").file
    done = run("--case=Neg-*", backend, f"--claim={true}")
    assert done.status == 0, done.output
    unclaimed = (*EXTRA, *ADDED_OPS)  # the claim lists no extra spelling, and neither Constant nor If
    extra = [v for v in done.required if any(f"spelling={each}/" in v["id"] for each in unclaimed)]
    usual = [v for v in done.required if v not in extra]
    assert {(v["claimed"], v["outcome"]) for v in usual} == {(True, "pass"), (False, "unsupported")}
    assert {v["claimed"] for v in extra} == {False}
    wider = claim("operators: {Neg: {dtypes: [int8, float32]}}").file
    done = run_pytest("--case=Neg-13", backend, f"--claim={wider}")
    assert done.status == 1
    assert {v["types"]["T"] for v in done.verdicts if v.get("unexpected")} == {"int8"}
    assert "claim:  this case lies inside it" in done.stdout


def test_a_wrong_answer_outside_the_claim_is_still_reported(run, claim, planted):
    file = claim("operators: {IsInf: {opsets: 10-18, attributes: default}}").file
    done = run("--case=IsInf-10", f"--backend={planted('isinf_ignores_detect')}", f"--claim={file}")
    assert done.status == 1
    assert {(v["claimed"], v["outcome"]) for v in done.verdicts if v.get("unexpected")} == {(False, "fail")}
