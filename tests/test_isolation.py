"""A backend that dies, hangs or misbehaves costs the case that it did so on, and no other."""

import itertools
import signal
import subprocess
import sys
import time
from contextlib import closing, suppress

import onnx
import psutil
import pytest

from opconform.backends.wire import pack
from opconform.harness.isolation import Worker
from opconform.harness.jobs import JobQueue, Likeness
from opconform.harness.pool import Backend
from opconform.harness.process import Limits

BASELINE = "--case=Neg-13/float32/ordinary"


def test_each_kind_of_death_costs_one_case(run, planted):
    flags = ["--worker-timeout=2", "--case=Neg-13/float32/*ordinary"]
    done = run("--backend", planted("dies"), *flags)
    dead = {v["id"].split("/")[2]: v for v in done.verdicts if v["outcome"] != "pass"}
    assert {shape: (v["outcome"], v["stage"], v.get("signal")) for shape, v in dead.items()} == {
        "X:1031": ("crash", "run", "SIGSEGV"),
        "X:2x3x4": ("crash", "run", "SIGABRT"),
        "X:2x0x3": ("crash", "run", "SIGABRT"),
        "X:2x3x37x35": ("timeout", "run", "SIGKILL"),
        "X:2x1x2x3x1x2": ("crash", "run", None),
    }
    assert dead["X:1031"]["stderr"].endswith("last words at rank 1")
    assert "status 3" in dead["X:2x1x2x3x1x2"]["message"]
    assert done.status == 1
    assert len(done.verdicts) == done.provenance["planned"] > 20


def test_a_crash_spares_the_other_inputs_of_its_model(run, write):
    backend = write(
        "b.py",
        """
        import os, types, numpy as np
        def run(inputs):
            return os.abort() if np.isinf(inputs[0]).any() else [-inputs[0]]
        def prepare(model, device):
            return types.SimpleNamespace(run=run)
        """,
    )
    done = run("--backend", backend, *(f"--case=Neg-13/float64/{v}" for v in ("ordinary", "specials", "ties")))
    assert [v["outcome"] for v in done.verdicts] == ["pass", "crash", "pass"]


def test_a_death_while_compiling_has_that_stage(run, write):
    done = run("--backend", write("b.py", "import os\ndef prepare(model, device): os.abort()"), BASELINE)
    assert [(v["outcome"], v["stage"]) for v in done.verdicts] == [("crash", "compile")]


def test_a_death_between_two_polls_keeps_its_stage(write, monkeypatch):
    source = """
        import os, time, types
        def prepare(model, device):
            time.sleep(0.3)
            return types.SimpleNamespace(run=lambda inputs: os.abort())
        """
    worker = Worker(str(write("b.py", source)), {}, Limits())
    with closing(worker.process):
        worker.start()
        look, looks = worker.process._resident_mib, itertools.count()
        # The main process is held up after a silent poll, and meanwhile the worker compiles, runs and dies.
        monkeypatch.setattr(worker.process, "_resident_mib", lambda **how: time.sleep(next(looks) == 0) or look(**how))
        ((reply,),) = worker.run([(b"", [pack([])])])
    assert (reply.outcome, reply.stage) == ("crash", "run")


SLOW_COMPILER = """
    import os
    from opconform.backends.adapter import Adapter, SlowCompiler
    class Slow(Adapter, SlowCompiler):
        def anticipate(self, loaded):
            {anticipate}
            yield
        def compile(self, loaded):
            return lambda inputs: {run}
    """


def test_a_run_of_crashes_does_not_cost_a_slow_compiler_its_compilations(run, write):
    answer = "print('last words') or os.abort() if (inputs[0] != inputs[0]).any() else [-inputs[0]]"
    backend = write("b.py", SLOW_COMPILER.format(anticipate="pass", run=answer))
    done = run("--backend", backend, "--case=Neg-*/float64")
    crashed = [v for v in done.verdicts if v["outcome"] != "pass"]
    assert {(v["outcome"], v["stage"], v["signal"]) for v in crashed} == {("crash", "run", "SIGABRT")}
    assert {v["values"] for v in crashed} == {"specials", "nan"}
    assert all(set(v["stderr"].splitlines()) == {"last words"} for v in crashed)
    assert "warning" not in done.output
    # Only the first crash, before cases run in forks, has its model compiled again.
    plain = write("c.py", SLOW_COMPILER.format(anticipate="pass", run="[-inputs[0]]"))
    compilations = [
        int(each.stdout.split("results:")[0].split()[-1])
        for each in (done, run("--backend", plain, "--case=Neg-*/float64"))
    ]
    assert compilations[0] <= compilations[1] + 1 < compilations[1] + len(crashed)


def test_a_death_while_looking_ahead_is_blamed_on_no_case(run, write):
    backend = write("b.py", SLOW_COMPILER.format(anticipate="os.abort()", run="[-inputs[0]]"))
    assert run("--backend", backend, "--case=Neg-*/int64").outcomes() == {"pass"}


@pytest.mark.parametrize(("when", "outcome"), [("True", "timeout"), ("len(loaded) > 1", None)])
def test_a_hang_while_loading_ahead_counts_only_if_a_fresh_worker_repeats_it(write, tmp_path, when, outcome):
    source = (
        SLOW_COMPILER.format(anticipate="pass", run="[]")
        + f"""
        def load(self, model, loaded=[]):
            loaded.append(model)
            if model.producer_name == "hangs" and {when}:
                print(file=open({str(tmp_path / "hangs")!r}, "a"), flush=True)
                os.read(os.pipe()[0], 1)
    """
    )
    # Given at once, since a run's batches depend on which process is ahead.
    jobs = [(named(name), [pack([])]) for name in ("a", "hangs", "b")]
    worker = Worker(str(write("b.py", source)), {}, Limits(3))
    with closing(worker.process):
        replies = [(reply.outcome, reply.stage) for (reply,) in worker.run(jobs)]
    assert replies == [(None, "compare"), (outcome, "load" if outcome else "compare"), (None, "compare")]
    assert (tmp_path / "hangs").read_text() == ("\n\n" if outcome else "\n")
    assert len(worker.unrepeated_deaths) == (not outcome)


