"""`make conformance`, `make nightly`, and the workflow's own shell steps against a repository on disk."""

import os
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from opconform.cli.nightly_search import flags_for_search
from opconform.harness.execution.backend import _default_backends
from opconform.harness.verdicts.reader import ResultsReader
from opconform.reporting.history.folder import read_nights

from support.report_data import program
from support.synthetic_runs import sighting, verdict, write_run, write_search

ROOT = Path(__file__).parents[2]
WORKFLOW = ROOT / ".github/workflows/nightly.yml"
JOBS = YAML(typ="safe").load(WORKFLOW)["jobs"]


@pytest.fixture
def make(tmp_path, write):
    """Runs a target on one case each of Cosh and Sinh, with a backend that computes the given function for both."""

    def call(target, function, arguments="", search_minutes=0):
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
        variables.append(f"SEARCH_MINUTES={search_minutes}")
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


@pytest.mark.slow
def test_a_night_searches_with_its_date_and_fails_by_a_new_finding(make, tmp_path):
    results, dates = tmp_path / "my results", [int(f"{datetime.now(UTC):%Y%m%d}")]
    (results / "searches").mkdir(parents=True)
    write_search(stale := results / "searches/gone.jsonl", [sighting(1, "of-last-night")])
    done = make("nightly", "no_such_function", "--op Cosh --resume --workers=1", search_minutes=0.03)
    dates.append(int(f"{datetime.now(UTC):%Y%m%d}"))
    assert done.stderr.endswith("Error 1\n"), done.stdout + done.stderr
    (file,) = set((results / "searches").iterdir()) - {stale}
    search = ResultsReader(file)
    assert search.provenance["selection"]["search"]["seed"] in dates
    assert search.provenance["selection"]["op"] == ["Cosh"]
    finding = next(each["finding"] for each in search if "finding" in each)
    assert (results / "findings" / file.stem / finding / "repro.py").is_file()
    junit = (results / "site/junit.xml").read_text()
    assert (finding in junit, "of-last-night" in junit) == (True, False)
    assert [(night.verdicts, night.regressions) for night in read_nights(results / "history")] == [(1, 0)]


def test_the_search_takes_those_flags_of_the_run_that_it_knows():
    only_of_run = ["--tier", "smoke", "--case", "Neg-*", "--shard=1/2", "--resume", "--backend", "a", "--backend=b"]
    shared = ["--expectations", "my faults", "--op", "Neg", "--op=Abs", "--opset", "13"]
    assert flags_for_search([*only_of_run, *shared]) == [
        "--expectations=my faults",
        "--op=Neg",
        "--op=Abs",
        "--opset=13",
    ]


def test_the_workflow_searches_each_default_backend():
    assert JOBS["search"]["strategy"]["matrix"]["backend"] == list(_default_backends(patterns=True)[0])


def test_the_workflow_passes_actionlint():
    done = subprocess.run([program("actionlint"), *WORKFLOW.parent.glob("*.yml")], capture_output=True, text=True)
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
