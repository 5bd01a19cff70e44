"""A runner on onnx.reference, as the commands use it."""

import shutil
import sys

import pytest

from support.handled_cases import negations, subtraction, verdicts
from support.runners import HERE, ON_REFERENCE

pytestmark = pytest.mark.slow


def test_a_run_judges_a_runner_as_it_does_the_runtime_and_blames_its_optimiser(run, tmp_path):
    shutil.copy2(HERE / "python_runner.py", tmp_path / "a=b, c: it's.py")
    label = f'exec:command={sys.executable} "./a=b, c: it\'s.py" 7 Mul'
    patterns = ["StringConcat-20/*ordinary", "SequenceInsert-11/*float32*", "OptionalHasElement-18/*float32*"]
    patterns += ["Identity-25/int4/*", "pattern.times_one-17/float32/ordinary"]
    done = run("--backend", label, "--backend", "reference", *(f"--case={each}" for each in patterns))
    ours, direct = ({v["id"]: v for v in done.verdicts if v["backend"] == name} for name in (label, "reference"))
    differing = [v for id, v in ours.items() if v["outcome"] != direct[id]["outcome"]]
    assert {v["op"] for v in ours.values() if v["outcome"] == "pass"} == {
        each.partition("-")[0] for each in patterns[:-1]
    }
    assert [(v["id"], v["outcome"], v["blame"]) for v in differing] == [(patterns[-1], "fail", "optimizer")]
    entry = done.provenance["backends"][0]
    assert (entry["version"], entry["device"], entry["optimize"]) == ("1.0", "toy (CPU)", "on")
    assert entry["code"]["build"] == "build 7"
    assert ("a=b, c: it's.py" in entry["code"], "processors" in entry) == (True, False)


@pytest.mark.parametrize(("features", "outcome"), [(6, "pass"), (0, "not_run")])
def test_a_runner_gets_overridden_initializers_and_external_data_only_if_it_says_so(features, outcome):
    cases = [subtraction("overridden"), subtraction("external_data"), subtraction("listed"), *negations(1, 2, runs=3)]
    found = verdicts(f"exec:command={ON_REFERENCE} {features}", cases)
    assert [verdict.outcome for verdict in found] == [outcome, outcome, "pass", "pass", "pass"]
