"""Workers that compile ahead: what they keep through a death, whom they blame, and how they share their work."""

import threading
from contextlib import ExitStack, closing

import pytest

from opconform.harness.execution.backend import Backend
from opconform.harness.execution.limits import WorkerLimits
from opconform.harness.execution.queue import JobQueue

from support.workers import answers, calls, replies_from, supervised

pytestmark = pytest.mark.slow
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
    assert not any("deaths" in verdict for verdict in done.verdicts)
    # Only the first crash, before cases run in forks, has its model compiled again.
    plain = write("c.py", SLOW_COMPILER.format(anticipate="pass", run="[-inputs[0]]"))
    compilations = [
        int(each.stdout.split("results:")[0].split()[-1])
        for each in (done, run("--backend", plain, "--case=Neg-*/float64"))
    ]
    assert compilations[0] <= compilations[1] + 1 < compilations[1] + len(crashed)


@pytest.mark.parametrize(
    ("compiling", "outcomes", "strays"), [("None", [None, None], 1), ("os.abort()", ["crash"] * 2, 0)]
)
def test_a_death_while_looking_ahead_is_recorded_unless_a_model_repeats_it(write, compiling, outcomes, strays):
    source = SLOW_COMPILER.format(anticipate="os.abort()", run="[]").replace("return ", f"{compiling}; return ")
    with supervised(write("b.py", source)) as worker:
        replies = replies_from(worker, calls("a"), calls("b"))
    assert [reply.outcome for reply in replies] == outcomes
    assert [len(reply.strays) for reply in replies] == [0, strays]


def test_a_batch_that_takes_too_long_together_is_no_death(write):
    source = SLOW_COMPILER.format(anticipate="os.read(os.pipe()[0], 1)", run="[]")
    with supervised(write("b.py", source), seconds=2) as worker:
        replies = replies_from(worker, calls("a"), calls("b"))
    assert [(reply.outcome, reply.strays) for reply in replies] == [(None, ())] * 2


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
    jobs = [calls(name) for name in ("a", "hangs", "b")]
    with supervised(write("b.py", source), seconds=3) as worker:
        whole = replies_from(worker, *jobs)
    replies = [(reply.outcome, reply.stage) for reply in whole]
    assert replies == [(None, "compare"), (outcome, "load" if outcome else "compare"), (None, "compare")]
    assert (tmp_path / "hangs").read_text() == ("\n\n" if outcome else "\n")
    assert [len(reply.strays) for reply in whole] == [0, not outcome, 0]


@pytest.mark.parametrize("models", [1, 2])
@pytest.mark.parametrize(
    ("bases", "stage", "limit"),
    [("Adapter, SlowCompiler", "load", 1), ("Adapter, SlowCompiler", "compile", 2), ("Adapter", "load", 2)],
)
def test_only_a_slow_compilers_loading_gets_less_time(write, monkeypatch, bases, stage, limit, models):
    monkeypatch.setattr(WorkerLimits, "quick_load_seconds", 1)
    source = SLOW_COMPILER.format(anticipate="pass", run="[]").replace("(Adapter, SlowCompiler)", f"({bases})")
    source += f"""
        def {stage}(self, model):
            os.read(os.pipe()[0], 1)
    """
    with supervised(write("b.py", source), seconds=2) as worker:
        (reply,) = next(worker.run([calls(str(n)) for n in range(models)]))
    assert (reply.outcome, reply.stage) == ("timeout", stage)
    assert reply.message == f"killed after {limit} s without an answer"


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
    submitted, take = threading.Event(), JobQueue.take  # so that one worker gets them all
    monkeypatch.setattr(JobQueue, "take", lambda *arguments: submitted.wait() and take(*arguments))
    with closing(Backend(str(write("b.py", source)), WorkerLimits(3), 2)) as backend:
        futures = [backend.submit("same", *calls(str(n))) for n in range(10)]
        submitted.set()
        replies = [future.result()[0] for future in futures]
    assert replies.pop(3).outcome == "timeout"
    assert [reply.message for reply in replies] == [f"ValueError: {n}" for n in range(10) if n != 3]
    assert [job.replies for job in given_back] == futures[4:]


