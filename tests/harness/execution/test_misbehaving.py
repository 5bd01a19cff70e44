"""Backends that flood, leak, spawn, or never work at all. Each case here is one number, which tells it what to do."""

import os
import re
import signal
import textwrap
import time
from contextlib import ExitStack, suppress

import numpy as np
import psutil
import pytest

from opconform.backends.adapter import Unavailable
from opconform.backends.worker.wire import pack
from opconform.harness.execution.limits import WorkerLimits

from support.workers import answers, calls, output, replies_from, supervised

pytestmark = pytest.mark.slow
SOURCE = """
import os, resource, signal, subprocess, sys, threading, time, types
import numpy as np
print(file=open("imports", "a"), flush=True)
kept = []
{on_import}
def run(inputs):
    n = int(inputs[0])
{on_run}
    return [-inputs[0]]
def prepare(model, device):
    return types.SimpleNamespace(run=run)
"""
LINUX = pytest.mark.skipif(not psutil.LINUX, reason="only Linux shows what an import has started")


@pytest.fixture
def start(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with ExitStack() as stack:

        def call(on_run="pass", on_import="", **limits):
            body = textwrap.indent(textwrap.dedent(on_run), "    ")
            (tmp_path / "b.py").write_text(SOURCE.format(on_import=on_import, on_run=body))
            worker = stack.enter_context(supervised("b.py", **limits))
            worker.start()
            return worker

        yield call


def job(numbers, op="Neg"):
    return calls("model", numbers, op)


def run_batch(supervisor, *batch):
    """The answers, and the replies that they are taken from."""
    replies = replies_from(supervisor, *batch)
    return answers(replies), replies


def gone(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    return True


@LINUX
@pytest.mark.parametrize(
    ("on_import", "imports"),
    [
        ("np.ones((300, 300)) @ np.ones((300, 300))", 1),
        ("threading.Thread(target=time.sleep, args=[600], daemon=True).start()", 3),
        ("device = open('/dev/null')", 3),
        ("helper = subprocess.Popen(['sleep', '600'])", 3),
    ],
)
def test_a_backend_that_dies_on_every_case_is_imported_again_only_if_a_fork_is_unsafe(
    start, tmp_path, on_import, imports
):
    outcomes, replies = run_batch(start("print('dying of', n); os.abort()", on_import), job([1, 2]), job([3], "Abs"))
    assert outcomes == ["crash"] * 3
    assert [(r.stage, r.signal, r.stderr) for r in replies] == [("run", "SIGABRT", f"dying of {n}") for n in (1, 2, 3)]
    assert len((tmp_path / "imports").read_text()) == imports


def test_a_backend_that_hangs_on_every_case_is_given_up_in_the_end(start, monkeypatch):
    monkeypatch.setattr(WorkerLimits, "hang_budget_seconds", 0.3)
    jobs = [job([1, 2, 3], op) for op in ("Abs", "Abs", "Neg", "Not", "Relu")]
    outcomes, replies = run_batch(start("time.sleep(600)", seconds=0.3), *jobs)
    assert outcomes[:6] == ["timeout", *["not_run"] * 5]
    assert outcomes.count("timeout") <= 3
    assert set(outcomes) == {"timeout", "not_run"}
    assert replies[-1].message == "not tried: the backend has only hung or died for the last 0.9 s"
    assert [reply.is_untried for reply in replies] == [outcome == "not_run" for outcome in outcomes]


def test_hangs_on_one_operator_do_not_cost_the_next(start, monkeypatch):
    monkeypatch.setattr(WorkerLimits, "hang_budget_seconds", 2.0)
    worker = start("n < 0 and time.sleep(600)", seconds=2)
    assert run_batch(worker, job([-1, -2], "Abs"), job([3]), job([4], "Abs"))[0] == ["timeout", "not_run", -3, -4]


def test_after_a_hang_a_used_worker_is_given_up_early_and_a_fresh_one_gets_the_whole_time(start, tmp_path):
    source = """
        print(n, file=open("began", "a"), flush=True)
        n < 0 and time.sleep(600)
        n == 3 and time.sleep(1.5)
        """
    worker = start(source, seconds=4)
    outcomes, replies = run_batch(worker, job([-1, 2, 3, -4]))
    assert outcomes == ["timeout", -2, -3, "timeout"]
    assert replies[3].message == "killed after 4 s without an answer"
    assert (tmp_path / "began").read_text().split() == ["-1", "2", "3", "3", "-4", "-4"]
    assert not any(reply.strays for reply in replies)


def test_a_hang_on_import_ends_in_a_message(start, monkeypatch, tmp_path):
    monkeypatch.setattr(WorkerLimits, "startup_seconds", 1.5)
    with pytest.raises(Unavailable, match=r"while it was being imported, killed after 1\.5 s"):
        start(on_import="time.sleep(600)")
    assert [each for each in psutil.Process().children() if not gone(each.pid) and each.cwd() == str(tmp_path)] == []


def test_printing_fills_no_disk_and_keeps_the_first_and_the_last_words(start):
    source = """
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))  # a write to any file would fail
        print("the start of", n, flush=True)
        for _ in range(500):
            os.write(n, b"noise" * 100_000)
        if n == 2:
            print("the end")
            os.abort()
        """
    outcomes, replies = run_batch(start(source), job([1]), job([2], "Abs"))
    assert outcomes == [-1, "crash"]
    assert re.fullmatch(r"the start of 2\n[noise]{1900,2000}\n\.\.\.\n[noise]{1900,2000}the end", replies[1].stderr)


@pytest.mark.parametrize(
    ("leak", "limits", "outcome"),
    [
        ("kept.append(np.ones(90 * 2**20, np.uint8))", {"memory_mib": 300}, "crash"),
        (
            "resource.setrlimit(resource.RLIMIT_NOFILE, (64, 64)); kept.extend(os.dup(0) for _ in range(25))",
            {},
            "error",
        ),
        ("kept.append(n); len(kept) > 2 and time.sleep(600)", {"seconds": 2}, "timeout"),
    ],
    ids=["memory", "files", "a deadlock"],
)
def test_what_a_models_earlier_calls_left_counts_against_it(start, leak, limits, outcome):
    outcomes, replies = run_batch(start(leak, **limits), job([1, 2, 3, 4]))
    assert outcomes == [-1, -2, outcome, -4]
    assert replies[2].message.endswith("but only after 2 earlier calls of the same prepared model")


def test_the_memory_limit_catches_a_brief_peak_a_runaway_and_a_child(start):
    source = """
        n == 2 and np.ones(300 * 2**20, np.uint8)
        n == 4 and (kept.append(np.ones(300 * 2**20, np.uint8)), time.sleep(600))
        n == 5 and subprocess.run([sys.executable, "-c", "import time; x = b'x' * (300 << 20); time.sleep(600)"])
        """
    outcomes, replies = run_batch(start(source, memory_mib=250, seconds=120), job([1, 2, 3, 4, 5, 6]))
    assert outcomes == [-1, "crash", -3, "crash", "crash", -6]
    assert {reply.message for reply in replies} == {"", "killed for using over 250 MiB of memory"}


def test_a_limit_below_the_runtimes_own_size_is_not_blamed_on_cases(start):
    with pytest.raises(Unavailable, match="MiB"):
        start(memory_mib=5)


def test_a_backend_may_wreck_its_own_process(start):
    source = """
        n == 1 and [os.close(each) for each in (0, 1, 2)]
        n == 3 and (os.kill(os.getppid(), signal.SIGKILL), os.abort())
        n == 5 and os.closerange(3, 100)
        if n == 7:
            return [np.broadcast_to(np.float32(0), (2**20, 2**20))]
        """
    worker = start(source, "import socket; socket.setdefaulttimeout(1e-6)")
    assert run_batch(worker, job([1, 2, 3, 4, 5, 6]))[0] == [-1, -2, "crash", -4, "crash", -6]
    (reply,) = replies_from(worker, job([7]))
    assert output(reply) == f"an array of {2**42} bytes, of shape [1048576, 1048576]"


@LINUX
def test_a_dead_workers_children_die_with_it(start, tmp_path):
    source = """
        children = [subprocess.Popen(["sleep", "600"], start_new_session=detached) for detached in (False, True)]
        print(*(child.pid for child in children))
        os.abort()
        """
    _, (reply,) = run_batch(start(source), job([1]))
    assert [gone(int(pid)) for pid in reply.stderr.split()] == [True, True]


def test_a_frozen_worker_does_not_freeze_the_run(start):
    worker = start("return [np.array(os.getpid())]", seconds=1)
    (pid,), _ = run_batch(worker, job([1]))
    os.kill(pid, signal.SIGSTOP)
    while psutil.Process(pid).status() != psutil.STATUS_STOPPED:
        time.sleep(0.01)
    large = job([1])._replace(feeds=[pack([np.array(1), np.zeros(2**20)])])  # more than a socket holds
    (another,), _ = run_batch(worker, large)
    assert another not in (pid, "timeout")