def named(name):
    return onnx.ModelProto(producer_name=name).SerializeToString()


def test_the_models_behind_a_hang_are_shared_out_and_keep_their_own_answers(write, monkeypatch):
    source = (
        SLOW_COMPILER.format(anticipate="pass", run="[]")
        + """
        parallel = True
        def load(self, model):
            if model.producer_name == "3":
                os.read(os.pipe()[0], 1)
            raise ValueError(model.producer_name)
    """
    )
    given_back, give_back = [], JobQueue.give_back
    monkeypatch.setattr(JobQueue, "give_back", lambda queue, jobs: (given_back.extend(jobs), give_back(queue, jobs)))
    with closing(Backend(str(write("b.py", source)), Limits(3), 2)) as backend:
        assert backend.identity.parallel
        with backend._queue._changed:  # so that one worker gets them all
            futures = [backend.submit(Likeness("same", "same"), named(str(n)), [pack([])]) for n in range(10)]
        replies = [future.result()[0] for future in futures]
    assert replies.pop(3).outcome == "timeout"
    assert [reply.message for reply in replies] == [f"ValueError: {n}" for n in range(10) if n != 3]
    assert [job.replies for job in given_back] == futures[4:]


def test_damage_from_an_earlier_case_is_not_blamed_on_a_later_one(run, write):
    backend = write(
        "b.py",
        """
        import os, types
        runs = []
        def run(inputs):
            runs.append(1)
            return os.abort() if len(runs) > 3 else [-inputs[0]]
        def prepare(model, device):
            return types.SimpleNamespace(run=run)
        """,
    )
    done = run("--backend", backend, "--case=Neg-13/float64")
    assert done.outcomes() == {"pass"}
    assert "died on a case that a fresh worker then ran" in done.stdout


RETURNS = [
    ("[]", "fail", "wrong number of outputs: expected 1, got 0"),
    ("[-x, x]", "fail", "wrong number of outputs: expected 1, got 2"),
    ("-x", "fail", "expected a list of outputs, got a tensor"),
    ("[None]", "fail", "expected a tensor, got an empty optional"),
    ("[-x.astype('float64')]", "fail", "wrong dtype: expected float32, got float64"),
    ("[-x.T]", "fail", "wrong shape"),
    ("{'Y': -x}", "fail", "dict"),
    ("[(-x).tolist()]", "fail", "expected a tensor"),
    ("None", "fail", "expected a list of outputs"),
    ("1 / 0", "error", "ZeroDivisionError"),
    ("[x.fill(0) or x]", "fail", "wrong value"),
    ("print('noise' * 10**6) or os.write(1, b'\\0' * 9) and (np.negative(x, out=x),)", "pass", ""),
]


def test_what_comes_back_is_judged_as_it_is(run, write):
    source = f"""
        import os, types, numpy as np
        answers = iter({[returned for returned, _, _ in RETURNS]})
        def run(inputs):
            return eval(next(answers, "[-x]"), globals(), {{"x": inputs[0]}})
        def prepare(model, device):
            return types.SimpleNamespace(run=run)
        """
    done = run("--backend", write("b.py", source), "--case=Neg-13/float32/opset=*")
    assert len(done.verdicts) > len(RETURNS)
    for verdict, (returned, outcome, words) in zip(done.verdicts, RETURNS, strict=False):
        assert (verdict["outcome"], words in verdict.get("message", "")) == (outcome, True), (returned, verdict)
    assert done.verdicts[-1]["outcome"] == "pass"


STUBBORN = """
    import ctypes, os, signal, subprocess, types
    def hang():
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, signal.SIG_IGN)
        subprocess.Popen(["sleep", "600"], start_new_session=True)
        open("hanging", "w").close()
        ctypes.PyDLL(None).sleep(600)  # it holds the GIL
    def prepare(model, device):
        return types.SimpleNamespace(run=lambda inputs: hang() if inputs[0].ndim == 4 else [-inputs[0]])
    """


@pytest.mark.parametrize(
    ("stop", "on_import"),
    [
        (signal.SIGINT, False),
        (signal.SIGTERM, False),
        (signal.SIGKILL, False),
        (signal.SIGINT, True),
        (signal.SIGKILL, True),
    ],
)
def test_stopping_a_run_keeps_its_verdicts_and_leaves_no_process(tmp_path, write, stop, on_import):
    results, backend = tmp_path / "results.jsonl", write("b.py", STUBBORN + "hang()" * on_import)
    chosen = [BASELINE, "--case=Neg-13/float32/X:2x3x37x35/ordinary"]  # it hangs on the second
    words = [sys.executable, "-m", "opconform.cli", "run", f"--backend={backend}", f"--results={results}", *chosen]

    def has_passed():
        return results.exists() and '"outcome":"pass"' in results.read_text()

    with subprocess.Popen(words, cwd=tmp_path, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as main:
        while not ((tmp_path / "hanging").exists() and (on_import or has_passed())):
            assert main.poll() is None
            time.sleep(0.05)
        family = psutil.Process(main.pid).children(recursive=True)
        assert "sleep" in {each.name() for each in family}
        main.send_signal(stop)
    deadline = time.monotonic() + 20
    while (left := [each for each in family if is_alive(each)]) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert left == []
    assert main.returncode != 0
    assert on_import or has_passed()


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False
