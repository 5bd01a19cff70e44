"""A backend that dies, hangs or misbehaves costs the case that it did so on, and no other."""

import itertools
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from support.workers import calls, replies_from, supervised

pytestmark = pytest.mark.slow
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
    status, looks = psutil.Process.status, itertools.count()
    with supervised(write("b.py", source)) as supervisor:
        supervisor.start()
        # The main process is held up after a silent poll, and meanwhile the worker compiles, runs and dies.
        monkeypatch.setattr(psutil.Process, "status", lambda process: time.sleep(next(looks) == 0) or status(process))
        (reply,) = replies_from(supervisor, calls("a"))
    assert next(looks) > 0
    assert (reply.outcome, reply.stage) == ("crash", "run")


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
        tree = psutil.Process(main.pid).children(recursive=True)
        assert "sleep" in {each.name() for each in tree}
        main.send_signal(stop)
    deadline = time.monotonic() + 20
    while (left := [each for each in tree if is_alive(each)]) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert left == []
    assert main.returncode != 0
    assert on_import or has_passed()


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False