NUMBERED = """
    import os, signal
    from opconform.backends.adapter import Adapter, SlowCompiler
    compiled, ran = [], []
    class Slow(Adapter, SlowCompiler):
        def anticipate(self, loaded):
            yield
        def compile(self, loaded):
            compiled.append(loaded.producer_name)
            print(loaded.producer_name, file=open("compiled", "a"), flush=True)
            return self.run
        def run(self, inputs):
            ran.append(n := int(inputs[0]))
            if {when}:
                print("dying of", n, flush=True)
                {how}
            return [-inputs[0]]
    """
TRAP, ABORT, EXHAUST = "os.kill(os.getpid(), signal.SIGFPE)", "os.abort()", "raise MemoryError"


@pytest.fixture
def numbered(write, tmp_path, monkeypatch):
    """Runs one batch, of a model for each name. Gives the answers, the replies, and the models that were compiled."""
    monkeypatch.chdir(tmp_path)
    with ExitStack() as stack:

        def call(when, how, **cases):
            worker = stack.enter_context(supervised(write("b.py", NUMBERED.format(when=when, how=how))))
            replies = replies_from(worker, *(calls(name, numbers) for name, numbers in cases.items()))
            return answers(replies), replies, "".join((tmp_path / "compiled").read_text().split())

        yield call


def test_an_arithmetic_trap_costs_no_compilation(numbered):
    got, replies, compiled = numbered("n < 0", TRAP, a=[1, -2, -3, 4], b=[5], c=[-6])
    assert got == [-1, "crash", "crash", -4, -5, "crash"]
    crashes = [(reply.stage, reply.signal, reply.stderr) for reply in replies if reply.outcome]
    assert crashes == [("run", "SIGFPE", f"dying of {n}") for n in (-2, -3, -6)]
    assert compiled == "abc"


@pytest.mark.parametrize("how", [TRAP, ABORT, EXHAUST])
def test_what_earlier_cases_of_a_batch_did_is_blamed_on_none(numbered, how):
    got, replies, _ = numbered("len(ran) > 2", how, a=[1, 2], b=[3, 4], c=[5])
    assert got == [-1, -2, -3, -4, -5]
    assert "the death comes again after the model of" in str(replies[2].strays[0])


@pytest.mark.parametrize(("how", "outcome"), [(TRAP, "crash"), (ABORT, "crash"), (EXHAUST, "error")])
def test_forks_hide_no_death_at_a_second_call(numbered, how, outcome):
    """A negative number dies alone, and so has the worker guard its cases from the start."""
    got, replies, _ = numbered("n < 0 or (n % 2 == 0 and n - 1 in ran)", how, a=[-1], b=[1, 2, 3, 4], c=[5, 6])
    assert got == [outcome, -1, outcome, -3, outcome, -5, outcome]
    assert all("only after 1 earlier call" in reply.message for reply in replies[2::2])
    assert not any(reply.strays for reply in replies)


def test_a_fork_that_exits_with_0_has_crashed(numbered):
    got, replies, _ = numbered("n < 0", "os._exit(0)", a=[-1, -2, 3], b=[-4, 5])
    assert got == ["crash", "crash", -3, "crash", -5]
    assert replies[3].message == "the worker exited with status 0"


@pytest.mark.parametrize("how", [ABORT, EXHAUST])
def test_what_compiling_another_model_did_is_blamed_on_none(numbered, how):
    got, replies, _ = numbered("n == 1 and 'b' in compiled", how, a=[1], b=[2])
    assert got == [-1, -2]
    assert [len(reply.strays) for reply in replies] == [1, 0]


def test_a_run_of_failed_allocations_costs_one_worker(numbered):
    got, replies, compiled = numbered("n < 0", EXHAUST, a=[-1, -2, 3, -4], b=[-5, 6])
    assert got == ["error", "error", -3, "error", "error", -6]
    assert {(r.stage, r.message, r.exception) for r in replies if r.outcome} == {("run", "MemoryError", "MemoryError")}
    assert compiled == "ab" + "ab"
