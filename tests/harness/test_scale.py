"""Shards, pytest-xdist and resuming all give the verdicts of one plain run."""

import os
import random
import signal
import socket
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing

import pytest

from opconform.cases.rows import ModelDef, RowCase
from opconform.cases.selecting.filters import Selection
from opconform.common import paths
from opconform.common.errors import UserError
from opconform.harness.session import Session
from opconform.harness.settings import Settings
from opconform.harness.suite import Suite
from opconform.harness.verdicts.merge import merge
from opconform.harness.verdicts.results import read_results

SOME = ("--case=IsNaN-*", "--case=IsInf-20", "--case=Not-*", "--backend=reference", "--backend=onnxruntime")


def call(*words, cwd):
    return subprocess.run(
        [sys.executable, "-m", "opconform.cli", *map(str, words)], cwd=cwd, capture_output=True, text=True
    )


def lines(file):
    return sorted(file.read_text().splitlines()[1:])


def table(output):
    """Without the compilations, which depend on who shares a worker."""
    return [line.split()[:-1] for line in output.splitlines() if line.startswith(("reference ", "onnxruntime "))]


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs")
    whole = call("run", *SOME, "--results=whole.jsonl", cwd=folder)
    assert whole.returncode == 0, whole.stdout + whole.stderr
    (folder / "whole.txt").write_text(whole.stdout)
    for number in (1, 2):
        assert call("run", *SOME, f"--shard={number}/2", f"--results={number}.jsonl", cwd=folder).returncode == 0
    return folder


def test_merged_shards_are_the_whole_run(runs, opconform, tmp_path):
    assert opconform("merge", runs / "2.jsonl", runs / "1.jsonl", "--out=all.jsonl").status == 0
    assert lines(tmp_path / "all.jsonl") == lines(runs / "whole.jsonl")
    merged, whole = (next(read_results(file)) for file in (tmp_path / "all.jsonl", runs / "whole.jsonl"))
    assert merged | {"started": ""} == whole | {"started": ""}


def test_shards_are_even_and_stable_and_keep_a_model_together(cases):
    some = {"cases": ["Reduce*", "Add-*"]}
    shards = {case.id: (n, case.model_def.lineage) for n in (1, 2, 3) for case in cases(**some, shard=f"{n}/3")}
    assert shards.keys() == {case.id for case in cases(**some)}
    sizes = Counter(number for number, _ in shards.values())
    assert max(sizes.values()) < 1.15 * min(sizes.values())
    assert len(set(shards.values())) == len({lineage for _, lineage in shards.values()})
    assert {shards[case.id][0] for case in cases(cases=["Add-14"], shard="2/3")} == {2}


@pytest.mark.parametrize(
    ("second", "words"),
    [
        (None, "these shards are missing: 2/2"),
        (lambda text: text.replace('"2/2"', '"1/2"'), "shard 1/2 is also in"),
        (lambda text: text.replace('"2/2"', '"2/3"'), "another number of shards"),
        (lambda text: text.replace('"device":"CPU"', '"device":"NPU"'), "other backends, versions or devices"),
        (lambda text: text.replace('"tier":"standard"', '"tier":"full"'), "another suite or tier"),
        (lambda text: text.replace('"name":"default"', '"name":"strict"'), "another profile"),
        (lambda text: text.replace(',"shard":"2/2"', ""), "not the run of one --shard"),
        (lambda text: text[:-10], "finish it with --resume"),
        (lambda text: text + text.splitlines()[1] + "\n", "a second verdict"),
    ],
)
def test_merge_refuses_what_does_not_add_up(runs, write, second, words):
    out = write("all.jsonl", earlier := (runs / "whole.jsonl").read_text())
    files = [runs / "1.jsonl"] + ([write("2.jsonl", second((runs / "2.jsonl").read_text()))] if second else [])
    with pytest.raises(UserError, match=words):
        merge(files, out)
    assert out.read_text() == earlier
    assert not list(out.parent.glob(".*"))


def test_a_partial_merge_says_that_it_is_one(runs, tmp_path):
    merge([runs / "2.jsonl"], tmp_path / "all.jsonl", partial=True)
    assert next(read_results(tmp_path / "all.jsonl"))["selection"]["shard"] == "2/2"


def test_xdist_gives_one_file_and_keeps_an_operator_on_one_worker(runs, run_pytest, write, tmp_path):
    """Each worker claims a processor of its own, as remote ones may have."""
    write(
        "elsewhere.py",
        """
        import os
        from opconform.common import machine
        machine.processor = lambda: os.environ["PYTEST_XDIST_WORKER"]
        """,
    )
    done = run_pytest(*SOME, "-n2", "-vv", "-p", "elsewhere", env={"PYTHONPATH": str(tmp_path)})
    assert done.status == 0, done.output
    assert {each["name"] for each in done.provenance["backends"][0]["processors"]} == {"gw0", "gw1"}
    assert "note: the run had different processors: gw" in done.stdout
    assert lines(tmp_path / "results.jsonl") == lines(runs / "whole.jsonl")
    assert done.provenance["planned"] == len(done.verdicts)
    assert table(done.stdout) == table((runs / "whole.txt").read_text())
    places = {
        (line.split()[0], line.split("::")[0].split()[-1])
        for line in done.stdout.splitlines()
        if line.startswith("[gw")
    }
    assert (len({worker for worker, _ in places}), len(places)) == (2, 3)


