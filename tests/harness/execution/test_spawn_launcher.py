"""The launcher of macOS and Windows, which is forced here. These tests use nothing that those systems lack."""

import signal
import subprocess
import sys
import time

import numpy as np
import psutil
import pytest

from opconform.backends.adapter import Unavailable
from opconform.backends.worker.messages import Exited
from opconform.backends.worker.wire import pack
from opconform.common.errors import UserError
from opconform.common.processes import find_process, is_alive
from opconform.harness.execution.death import death_of
from opconform.harness.execution.launchers import choice

from support.workers import answers, calls, output, replies_from, supervised

# A model's one number says what the backend does with it.
SOURCE = """
    import ctypes, faulthandler, os, subprocess, sys, time
    import numpy as np
    from opconform.backends.adapter import Adapter, Hazard, SlowCompiler
    CRASH, EXIT, HANG, PEAK, CHATTER, COUNT, ARM, TRIP, ORPHAN = range(1, 10)
    seen = []
    def run(inputs):
        seen.append(n := int(inputs[0]))
        print("call", n, "\\N{SNOWMAN}")
        if n == ORPHAN:
            sleeping = [sys.executable, "-c", "import time; time.sleep(600)"]
            print(subprocess.Popen(sleeping, start_new_session=True).pid)
        if n == CRASH or (n == TRIP and ARM in seen):
            faulthandler._read_null()
        if n in (EXIT, ORPHAN):
            os._exit(7)
        if n == HANG:
            open("hanging", "w").close()
            time.sleep(600)
        if n == PEAK:
            np.ones(700 * 2**20, np.uint8)
        if n == CHATTER:
            os.write(1, b"noise" * 10**4), sys.stdin.read()
        return [np.array(len(seen) if n == COUNT else -n), *inputs[1:]]
    class Plain(Adapter):
        def compile(self, loaded):
            return run
    class Slow(Plain, SlowCompiler):
        def hazards(self, loaded):
            return Hazard.__members__.get(loaded.producer_name, Hazard.NONE)
        def anticipate(self, loaded):
            raise AssertionError("only a worker that can fork looks ahead")
    """
CRASH, EXIT, HANG, PEAK, CHATTER, COUNT, ARM, TRIP, ORPHAN = range(1, 10)


@pytest.fixture
def backend(write, monkeypatch, tmp_path):
    monkeypatch.setenv(choice.VARIABLE, "spawn")
    monkeypatch.chdir(tmp_path)
    return write("b.py", SOURCE)


@pytest.mark.parametrize(("system", "tree"), [("darwin", "SpawnTree"), ("win32", "SpawnTree")])
def test_other_systems_choose_it_and_refuse_the_fork(monkeypatch, system, tree):
    monkeypatch.delenv(choice.VARIABLE, raising=False)
    monkeypatch.setattr(sys, "platform", system)
    assert choice.launcher().__name__ == tree
    for name, words in (("fork", "works only on Linux"), ("spwan", "spawn")):
        monkeypatch.setenv(choice.VARIABLE, name)
        with pytest.raises(UserError, match=words):
            choice.launcher()


def test_an_exception_of_windows_is_named_as_the_signal_is():
    death = death_of(Exited(0xC0000094))
    assert (death.signal, death.message) == ("SIGFPE", "the worker died of SIGFPE (exception 0xC0000094)")


@pytest.mark.slow
def test_a_death_costs_one_case_and_takes_the_workers_children_with_it(backend):
    with supervised(backend, {"use": "Plain"}, memory_mib=600) as supervisor:
        replies = replies_from(supervisor, calls("a", [CRASH, ORPHAN, CHATTER]))
        orphan = find_process(int(replies[1].stderr.split()[-1]))
        large = calls("b")._replace(feeds=[pack([np.array(0), np.arange(2**20)])])  # more than a pipe holds
        (echo,) = replies_from(supervisor, large)
    assert answers(replies) == ["crash", "crash", -CHATTER]
    assert (replies[0].stage, replies[0].signal, replies[0].stderr.splitlines()[0]) == ("run", "SIGSEGV", "call 1 ☃")
    assert (replies[1].message, is_alive(orphan)) == ("the worker exited with status 7", False)
    assert echo.rounds[0].outputs == large.feeds[0]


