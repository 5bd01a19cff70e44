"""Workers that compile ahead: what they keep through a death, whom they blame, and how they share their work."""

import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing

import numpy as np
import onnx
import pytest

from opconform.backends.worker.wire import pack, unpack
from opconform.harness.execution.backend import Backend
from opconform.harness.execution.process import Limits
from opconform.harness.execution.queue import Affinity, Job, JobQueue
from opconform.harness.execution.supervisor import Worker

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
    worker = Worker(str(write("b.py", source)), {}, Limits())
    with closing(worker.process):
        replies = [reply for (reply,) in worker.run([(named(name), [pack([])]) for name in "ab"])]
    assert [reply.outcome for reply in replies] == outcomes
    assert [len(reply.strays) for reply in replies] == [0, strays]


def test_a_batch_that_takes_too_long_together_is_no_death(write):
    source = SLOW_COMPILER.format(anticipate="os.read(os.pipe()[0], 1)", run="[]")
    worker = Worker(str(write("b.py", source)), {}, Limits(2))
    with closing(worker.process):
        replies = [reply for (reply,) in worker.run([(named(name), [pack([])]) for name in "ab"])]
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
    jobs = [(named(name), [pack([])]) for name in ("a", "hangs", "b")]
    worker = Worker(str(write("b.py", source)), {}, Limits(3))
    with closing(worker.process):
        whole = [reply for (reply,) in worker.run(jobs)]
    replies = [(reply.outcome, reply.stage) for reply in whole]
    assert replies == [(None, "compare"), (outcome, "load" if outcome else "compare"), (None, "compare")]
    assert (tmp_path / "hangs").read_text() == ("\n\n" if outcome else "\n")
    assert [len(reply.strays) for reply in whole] == [0, not outcome, 0]


@pytest.mark.parametrize(("seconds", "for_loading"), [(1, 1), (5, 5), (12, 5), (30, 5), (120, 20)])
def test_the_limit_for_loading_follows_the_limit_for_a_stage(seconds, for_loading):
    assert Limits(seconds).quick_load_seconds == for_loading


@pytest.mark.parametrize("models", [1, 2])
@pytest.mark.parametrize(
    ("bases", "stage", "limit"),
    [("Adapter, SlowCompiler", "load", 1), ("Adapter, SlowCompiler", "compile", 2), ("Adapter", "load", 2)],
)
def test_only_a_slow_compilers_loading_gets_less_time(write, monkeypatch, bases, stage, limit, models):
    monkeypatch.setattr(Limits, "quick_load_seconds", 1)
    source = SLOW_COMPILER.format(anticipate="pass", run="[]").replace("(Adapter, SlowCompiler)", f"({bases})")
    source += f"""
        def {stage}(self, model):
            os.read(os.pipe()[0], 1)
    """
    worker = Worker(str(write("b.py", source)), {}, Limits(2))
    with closing(worker.process):
        (reply,) = next(worker.run([(named(str(n)), [pack([])]) for n in range(models)]))
    assert (reply.outcome, reply.stage) == ("timeout", stage)
    assert reply.message == f"killed after {limit} s without an answer"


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
            futures = [backend.submit(Affinity("same", "same"), named(str(n)), [pack([])]) for n in range(10)]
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
            worker = Worker(str(write("b.py", NUMBERED.format(when=when, how=how))), {}, Limits())
            stack.enter_context(closing(worker.process))
            jobs = [(named(name), [pack([np.array(n)]) for n in numbers]) for name, numbers in cases.items()]
            replies = [reply for each in worker.run(jobs) for reply in each]
            answers = [reply.outcome or int(unpack(reply.outputs[""])[0]) for reply in replies]
            return answers, replies, "".join((tmp_path / "compiled").read_text().split())

        yield call


def test_an_arithmetic_trap_costs_no_compilation(numbered):
    answers, replies, compiled = numbered("n < 0", TRAP, a=[1, -2, -3, 4], b=[5], c=[-6])
    assert answers == [-1, "crash", "crash", -4, -5, "crash"]
    crashes = [(reply.stage, reply.signal, reply.stderr) for reply in replies if reply.outcome]
    assert crashes == [("run", "SIGFPE", f"dying of {n}") for n in (-2, -3, -6)]
    assert compiled == "abc"


@pytest.mark.parametrize("how", [TRAP, ABORT, EXHAUST])
def test_what_earlier_cases_of_a_batch_did_is_blamed_on_none(numbered, how):
    answers, replies, _ = numbered("len(ran) > 2", how, a=[1, 2], b=[3, 4], c=[5])
    assert answers == [-1, -2, -3, -4, -5]
    assert "the death comes again after the model of" in str(replies[2].strays[0])


