"""`make conformance`, `make nightly`, and the workflow's own shell steps against a repository on disk."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from opconform.reporting.history.folder import read_nights

from support.report_data import program
from support.synthetic_runs import verdict, write_run

ROOT = Path(__file__).parents[2]
WORKFLOW = ROOT / ".github/workflows/nightly.yml"
JOBS = YAML(typ="safe").load(WORKFLOW)["jobs"]


@pytest.fixture
def make(tmp_path, write):
    """Runs a target on one case each of Cosh and Sinh, with a backend that computes the given function for both."""

    def call(target, function, arguments=""):
        backend = write(
            "mine.py",
            f"""
            import numpy as np
            from types import SimpleNamespace

            def prepare(model, device):
                return SimpleNamespace(run=lambda inputs: [np.{function}(inputs[0])])
            """,
        )
        arguments += f" --backend={backend} --case=Cosh-22/float32/ordinary --case=Sinh-22/float32/ordinary"
        variables = [f"VENV={sys.prefix}", f"RESULTS={tmp_path / 'my results'}", f"ARGS={arguments}"]
        words = ["make", "--no-print-directory", "--old-file=install", "--old-file=generate", target, *variables]
        return subprocess.run(words, cwd=ROOT, capture_output=True, text=True, env=os.environ | {"MAKEFLAGS": ""})

    return call


def test_conformance_ends_with_its_report_and_keeps_the_status(make, tmp_path):
    done = make("conformance", "cosh", "-p no:cacheprovider")
    index = tmp_path / "my results/report/index.html"
    assert done.stdout.splitlines()[-1] == f"report: {index}", done.stderr
    assert done.stderr.endswith("Error 1\n")
    assert "mine.py" in index.read_text()
    wrong_call = make("conformance", "cosh", "-p no:cacheprovider --tier=nonsense")
    assert "report:" not in wrong_call.stdout
    assert wrong_call.stderr.endswith("Error 4\n")


def test_a_night_is_recorded_and_published_and_fails_only_by_a_regression(make, tmp_path):
    results = tmp_path / "my results"
    for function, status, words in (("cosh", 0, "50.0% (1 of 2)"), ("sinh", 2, "Cosh: pass to fail, 1 case")):
        done = make("nightly", function)
        assert (done.returncode, done.stdout.splitlines()[-1]) == (status, f"report: {results}/site/index.html")
        assert words in done.stdout
    assert [(night.tier, night.verdicts) for night in read_nights(results / "history")] == [("full", 2)] * 2
    assert 'failures="1"' in (results / "site/junit.xml").read_text()


def test_the_workflow_passes_actionlint():
    done = subprocess.run([program("actionlint"), WORKFLOW], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


class Runner:
    """A fresh checkout, in which the steps of the job `publish` run as GitHub runs them."""

    def __init__(self, folder, origin):
        self.folder = folder
        git(folder.parent, "clone", "-q", origin, folder)
        (folder / ".venv").symlink_to(sys.prefix)
        (folder / "shards").mkdir()
        self.files = {f"GITHUB_{name}": folder / name for name in ("ENV", "OUTPUT", "STEP_SUMMARY")}
        self.files["GITHUB_ENV"].touch()

    def step(self, name):
        (step,) = (each for each in JOBS["publish"]["steps"] if each.get("name") == name)
        exported = dict(line.split("=") for line in self.files["GITHUB_ENV"].read_text().splitlines())
        return subprocess.run(
            ["bash", "-eo", "pipefail", "-c", step["run"]],
            cwd=self.folder / step.get("working-directory", ""),
            env=os.environ | exported | self.files,
            capture_output=True,
            text=True,
        )

    def publish(self, day, shards, *steps):
        for number, verdicts in shards.items():
            write_run(self.folder / f"shards/{number}.jsonl", verdicts, day, selection={"shard": f"{number}/2"})
        for name in steps:
            done = self.step(name)
            assert done.returncode == 0, done.stderr


def git(folder, *words):
    command = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com", *words]
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout


def test_the_workflow_keeps_the_history_between_nights(tmp_path):
    git(tmp_path, "init", "-q", origin := tmp_path / "origin")
    (origin / "README.md").write_text("the source")
    git(origin, "add", ".")
    git(origin, "commit", "-qm", "Start")
    first, second, late = (Runner(tmp_path / name, origin) for name in ("first", "second", "late"))
    steps = ("Merge the shards", "Fetch the history", "Add the night", "Keep the history")
    late.publish(0, {}, "Fetch the history")
    first.publish(1, {1: [verdict("a")], 2: [verdict("b")]}, *steps)
    (second.folder / "shards/1.jsonl").touch()
    second.publish(2, {2: [verdict("b", "fail")]}, *steps)
    assert [each.files["GITHUB_OUTPUT"].read_text() for each in (first, second)] == ["status=0\n", "status=1\n"]
    assert "- `Neg`: pass to fail, 1 case" in second.files["GITHUB_STEP_SUMMARY"].read_text()
    assert "stale info" in late.step("Keep the history").stderr  # it would erase two nights
    git(tmp_path, "clone", "-q", "--branch=nightly-history", origin, kept := tmp_path / "kept")
    assert [(night.partial, night.regressions) for night in read_nights(kept)] == [(False, 0), (True, 1)]
    assert git(kept, "rev-list", "--count", "HEAD") == "1\n"
    assert [name.split("-")[0] for name in git(kept, "ls-files").split()] == ["changes/20260103", "index.json", "state"]
    git(late.folder, "remote", "set-url", "origin", tmp_path / "unreachable")
    cut_off = late.step("Fetch the history")
    assert (cut_off.returncode, "worktree" in cut_off.stderr) == (128, False)
