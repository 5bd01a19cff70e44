"""No death of a worker vanishes: it is a case's crash, or it is recorded as one that no case is blamed for."""

import json
import platform
import sys

import numpy as np
import pytest

from opconform.cases.selecting.filters import Selection
from opconform.harness.session import suite_session
from opconform.harness.settings import Settings

from support.workers import calls, output, replies_from, supervised

pytestmark = pytest.mark.slow
SOURCE = """
import ctypes, os, signal, time
import numpy as np
from opconform.backends import Adapter
prepared, kept = [], []
libc = ctypes.CDLL(None)
libc.malloc.restype = libc.calloc.restype = ctypes.c_void_p
def once():
    return not os.path.exists("died") and open("died", "w")
class Prepared:
    def __init__(self, model, settings):
        self.name, self.calls, self.optimizes = model.producer_name, 0, settings["optimize"] == "on"
        self.constants = [__import__("onnx").numpy_helper.to_array(each) for each in model.graph.initializer]
        prepared.append(self.name)
        {prepare}
    def __call__(self, inputs):
        self.calls += 1
        x = [*inputs, *self.constants][0]
        {run}
        return [np.asarray(-x)]
    def __del__(self):
        {free}
class Mortal(Adapter):
    options = dict(optimize=("on", "off"))
    corrupts_memory = {forks}
    def compile(self, loaded):
        return Prepared(loaded, self.settings)
"""
NEG = [f"Neg-13/float32/{values}" for values in ("ordinary", "specials", "ties")]
TWO_MODELS = ["Neg-13/float32/ordinary", "Neg-13/float64/ordinary"]
GLIBC = pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc fills fresh memory")


