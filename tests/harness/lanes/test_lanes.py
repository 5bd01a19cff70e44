"""A run that is spread over lanes says and writes what it would have in one process."""

import signal
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing

import psutil
import pytest

from opconform.cases.selecting.filters import Selection
from opconform.cli import running
from opconform.common import machine
from opconform.common.processes import is_alive
from opconform.harness.execution.backend import Backend
from opconform.harness.execution.limits import WorkerLimits
from opconform.harness.lanes import crew, parts
from opconform.harness.lanes.parts import Part, Planned, parts_of
from opconform.harness.settings import Settings

from support.results import read_results

CASES = [f"{op}-*/float32" for op in ("Abs", "Ceil", "Floor", "Neg")]
BACKEND = """
import ctypes, os, time
import numpy as np
from onnx.numpy_helper import to_array

{start}

class Prepared:
    def __init__(self, model):
        self.op, self.constants = model.graph.node[0].op_type, [*map(to_array, model.graph.initializer)]
        if len(model.graph.node) > 1 or len(model.graph.output) > 1 or len(model.graph.input) > 1 or model.functions:
            raise NotImplementedError
    def run(self, inputs):
        x = [*inputs, *self.constants][0]
        {run}
        return [np.asarray(dict(Abs=np.abs, Ceil=np.floor, Floor=np.ceil, Neg=np.negative)[self.op](x))]
    def __del__(self):
        {free}

def prepare(model, device):
    return Prepared(model)
"""
KNOWN = """
backend: mine
faults:
  - {name: shown, outcome: fail, versions: any, where: {op: Ceil}, does: a, standard: b}
  - {name: mended, outcome: fail, versions: any, where: {op: Neg}, does: a, standard: b}
"""


@pytest.fixture
def mine(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(crew, "_VERDICTS_FOR_A_LANE", 50)
    monkeypatch.setattr(parts, "_LEAST", 1)

    def call(start="", run="pass", free="pass"):
        return write("mine.py", BACKEND.format(start=start, run=run, free=free)).name

    return call


@pytest.mark.slow
def test_lanes_give_the_same_lines_and_the_same_words(mine, write, tmp_path, capsys, monkeypatch):
    backend = mine(run="if self.op == 'Abs' and x.ndim == 6: ctypes.string_at(0)")
    monkeypatch.setattr(crew, "_LEAST_IN_HAND", 1)

    def run(workers):
        settings = Settings([backend], results=tmp_path / "r", expectations=[write("known.yaml", KNOWN)], jobs=workers)
        assert not running.run(Selection(cases=CASES), settings)
        return [*read_results(tmp_path / "r")][1:], capsys.readouterr().out

    verdicts, printed = run(1)
    assert {each["outcome"] for each in verdicts} >= {"pass", "fail", "crash"}
    assert all(words in printed for words in ("no longer matches: mended", "wider than its fault", "more; --results"))
    in_lanes, printed_by_lanes = run(2)
    assert in_lanes == verdicts
    assert printed_by_lanes == printed


@pytest.mark.slow
def test_a_lane_that_cannot_start_its_backend_blames_no_case_and_a_late_death_is_kept(mine, tmp_path, capsys):
    start = """
for seat in ("first", "second"):  # the main process has the first
    try:
        open(seat, "x").close()
        break
    except FileExistsError:
        pass
else:
    open("refused", "w").close()
    raise ImportError("no licence is free")
while seat == "second" and not os.path.exists("refused"):
    time.sleep(0.05)
time.sleep(2 * (seat == "second"))
"""
    backend = mine(start, free="if __import__('sys')._getframe(1).f_code.co_name == '_release': os.abort()")
    selection = Selection(cases=["Abs-*/float32", "Neg-13/float32/ordinary"])
    assert not running.run(selection, Settings([backend], results=tmp_path / "r", jobs=2))
    _, *earlier, last = read_results(tmp_path / "r")
    assert {each["outcome"] for each in earlier} == {"pass", "unsupported", "not_run"}
    assert "it had answered its last case" in last["deaths"][0]
    printed = capsys.readouterr().out
    assert "fewer workers" in printed
    assert "no licence is free" in printed


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_stopping_keeps_the_verdicts_and_leaves_no_process(mine, tmp_path, stop):
    program = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "from opconform.harness.lanes import crew, parts\n"
        "crew._VERDICTS_FOR_A_LANE = crew._LEAST_IN_HAND = parts._LEAST = 1\n"
        "from opconform.cli.app import main; main()"
    )
    backend = mine(run="if x.ndim == 4: open(f'{self.op} hangs', 'w').close(); time.sleep(600)")
    flags = ["--case=Abs-13/float32", "--case=Neg-13/float32", f"--backend={backend}", "--workers=2", "--results=r"]
    flags.append("--worker-timeout=600")
    main = subprocess.Popen([sys.executable, "-c", program, "run", *flags], stderr=subprocess.PIPE, text=True)
    try:
        deadline, results = time.monotonic() + 90, tmp_path / "r"
        while len([*tmp_path.glob("* hangs")]) < 2 or "Abs-13/float32/X:2x3x4/specials" not in results.read_text():
            assert (main.poll(), time.monotonic() < deadline) == (None, True)
            time.sleep(0.1)
        descendants = psutil.Process(main.pid).children(recursive=True)
        main.send_signal(stop)
        assert "Traceback" not in main.communicate(timeout=60)[1]
    finally:
        main.kill()
    deadline = time.monotonic() + 20
    while any(map(is_alive, descendants)):
        assert (stop, time.monotonic() < deadline) == (signal.SIGKILL, True)
        time.sleep(0.1)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("attributes", "by_default", "with_five"),
    [
        ("pass", [], [2, 1, 1, 1]),
        ("options = dict(optimize=('on', 'off'))", [], []),
        ("parallel = True", [2, 2, 2, 2], [2, 1, 1, 1]),
        ("side_by_side = True", [1, 1, 1, 1], [2, 1, 1, 1]),
        ("parallel = reuses_compilations = True", [4, 4], []),
    ],
)
def test_no_backend_gets_more_workers_than_it_allows(write, monkeypatch, attributes, by_default, with_five):
    monkeypatch.setattr(machine, "cores", lambda: 64)
    file = write("a.py", f"from opconform.backends import Adapter\nclass A(Adapter):\n  compile = id\n  {attributes}")
    many = [Part(b"", Counter(a=crew._IN_HAND_FOR_COMPILERS))] * 4
    with closing(Backend(str(file), WorkerLimits())) as backend:
        assert [crew.share_out([backend], jobs, many) for jobs in (None, 5)] == [by_default, with_five]
        assert crew.share_out([backend], 5, many[:1]) == []


def test_parts_keep_the_order_and_cut_no_scenario(cases, monkeypatch):
    monkeypatch.setattr(parts, "_MOST", 200)
    chosen = cases(cases=["Add-*", "Mul-*"])
    opened = [part.opened() for part in parts_of(Planned(case, ("a",)) for case in chosen)]
    assert [each.case.id for part in opened for each in part] == [case.id for case in chosen]
    scenarios = [{each.case.model_def.scenario for each in part} for part in opened]
    assert len(opened) > 2
    assert len([*parts_of((Planned(case, ("a",)) for case in chosen), whole_operators=True)]) == 2
    assert sum(map(len, scenarios)) == len({case.model_def.scenario for case in chosen})
