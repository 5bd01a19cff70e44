"""The script for a fault of a runner starts that runner, without the suite and from any folder."""

import shutil
import sys

import psutil
import pytest

from opconform.harness.execution.limits import WorkerLimits
from opconform.harness.settings import Settings
from opconform.workflows.repro.command import reproduce_id

from support.reproducers import alone
from support.runners import HERE, ON_REFERENCE

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("trick", "limits", "words"),
    [("segv", {}, "the runner died of SIGSEGV"), ("hang", {"seconds": 1}, "the runner gave no answer in 1 s")],
)
def test_the_script_shows_a_death_and_leaves_no_runner(trick, limits, words, tmp_path, monkeypatch):
    runner = f"./{tmp_path.name}.py"
    shutil.copy(HERE / "scripted_runner.py", tmp_path / runner)
    monkeypatch.chdir(tmp_path)
    settings = Settings([f"exec:command={sys.executable} -S {runner} CALL:{trick}"], limits=WorkerLimits(**limits))
    reproduce_id("Neg-13/float32/ordinary", settings, print, out=tmp_path / "out", seconds=0)
    report = (tmp_path / "out" / "report.md").read_text()
    assert f"FAULT: {words}" in report.partition("Now it prints:")[2]
    assert not [each for each in psutil.process_iter(["cmdline"]) if runner in (each.info["cmdline"] or ())]
    if trick == "segv":
        assert alone(tmp_path / "out", f"{ON_REFERENCE} 0") == (0, "OK: the fault does not show\n")