@pytest.fixture
def backend(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def call(run="pass", prepare="pass", free="pass", forks=False):
        return str(write("mortal.py", SOURCE.format(run=run, prepare=prepare, free=free, forks=forks)))

    return call


def replies_to(backend, *rows, options=None, **limits):
    """A row is a model's name, and a number for each of its cases: "a12" has the cases a1 and a2."""
    with supervised(backend, options, **limits) as supervisor:
        return replies_from(supervisor, *(calls(name, numbers) for name, *numbers in rows))


def strays(replies):
    return {position: str(stray) for position, reply in enumerate(replies) for stray in reply.strays}


def session_of(backend, cases, **settings):
    """The verdicts, the closing lines, and whether the run is green."""
    with suite_session(Selection(cases=cases), Settings([backend], **settings)) as (suite, session):
        verdicts = list(session.verdicts(suite.cases()))
        return verdicts, "\n".join(session.summary()), session.is_green


@pytest.mark.parametrize("forks", [False, True], ids=["in the worker", "in forks"])
@pytest.mark.parametrize("rows", [["a1234"], ["a1", "a2", "a34"]], ids=["one row", "rows that share a model"])
def test_a_death_at_a_second_call_is_that_cases_crash(backend, rows, forks):
    replies = replies_to(backend("self.calls > 1 and os.abort()", forks=forks), "b1", *rows)
    assert [(reply.outcome, reply.after) for reply in replies[1:]] == [
        (None, ()),
        ("crash", ("a1",)),
        (None, ()),
        ("crash", ("a3",)),
    ]
    assert replies[2].message == "the worker died of SIGABRT, but only after 1 earlier call of the same prepared model"
    assert strays(replies) == {}


@pytest.mark.parametrize("forks", [False, True], ids=["after a release", "after a fork"])
def test_calls_that_the_prepared_model_never_had_are_not_replayed(backend, forks):
    with supervised(backend("self.calls > 1 and os.abort()", forks=forks)) as supervisor:
        replies_from(supervisor, calls("a", [1]))
        assert forks or supervisor.finish() == []
        replies = replies_from(supervisor, calls("a", [2, 3]))
    assert [(reply.outcome, reply.after) for reply in replies] == [(None, ()), ("crash", ("a2",))]


def test_giving_a_used_worker_up_early_hides_no_hang_at_a_second_call(backend):
    replies = replies_to(backend("(x == 0 or self.calls > 1) and time.sleep(600)"), "a0", "b12", seconds=1.5)
    assert [(reply.outcome, reply.after) for reply in replies] == [("timeout", ()), (None, ()), ("timeout", ("b1",))]


def test_the_rerun_of_such_a_crash_selects_the_calls_that_it_needs(backend):
    verdicts, _, is_green = session_of(backend("self.calls > 1 and os.abort()"), NEG)
    assert ([verdict.outcome for verdict in verdicts], is_green) == (["pass", "crash", "pass"], False)
    assert verdicts[1].explain("1", f"--case {NEG[1]}").endswith(f"rerun:  --case {NEG[1]} --case {NEG[0]}")


@pytest.mark.parametrize(
    ("fault", "finding"),
    [
        ({"prepare": "len(prepared) == 7 and os.abort()"}, "comes again after the 6 models before it, from a1 on"),
        ({"run": "self.name == 'g' and 'b' in prepared and os.abort()"}, "comes again after the model of b1"),
        ({"free": "self.name == 'f' and os.abort()"}, "comes again after the model of f1"),
        ({"run": "self.name == 'g' and once() and os.abort()"}, "the 6 models before it did not bring the death back"),
    ],
    ids=["the 7th prepare", "one earlier model", "between two cases", "once"],
)
def test_a_death_that_needs_more_than_its_own_model_is_recorded_and_blamed_on_no_case(backend, fault, finding):
    replies = replies_to(backend(**fault), *(f"{name}1" for name in "abcdefgh"))
    assert {reply.outcome for reply in replies} == {None}
    ((position, text),) = strays(replies).items()
    assert position == 6
    assert text.startswith("the worker died of SIGABRT; a fresh worker survives this case")
    assert text.endswith(finding)


def test_a_death_after_the_last_case_is_recorded_with_it(backend):
    verdicts, summary, is_green = session_of(backend(free="print('double free') or os.abort()"), NEG)
    assert [(verdict.outcome, len(verdict.standing.deaths)) for verdict in verdicts] == [
        ("pass", 0),
        ("pass", 0),
        ("pass", 1),
    ]
    assert verdicts[2].standing.deaths[0].endswith(f"comes again after the model of {NEG[0]}. It printed: double free")
    assert (f"at {NEG[2]}: the worker died of SIGABRT; it had answered" in summary, is_green) == (True, False)


def test_a_known_fault_that_varies_takes_a_death_that_did_not_come_again(backend, write):
    known = """
        format: 1
        backend: mortal
        faults:
          - {name: race, outcome: crash, versions: any, varies: true, where: {op: Neg}, does: Dies., standard: Valid.}
        """
    mortal = backend("x.dtype == 'float64' and once() and os.abort()")
    verdicts, _, is_green = session_of(mortal, TWO_MODELS, expectations=[write("known.yaml", known)])
    assert [(v.outcome, v.standing.expectation, v.standing.deaths) for v in verdicts] == [
        ("pass", "", ()),
        ("crash", "race", ()),
    ]
    assert is_green


@pytest.mark.parametrize("how", ["run", "pytest", "xdist"])
def test_a_run_records_a_stray_death_and_is_not_green(backend, run, run_pytest, how):
    flags = [f"--backend={backend(prepare='len(prepared) > 1 and os.abort()')}", *(f"--case={c}" for c in TWO_MODELS)]
    done = run(*flags) if how == "run" else run_pytest(*flags, *(["-n1"] if how == "xdist" else []))
    assert (done.status, done.outcomes()) == (1, {"pass"})
    (death,) = done.verdicts[1]["deaths"]
    assert death.endswith(f"comes again after the model of {TWO_MODELS[0]}")
    assert f"died with no case to blame, so this run is not green\n  at {TWO_MODELS[1]}: {death}" in done.stdout


PATTERN = [f"pattern.not_less-17/float32/{values}" for values in ("ordinary", "specials")]


def test_the_optimiser_is_not_blamed_because_a_case_survives_alone(backend):
    verdicts, _, _ = session_of(backend("self.calls > 1 and os.abort()"), PATTERN)
    assert (verdicts[1].outcome, verdicts[1].blame) == ("crash", None)


@pytest.mark.parametrize(
    "fault", [{"run": "self.calls > 1 and not self.optimizes and os.abort()"}, {"free": "self.optimizes or os.abort()"}]
)
def test_a_death_of_the_instance_without_the_optimiser_is_recorded(backend, fault):
    verdicts, _, _ = session_of(backend(**fault), PATTERN)
    assert [verdict.outcome for verdict in verdicts] == ["fail", "fail"]
    (death,) = verdicts[1].standing.deaths
    assert death.startswith("with optimize=off, the worker died of SIGABRT")


def test_a_crash_shows_the_head_of_a_long_output(backend):
    panic = "print('panicked at lib.rs:\\nindex out of bounds', *map('frame {}'.format, range(9999)), sep='\\n')"
    (verdict,), _, _ = session_of(backend(f"{panic}; os.abort()", prepare="print('chatter' * 999)"), NEG[:1])
    shown = [line.removeprefix("  stderr: ") for line in verdict.explain("1", "").splitlines() if "stderr:" in line]
    assert shown[:2] == ["panicked at lib.rs:", "index out of bounds"]
    assert (shown[8], shown[-1], len(shown)) == ("...", "frame 9998", 17)
    assert len(json.dumps(verdict.death.stderr)) < 5000


@GLIBC
@pytest.mark.parametrize("options", [{}, {"python": sys.executable}], ids=["here", "in another environment"])
def test_fresh_memory_of_any_size_holds_the_same_byte(backend, options):
    """A block of the same size was zeroed and freed just before, as a run's earlier cases may have left one."""
    source = """size = 8 ** int(x); libc.free(ctypes.c_void_p(libc.calloc(1, size)))
        return [np.frombuffer(ctypes.string_at(libc.malloc(size), size), np.uint8)]"""
    replies = replies_to(backend(source), "a12368", options=options)
    assert [set(np.unique(output(reply))) for reply in replies] == [{0x5A}] * 5


@GLIBC
@pytest.mark.parametrize("rows", [["a12", "b1", "c1", "d1", "e1"], ["z1", "a12"]])
def test_no_backend_is_killed_for_memory_that_only_the_poison_touched(backend, rows):
    reserve = "self.arena = self.name != 'z' and np.empty(300 * 2**20, np.uint8)"
    replies = replies_to(backend(prepare=reserve), *rows, memory_mib=250)
    assert ({reply.outcome for reply in replies}, strays(replies)) == ({None}, {})


def test_large_models_are_not_kept_for_a_replay(backend, monkeypatch):
    monkeypatch.setattr("opconform.harness.execution.connection._MOST_HISTORY_BYTES", 1000)
    replies = replies_to(backend("len(prepared) == 6 and os.abort()"), *([name * 600, 1] for name in "abcdef"))
    assert "a replay of the 2 models before it did not bring the death back" in strays(replies)[5]
