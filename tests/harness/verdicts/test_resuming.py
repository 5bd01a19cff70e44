"""A resumed run has the verdicts of one plain run, and runs no case twice."""

import os
import signal
import subprocess
import sys
import time

import pytest

from opconform.common import paths
from opconform.harness.verdicts.writer import encoded

from support.results import read_results
from support.shared_run import SOME, lines, started
from support.synthetic_runs import call

pytestmark = pytest.mark.slow

ONE_CASE = ("--backend=onnxruntime", "--case=Not-1/bool")


def test_a_forgotten_resume_is_named_and_the_file_set_aside_can_be_resumed(tmp_path):
    assert call(tmp_path, "run", *ONE_CASE, "--results=r").status == 0
    whole = (tmp_path / "r").read_text().splitlines(keepends=True)
    (tmp_path / "r").write_text(interrupted := "".join(whole[:3]))
    done = call(tmp_path, "run", *ONE_CASE, "--results=r")
    assert done.stdout.startswith("note: r holds an interrupted run, which will be kept as r.1.")
    assert done.stdout.endswith("note: the results that were in r are kept as r.1\nresults: r\n")
    assert (tmp_path / "r.1").read_text() == interrupted
    assert call(tmp_path, "run", *ONE_CASE, "--results=r.1", "--resume").status == 0
    assert (tmp_path / "r.1").read_text().splitlines(keepends=True)[1:] == whole[1:]


def test_a_run_that_could_not_even_write_its_first_line_is_resumed_from_the_start(tmp_path, write):
    write("r", '{"format":1,"started":"2026-')
    assert call(tmp_path, "run", *ONE_CASE, "--results=r", "--resume").status == 0
    head, *verdicts = read_results(tmp_path / "r")
    assert len(verdicts) == head["planned"]


def test_a_resumed_run_keeps_its_deaths_and_names_both_processors(tmp_path):
    call(tmp_path, "run", *ONE_CASE, "--results=r")
    head, first, *_ = read_results(tmp_path / "r")
    (here,) = head["backends"][0]["processors"]
    head["backends"][0]["processors"] = [elsewhere := {"name": "another", "features": []}]
    (tmp_path / "r").write_bytes(encoded(head) + b"\n" + encoded(first | {"deaths": ["it died of SIGSEGV"]}))
    done = call(tmp_path, "run", *ONE_CASE, "--results=r", "--resume")
    assert (done.status, "it died of SIGSEGV" in done.stdout, "different processors" in done.stdout) == (1, True, True)
    head, *verdicts = read_results(tmp_path / "r")
    assert (head["backends"][0]["processors"], len(verdicts)) == ([elsewhere, here], head["planned"])
    assert verdicts[0]["deaths"] == ["it died of SIGSEGV"]


def test_a_killed_run_is_resumed_without_running_a_case_twice(opconform, command, write, planted, cases_of, tmp_path):
    """The backend notes each input that it gets, and stalls at its fortieth while a file exists."""
    backend = write(
        "slow.py",
        f"""
        import os, sys, time
        sys.path.append({str(planted("honest").parent)!r})
        import honest, isinf_ignores_detect

        def run(model, inputs):
            if os.path.exists("stall") and os.path.exists("ran") and os.path.getsize("ran") >= 40:
                time.sleep(100)
            open("ran", "a").write("x")
            return isinf_ignores_detect.run(model, inputs)

        prepare = honest.backend(run)
        """,
    )
    flags, results = ["--case=IsInf-*", f"--backend={backend}", "--results=r.jsonl"], tmp_path / "r.jsonl"
    write("stall", "")
    with subprocess.Popen(
        [sys.executable, "-m", "opconform.cli", "run", *flags], cwd=tmp_path, stdout=subprocess.DEVNULL
    ) as first:
        while not results.exists() or results.read_text().count("\n") < 30:
            assert first.poll() is None
            time.sleep(0.05)
        assert "another run is writing r.jsonl" in opconform("run", *flags).stderr
        first.send_signal(signal.SIGKILL)
    os.truncate(results, results.stat().st_size - 1)  # a line that is whole but for its end is not kept
    kept = results.read_text().count("\n") - 1
    for name in ("stall", "ran"):
        (tmp_path / name).unlink()
    before = results.read_text()
    assert "another selection" in opconform("run", *flags, "--dtype=float32", "--resume").stderr
    assert results.read_text() == before
    resumed = opconform("run", *flags, "--resume")
    head, *verdicts = read_results(results)
    assert (resumed.status, head["resumed"], len({v["id"] for v in verdicts})) == (1, kept, head["planned"])
    runs = {case.id: case.facts.runs for case in cases_of("IsInf")}
    calls = sum(runs[v["id"]] for v in verdicts[kept:])
    assert (tmp_path / "ran").stat().st_size == calls
    again = command("pytest", paths.GENERATED, "-q", "-p", "no:cacheprovider", *flags, "--resume")
    assert (again.status, (tmp_path / "ran").stat().st_size) == (1, calls)
    assert f"{sum(v['outcome'] == 'fail' for v in verdicts)} failed" in again.stdout


def test_a_full_disk_is_named_and_leaves_a_file_to_resume(runs, tmp_path):
    limited = """
import resource, runpy
resource.setrlimit(resource.RLIMIT_FSIZE, (30000, -1))
runpy.run_module("opconform.cli", run_name="__main__")
"""
    done = subprocess.run(
        [sys.executable, "-c", limited, "run", *SOME, "--results=r.jsonl"], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr.splitlines()[-1]) == (
        2,
        "error: cannot write the results to r.jsonl: File too large",
    )
    assert started("run", *SOME, "--results=r.jsonl", "--resume", cwd=tmp_path).returncode == 0
    assert lines(tmp_path / "r.jsonl") == lines(runs / "whole.jsonl")


def test_a_run_is_not_resumed_under_other_expectations(tmp_path, write):
    def resumed(message, comment=""):
        fault = f"{{name: known, outcome: error, versions: any, stage: run, message: {message}}}"
        write("known.yaml", f"format: 1\nbackend: onnxruntime\nfaults: [{fault}]\n{comment}")
        words = ("--backend=onnxruntime", "--case=Not-1/bool", "--expectations=known.yaml", "--results=r", "--resume")
        return call(tmp_path, "run", *words)

    assert [resumed("one").status, resumed("one", "# a comment").status] == [0, 0]
    assert "which has other --expectations" in resumed("another").stderr