@pytest.mark.slow
def test_a_hang_and_a_brief_peak_of_memory_are_caught(backend):
    ballast = np.ones(450 * 2**20, np.uint8)  # a new program may inherit this process's peak, which is not its own
    with supervised(backend, {"use": "Plain"}, memory_mib=400) as supervisor:
        (peak,) = replies_from(supervisor, calls("a", [PEAK]))
    del ballast
    with supervised(backend, {"use": "Plain"}, seconds=1) as supervisor:
        (hang,) = replies_from(supervisor, calls("a", [HANG]))
    assert (peak.outcome, peak.stage, peak.message) == ("crash", "run", "killed for using over 400 MiB of memory")
    assert (hang.outcome, hang.stage, hang.stderr) == ("timeout", "run", "call 3 ☃")


@pytest.mark.slow
def test_a_death_that_needs_an_earlier_call_names_it(backend):
    with supervised(backend, {"use": "Plain"}) as supervisor:
        _, tripped = replies_from(supervisor, calls("a", [ARM, TRIP]))
    assert (tripped.outcome, tripped.after) == ("crash", (f"a{ARM}",))


@pytest.mark.slow
def test_a_worker_is_replaced_after_a_model_that_a_fork_would_have_taken(backend):
    with supervised(backend, {"use": "Slow"}) as supervisor:
        batch = [calls(name, [COUNT]) for name in ("a", "RUNNING", "b", "COMPILING", "c", "d")]
        assert [int(output(reply)) for reply in replies_from(supervisor, *batch)] == [1, 2, 1, 2, 1, 2]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="the programs are shell scripts")
def test_another_python_may_print_as_it_starts_and_another_program_is_named(backend, write):
    wrapper = write("wrapper", f'#!/bin/sh\necho welcome\n"{sys.executable}" "$@"\n')
    other = write("other", "#!/bin/sh\necho no such option >&2\n")
    for file in (wrapper, other):
        file.chmod(0o755)
    with supervised(backend, {"use": "Plain", "python": str(wrapper)}) as supervisor:
        assert answers(replies_from(supervisor, calls("a", [0, CHATTER]))) == [0, -CHATTER]
    with supervised(backend, {"python": str(other)}) as supervisor, pytest.raises(Unavailable) as refusal:
        supervisor.start()
    assert str(refusal.value) == f"{other} is no Python that can run a worker: no such option"


HANGS = """
    import subprocess, sys, tempfile, time
    from opconform.backends import Adapter
    class Hangs(Adapter):
        needs_scratch_dir = True
        def compile(self, loaded):
            subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"], start_new_session=True)
            open("hanging", "w").close()
            time.sleep(600)
    """
# It sends itself Ctrl-C when the file `stop` appears. On Windows one from outside would reach the tests too.
MAIN = """
    import os, signal, threading, time
    from opconform.cli.app import main
    signal.signal(signal.SIGINT, signal.default_int_handler)
    def interrupt():
        while not os.path.exists("stop"):
            time.sleep(0.05)
        signal.raise_signal(signal.SIGINT)
    threading.Thread(target=interrupt, daemon=True).start()
    main()
    """


@pytest.mark.slow
@pytest.mark.parametrize("stop", ["Ctrl-C", "kill"])
def test_no_process_and_no_file_outlives_the_run(backend, write, tmp_path, monkeypatch, stop):
    (shared := tmp_path / "tmp").mkdir()
    monkeypatch.setenv("TMPDIR", str(shared))
    words = [write("main.py", MAIN), "run", f"--backend={write('h.py', HANGS)}", "--case=Neg-13/float32/ordinary"]
    with subprocess.Popen([sys.executable, *words]) as main:
        while not [*shared.glob("*/hanging")]:
            assert main.poll() is None
            time.sleep(0.05)
        tree = psutil.Process(main.pid).children(recursive=True)
        main.kill() if stop == "kill" else write("stop", "")
    deadline = time.monotonic() + 30
    while (left := [*filter(is_alive, tree), *shared.iterdir()]) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert (len(tree) >= 3, left) == (True, [])
    assert stop == "kill" or main.returncode == 128 + signal.SIGINT