def test_xdist_reports_failures_and_wrong_calls(run_pytest, planted):
    done = run_pytest("--case=IsInf-20/float32", f"--backend={planted('isinf_ignores_detect')}", "-n1")
    assert (done.status, done.outcomes()) == (1, {"pass", "fail"})
    assert "X = -inf, expected False, got True" in done.stdout
    done = run_pytest("--case=Not-*", "--backend=onnxruntim", "-n1")
    assert done.status == 4
    assert "did you mean 'onnxruntime'" in done.output


def test_xdist_works_over_a_socket(runs, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    serve = [sys.executable, "-u", "-m", "execnet.script.socketserver", address]
    with subprocess.Popen(serve, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert "Entering Accept loop" in server.stdout.readline()
            words = [str(paths.GENERATED), *SOME, f"--results={tmp_path / 'r.jsonl'}"]
            words += ["-d", f"--tx=socket={address}", "--rsyncdir=generated_tests"]
            command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *words]
            done = subprocess.run(command, cwd=paths.ROOT, capture_output=True, text=True)
        finally:
            server.kill()
    assert done.returncode == 0, done.stdout + done.stderr
    assert lines(tmp_path / "r.jsonl") == lines(runs / "whole.jsonl")


def test_a_killed_run_is_resumed_without_running_a_case_twice(opconform, command, write, planted, tmp_path):
    """The backend notes each input that it gets, and stalls at its fortieth while a file exists."""
    backend = write(
        "slow.py",
        f"""
        import os, sys, time, types
        sys.path.append({str(planted("honest").parent)!r})
        import isinf_ignores_detect

        def prepare(model, device):
            def run(inputs):
                if os.path.exists("stall") and os.path.exists("ran") and os.path.getsize("ran") >= 40:
                    time.sleep(100)
                open("ran", "a").write("x")
                return isinf_ignores_detect.prepare(model, device).run(inputs)
            return types.SimpleNamespace(run=run)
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
    assert (tmp_path / "ran").stat().st_size == len(verdicts) - kept
    again = command("pytest", paths.GENERATED, "-q", "-p", "no:cacheprovider", *flags, "--resume")
    assert (again.status, (tmp_path / "ran").stat().st_size) == (1, len(verdicts) - kept)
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
    assert call("run", *SOME, "--results=r.jsonl", "--resume", cwd=tmp_path).returncode == 0
    assert lines(tmp_path / "r.jsonl") == lines(runs / "whole.jsonl")


def test_a_folder_that_cannot_be_written_is_named(opconform):
    for words in (["run", *SOME, "--results"], ["export", "--case=Not-*"], ["generate", "--op=Not", "--out"]):
        done = opconform(*words, "/proc/opconform/out")  # read-only even for root
        assert (done.status, "/proc/opconform" in done.stderr) == (2, True), done.output


def test_two_runs_at_once_do_not_disturb_each_other(tmp_path):
    """Both render the full tier into one empty cache."""
    words = [sys.executable, "-m", "opconform.cli", "run", "--tier=full", "--case=Not-*", "--backend=onnxruntime"]
    environment = os.environ | {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    both = [subprocess.Popen([*words, f"--results={name}"], cwd=tmp_path, env=environment) for name in "ab"]
    assert [each.wait() for each in both] == [0, 0]
    assert lines(tmp_path / "a") == lines(tmp_path / "b") != []


@pytest.mark.parametrize(
    ("asked", "has_patterns"), [({"cases": ["Not-1/bool"]}, False), ({"ops": ["Not"]}, True)], ids=["an id", "--op"]
)
def test_the_full_tier_renders_only_the_modules_that_can_match(asked, has_patterns):
    with closing(Suite(paths.GENERATED, Selection(tier="full", **asked))) as suite:
        others = suite.operators - {"Not"}
        assert "Not" in suite.operators
    assert {name.partition(".")[0] for name in others} == ({"pattern"} if has_patterns else set())


def test_no_verdict_depends_on_the_order_of_cases_or_on_what_they_share(cases):
    """In order with everything shared, against shuffled, on one worker, and each case with a model of its own."""
    chosen = ["Mul-*/float32/B=*", "IsInf-*/float32/detect_negative=0", "Div-*/int32/specials*", "pattern.not_less-*"]
    together = cases(cases=chosen)
    apart = [
        RowCase(ModelDef(case.model_def.scenario, case.model_def.row), case.values, case.level) for case in together
    ]
    random.Random(0).shuffle(apart)

    def judged(order, tvm, workers):
        settings = Settings(["onnxruntime", f"tvm-llvm:{tvm}", f"tvm-llvm:{tvm},optimize=on"], jobs=workers)
        with closing(Session(paths.GENERATED, Selection(), settings)) as session:
            session.begin(dict.fromkeys(order, session.backends))
            verdicts = [(n, session.judge(case, each)) for case in order for n, each in enumerate(session.backends)]
        return {(v.case.id, n): (v.outcome, v.stage, v.details, v.error, v.digest, v.blame) for n, v in verdicts}

    shared = judged(together, "share=on", 2)
    assert shared == judged(apart, "share=off", 1)
    assert {outcome for outcome, *_ in shared.values()} >= {"pass", "fail", "crash"}
