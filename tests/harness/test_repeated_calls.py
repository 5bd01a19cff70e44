"""A case that is called several times, and the notes on what a call does besides answering."""

import pytest

from opconform.harness.verdicts.record import verdict_record
from opconform.harness.verdicts.resuming import EarlierVerdict
from opconform.harness.verdicts.schema import verdict_problem
from opconform.harness.verdicts.scoreboard import Scoreboard

from support.handled_cases import negations, verdicts

BACKEND = """
import ctypes, mmap, os, time
import numpy as np

class Prepared:
    calls, kept, memory = 0, np.zeros(3, np.float32), None

    def run(self, inputs):
        self.calls += 1
        x, y = inputs[0], -inputs[0]
        {}
        return [y]

def prepare(model, device):
    return Prepared()
"""


@pytest.fixture
def backend(write):
    """A backend for Neg that runs some lines on its input `x` and its output `y`."""
    return lambda *lines: write("mine.py", BACKEND.format("\n        ".join(lines)))


@pytest.mark.parametrize(
    ("line", "outcome", "message"),
    [
        ("pass", "pass", ""),
        ("y += self.calls in (3, 4)", "fail", "wrong value at 3 of 3 elements in call 3 of 4"),
        ("if self.calls == 2: raise ValueError('spent')", "error", "in call 2, ValueError: spent"),
        ("if self.calls == 2: raise NotImplementedError", "error", "in call 2, NotImplementedError"),
        ("raise NotImplementedError", "unsupported", "NotImplementedError"),
        ("y += 1 // (2 - self.calls)", "fail", "wrong value at 3 of 3 elements in call 1 of 4"),
        ("if self.calls == 4: os.abort()", "crash", "in call 4, the worker died of SIGABRT"),
    ],
)
def test_the_verdict_names_the_first_call_that_goes_wrong(backend, line, outcome, message):
    (verdict,) = verdicts(backend(line), negations(1, runs=4))
    assert (verdict.outcome, verdict.message) == (outcome, message)


def test_a_known_fault_is_matched_without_the_number_of_the_call(backend):
    (verdict,) = verdicts(backend("y += 1"), negations(1, runs=2))
    assert verdict.message_of_any_call == "wrong value at 3 of 3 elements"


def test_each_case_is_called_as_often_as_it_says_on_one_prepared_model(backend):
    found = verdicts(backend("y += self.calls != 1 and (self.calls + 1) // 2 != x[0]"), negations(1, 2, 3, runs=2))
    assert [verdict.outcome for verdict in found] == ["pass"] * 3


def test_each_call_has_its_own_time_limit(backend):
    (verdict,) = verdicts(backend("time.sleep(0.3)"), negations(1, runs=8), seconds=2)
    assert verdict.outcome == "pass"


@pytest.mark.parametrize("runs", [1, 2])
def test_an_altered_input_is_noted_and_spoils_no_call(backend, runs):
    found = verdicts(backend("y = np.negative(x, out=x)"), negations(1, 1, runs=runs))
    note = ("altered_input", "it altered its input x in place")
    assert [(verdict.outcome, verdict.portability) for verdict in found] == [("pass", (note,))] * 2


def test_an_overwritten_output_is_noted_where_calls_repeat(backend):
    label = backend("y = np.negative(x, out=self.kept)")
    note = ("overwritten_output", "it overwrote the output y of the call before")
    found = verdicts(label, [*negations(1, 2, runs=2), *negations(3, 4)])
    assert [verdict.outcome for verdict in found] == ["pass"] * 4
    assert [verdict.portability for verdict in found] == [(), (note,), (), ()]


def test_an_output_whose_memory_a_later_call_unmaps_is_only_noted(backend):
    label = backend(
        "before, self.memory = self.memory, mmap.mmap(-1, 4096)",
        "address = ctypes.addressof(ctypes.c_char.from_buffer(self.memory))",
        "y = np.negative(x, out=np.ctypeslib.as_array((ctypes.c_float * 3).from_address(address)))",
        "if before: before.close()",
    )
    (verdict,) = verdicts(label, negations(1, runs=2))
    assert (verdict.outcome, [note.kind for note in verdict.portability]) == ("pass", ["overwritten_output"])


def test_notes_are_recorded_resumed_and_summed_up(backend):
    first, second = verdicts(backend("x[:] = 0"), negations(1, 2))
    record = verdict_record(first)
    assert record["portability"] == [{"kind": "altered_input", "message": "it altered its input x in place"}]
    assert verdict_problem(record) == ""
    assert EarlierVerdict.of(record).verdict(first.case, first.backend).portability == first.portability
    scoreboard = Scoreboard([{"name": first.backend, "version": "1"}], by_name=True)
    scoreboard.add(record)
    scoreboard.add(verdict_record(second))
    assert scoreboard.is_green
    assert scoreboard.lines({})[0].endswith(f"no faults: altered_input in 2 cases; first {first.case.id}")