@pytest.mark.parametrize(("how", "outcome"), [(TRAP, "crash"), (ABORT, "crash"), (EXHAUST, "error")])
def test_forks_hide_no_death_at_a_second_call(numbered, how, outcome):
    """A negative number dies alone, and so has the worker guard its cases from the start."""
    answers, replies, _ = numbered("n < 0 or (n % 2 == 0 and n - 1 in ran)", how, a=[-1], b=[1, 2, 3, 4], c=[5, 6])
    assert answers == [outcome, -1, outcome, -3, outcome, -5, outcome]
    assert all("only after 1 earlier call" in reply.message for reply in replies[2::2])
    assert not any(reply.strays for reply in replies)


def test_a_fork_that_exits_with_0_has_crashed(numbered):
    answers, replies, _ = numbered("n < 0", "os._exit(0)", a=[-1, -2, 3], b=[-4, 5])
    assert answers == ["crash", "crash", -3, "crash", -5]
    assert replies[3].message == "the worker exited with status 0"


@pytest.mark.parametrize("how", [ABORT, EXHAUST])
def test_what_compiling_another_model_did_is_blamed_on_none(numbered, how):
    answers, replies, _ = numbered("n == 1 and 'b' in compiled", how, a=[1], b=[2])
    assert answers == [-1, -2]
    assert [len(reply.strays) for reply in replies] == [1, 0]


def test_a_run_of_failed_allocations_costs_one_worker(numbered):
    answers, replies, compiled = numbered("n < 0", EXHAUST, a=[-1, -2, 3, -4], b=[-5, 6])
    assert answers == ["error", "error", -3, "error", "error", -6]
    assert {(reply.stage, reply.message) for reply in replies if reply.outcome} == {("run", "MemoryError")}
    assert compiled == "ab" + "ab"


HAZARDOUS = """
    import os
    from opconform.backends.adapter import Adapter, SlowCompiler
    compiled = []
    class Slow({bases}):
        def is_hazardous(self, loaded):
            return loaded.producer_name.isupper()
        def anticipate(self, loaded):
            yield from map(self.compile, loaded)
        def compile(self, loaded):
            if loaded.producer_name == "X":
                print("dying", flush=True)
                os.abort()
            compiled.append(loaded.producer_name)
            return lambda inputs: [__import__("numpy").array(" ".join(sorted(set(compiled))))]
    """


@pytest.mark.parametrize(
    ("bases", "batches", "answers"),
    [
        ("Adapter, SlowCompiler", ["aHbK", "c"], ["a b", "H a b", "a b", "K a b", "a b c"]),
        ("Adapter, SlowCompiler", "aHHb", ["a", "H a", "H a", "a b"]),
        ("Adapter, SlowCompiler", ["aXb"], ["a b", "crash at compile: dying", "b"]),
        ("Adapter", ["aHbK", "c"], ["a", "H a", "b", "K b", "c"]),
    ],
    ids=["in a batch", "one by one", "one that dies", "without forks"],
)
def test_no_model_is_answered_where_a_hazardous_one_was_compiled(write, bases, batches, answers):
    """Each answers with the models that its process has compiled. The hazardous ones have capitals."""
    worker = Worker(str(write("b.py", HAZARDOUS.format(bases=bases))), {}, Limits())
    with closing(worker.process):
        replies = [r for batch in batches for (r,) in worker.run([(named(name), [pack([])]) for name in batch])]
    assert answers == [
        f"{r.outcome} at {r.stage}: {r.stderr}" if r.outcome else str(unpack(r.outputs[""])[0]) for r in replies
    ]
    assert not any(reply.strays for reply in replies)


def test_a_worker_takes_anothers_kin_only_while_the_run_waits(monkeypatch):
    queue, jobs = JobQueue(), [Job(bytes([n]), [], Future()) for n in range(2)]
    queue.add(Affinity("first", "kin"), jobs[0])
    assert queue.take("home", 2) == jobs[:1]
    queue.add(Affinity("second", "kin"), jobs[1])
    idle, wait = threading.Event(), queue._changed.wait
    monkeypatch.setattr(queue._changed, "wait", lambda: (idle.set(), wait()))
    with ThreadPoolExecutor() as threads, closing(queue):
        taken = threads.submit(queue.take, "other", 2)
        assert idle.wait(30)
        assert queue.waiting == 1
        with queue.awaited():
            assert taken.result(30) == jobs[1:]


def test_a_clan_stays_with_its_worker_until_another_has_nothing_else():
    queue = JobQueue()

    def add(*names):
        for name in names:
            queue.add(Affinity(name, name, name.split()[1]), Job(name.encode(), [], Future()))

    def take(worker):
        return [job.model.decode() for job in queue.take(worker, 1)]

    add("Max float32")
    assert take("first") == ["Max float32"]
    add("Min float32", "Min int8", "Sum float32", "Sum int8")
    assert take("second") == ["Min int8", "Sum int8"]
    add("Abs int8")
    assert take("first") == ["Min float32", "Sum float32"]
    assert take("first") == ["Abs int8"]
    add("Neg int8", "Neg bool")
    assert take("second") == ["Neg bool"]
