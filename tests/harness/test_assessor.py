"""What a user's expectations do to a run."""

import re

import pytest

from support.expectation_samples import FAULT, NARROW

pytestmark = pytest.mark.slow


@pytest.fixture
def with_expectations(run, planted, write):
    def call(text, *flags, backend="isinf_ignores_detect"):
        return run("--backend", planted(backend), "--expectations", write("known.yaml", text), "--op=IsInf", *flags)

    return call


def test_a_known_fault_keeps_its_outcome_and_the_run_green(with_expectations):
    done = with_expectations(FAULT)
    assert done.status == 0
    assert {v.get("expectation") for v in done.verdicts if v["outcome"] == "fail"} == {"ignores-detect"}


@pytest.mark.parametrize(
    ("old", "new"),
    [("detect_positive: 0", "detect_positive: 1"), ("outcome: fail", "outcome: crash"), ("any", '"<0.5"')],
)
def test_it_excuses_nothing_that_it_does_not_describe(with_expectations, old, new):
    assert with_expectations(FAULT.replace(old, new)).status == 1


def test_one_that_no_longer_matches_is_reported(with_expectations):
    fixed = FAULT.replace("isinf_ignores_detect", "honest")
    done = with_expectations(fixed, backend="honest")
    assert done.status == 0
    assert "no longer matches: ignores-detect" in done.stdout
    assert "no longer" not in with_expectations(fixed, "--tier=smoke", backend="honest").stdout


def test_one_of_the_full_tier_is_missed_only_there(with_expectations):
    of_full = FAULT.replace("versions: any", "versions: any\n        tier: full")
    assert with_expectations(of_full).status == 0
    fixed = of_full.replace("isinf_ignores_detect", "honest")
    assert "no longer" not in with_expectations(fixed, backend="honest").stdout
    done = with_expectations(fixed, "--tier=full", "--case=IsInf-*", backend="honest")
    assert "no longer matches: ignores-detect" in done.stdout


def test_a_file_for_another_backend_is_pointed_out(with_expectations):
    done = with_expectations(FAULT.replace("ignores_detect", "ignore_detect"))
    assert re.search(r"for the backend 'isinf_ignore_detect', .* has only \S+isinf_ignores_detect\.py", done.stdout)


def test_an_entry_that_selects_a_passing_case_is_reported(with_expectations):
    done = with_expectations(FAULT, "--case=IsInf-20/float32")
    assert done.status == 0
    assert "wider than its fault: ignores-detect" in done.stdout
    assert "wider" not in with_expectations(NARROW, "--case=IsInf-20/float32").stdout


def test_a_resumed_run_excuses_what_the_first_did_and_no_more(opconform, planted, write, tmp_path):
    def twice(text, name):
        flags = "--backend", planted("isinf_ignores_detect"), "--expectations", write(f"{name}.yaml", text)
        flags += "--case=IsInf-20/float32", f"--results={tmp_path / name}.jsonl"
        return [opconform("run", *flags, *more).status for more in ((), ("--resume",))]

    assert twice(NARROW, "described") == [0, 0]
    assert twice(NARROW.replace("wrong: isinf(X)", "wrong: X == inf"), "half") == [1, 1]
