"""One process of a search. It makes graphs, runs them on a worker of its own, and looks into those that fail."""

import signal
import sys
import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from multiprocessing.connection import Connection

import onnx
from threadpoolctl import threadpool_limits

from opconform.cases.inputs.dice import Dice
from opconform.claims.claim import load_claim
from opconform.common.errors import UserError
from opconform.common.machine import collect_garbage_seldom
from opconform.generator.random_graphs.aim import Aim
from opconform.generator.random_graphs.aims import GraphSequence, Scope
from opconform.generator.random_graphs.growing import Sketch
from opconform.generator.random_graphs.library import Library
from opconform.harness import runner
from opconform.harness.origin import Origin
from opconform.harness.session import Session
from opconform.harness.settings import Settings
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.concrete import ConcreteCase
from opconform.workflows.repro.shrink.random_graphs import RandomGraphCandidate, symptom_of
from opconform.workflows.repro.shrink.search import Shrinker
from opconform.workflows.repro.under_test import Failure, ReproBackend
from opconform.workflows.search.causes import Cause, Outline
from opconform.workflows.search.folders import folder_of, write_finding
from opconform.workflows.search.messages import Finished, Ran, SearchRequest, Sighting, Task, TaskDone
from opconform.workflows.search.recognising import Recogniser
from opconform.workflows.search.steering import rewrites_of

_SHRINK_SECONDS = 30  # for one failure, and as much again if that does not tell its cause
_ALWAYS_CONFIRMED = 2  # sightings of a cause. After those, ever fewer of the failures that look like it are shrunk


def scope_of(request: SearchRequest) -> Scope:
    claim = load_claim(request.claim) if request.claim else None
    return Scope(
        ops=request.ops,
        domains=request.domains,
        dtypes=request.dtypes,
        opset=request.opset,
        claim=claim,
        pieces=request.pieces,
    )


def serve(connection: Connection, request: SearchRequest, settings: Settings, deadline: float) -> None:
    """A searcher process's main function. It runs tasks until it gets None, and ends at once if it is terminated."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the main process decides what Ctrl-C does
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    collect_garbage_seldom()
    with suppress(EOFError, ConnectionError), threadpool_limits(1, "blas"):
        try:
            with closing(Searcher(request, settings, deadline)) as searcher:
                while (task := connection.recv()) is not None:
                    connection.send(searcher.run(task, connection.send))
                connection.send(Finished(searcher.late_deaths()))
        except UserError as error:
            connection.send(UserError(str(error)))


@contextmanager
def _surviving(graph: str, done: TaskDone) -> Iterator[None]:
    """Records an exception in opconform's own code as a defect, so that only this graph is lost."""
    try:
        yield
    except (UserError, EOFError, ConnectionError):
        raise
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        done.defects.append(f"{graph}: {error!r:.200} in {place.name}")


class Searcher:
    """Makes and runs the graphs of each task. It begins nothing new after `deadline`, a `time.time()`."""

    def __init__(self, request: SearchRequest, settings: Settings, deadline: float) -> None:
        self._request, self._settings, self._deadline = request, settings, deadline
        self._library, self._scope = Library(request.specs), scope_of(request)
        self._graphs = GraphSequence(request.seed, self._scope, self._library)
        self._resources = ExitStack()
        origin = Origin({}, claim=self._scope.claim)
        self._session = self._resources.enter_context(closing(Session(origin, replace(settings, results=None, jobs=1))))
        (self._backend,) = self._session.backends
        self._recogniser = Recogniser(self._session.assessor.known[self._backend.label], self._library)
        self._causes, self._presumed = dict[Cause, int](), Counter[Cause]()
        self._deaths: list[str] = []

    def run(self, task: Task, tell: Callable[[Sighting], None]) -> TaskDone:
        """Runs a task. Each graph is sent as soon as it is made, so the worker runs one while the next is grown."""
        self._causes |= task.causes
        done = TaskDone([], [])
        sent = [(*each, runner.send([each[1].rough], self._backend)[0]) for each in self._sketches(task, done)]
        for aim, sketch, reply in sent:
            with _surviving(aim.id, done):
                done.graphs.append(self._judged(aim, sketch, reply, tell))
            if time.time() > self._deadline:
                break
        return done

    def _judged(self, aim: Aim, sketch: Sketch, sent: runner.Sent, tell: Callable[[Sighting], None]) -> Ran:
        verdict, outline = sent.verdict(self._session.profile), Outline.of(sent.case.model)
        if verdict.outcome != "pass" or verdict.strays:
            if (case := sketch.solved()) is None:
                self._deaths += map(str, verdict.strays)
                return Ran(aim, None, frozenset())
            verdict = self._session.receive(sent._replace(case=case))
            if verdict.outcome != "pass" or verdict.standing.deaths:
                tell(self._sighting(Failure(case, verdict), outline))
        return Ran(aim, verdict.outcome == "pass", rewrites_of(outline, verdict.optimized_ops))

    def late_deaths(self) -> list[str]:
        """The deaths of this searcher's workers that no verdict records."""
        return [*self._deaths, *map(str, self._session.late_deaths(self._backend))]

    def close(self) -> None:
        self._resources.close()

    def _sketches(self, task: Task, done: TaskDone) -> Iterator[tuple[Aim, Sketch]]:
        for number in task.numbers:
            with _surviving(f"graph {number} of this seed", done):
                yield next(self._graphs.sketches(number, task.avoidance.is_worthwhile))
        for aim in task.variations:
            with _surviving(aim.id, done):
                if sketch := self._graphs.sketch_of(aim):
                    yield aim, sketch

    def _sighting(self, failure: Failure, outline: Outline) -> Sighting:
        record = self._session.run_log.full_record(failure.verdict)
        if not failure.verdict.is_fault or failure.verdict.standing.waiver:
            return Sighting(record)
        if cause := self._presumed_cause(failure, outline):
            is_confirmed = False
        else:
            (cause, smallest), is_confirmed = self._look_into(failure), True
            record["smallest"] = onnx.printer.to_text(onnx.ModelProto.FromString(smallest.case.model))
        record["finding"] = cause.name
        if cause.known_as:
            record["expectation"] = cause.known_as
            record.pop("unexpected", None)
        return Sighting(record, cause, is_confirmed)

    def _presumed_cause(self, failure: Failure, outline: Outline) -> Cause | None:
        """An earlier cause with this symptom, whose smallest graph lies in this one. Sometimes None, to shrink anew."""
        symptom = symptom_of(failure.verdict)
        fitting = [each for each in self._causes if each.symptom == symptom and outline.holds(each.outline)]
        fitting = [each for each in fitting if not self._recogniser.rules_out(each.known_as, failure.verdict)]
        if not fitting:
            return None
        cause = max(fitting, key=self._causes.__getitem__)
        self._presumed[cause] += 1
        rarity = self._presumed[cause] ** (0.5 if symptom.wrong else 1)  # a message says more than a wrong value does
        return None if Dice(failure.case.id).chance(_ALWAYS_CONFIRMED / rarity) else cause

    def _look_into(self, failure: Failure) -> tuple[Cause, Failure]:
        """Shrinks the graph to find its cause, and writes the folder. Inputs are shrunk only for a new finding."""
        shrinker = self._shrinker(failure)
        if not shrinker.shrink(inputs_too=False) and not self._recogniser.name_of(shrinker.smallest.verdict):
            shrinker = self._shrinker(shrinker.smallest)  # on a slow backend, a known fault would else pass for new
            shrinker.shrink(inputs_too=False)
        cause = self._cause_of(shrinker.smallest, failure.verdict.standing.expectation)
        if not cause.known_as and not folder_of(cause, self._request.out).exists():
            shrinker.shrink()  # with smaller inputs, it may prove to be a known fault after all
            cause = self._cause_of(shrinker.smallest, "")
        if not (folder := folder_of(cause, self._request.out)).exists():
            write_finding(folder, failure, shrinker.smallest, self._for_reproducers, self._library)
        self._causes[cause] = self._causes.get(cause, 0) + 1
        return cause, shrinker.smallest

    def _shrinker(self, failure: Failure) -> Shrinker:
        start = RandomGraphCandidate.of(failure.case, self._library.table)
        return Shrinker(failure, start, self._verdict, _SHRINK_SECONDS)

    def _cause_of(self, smallest: Failure, known_as: str) -> Cause:
        known_as = known_as or self._recogniser.name_of(smallest.verdict)
        cause = Cause(symptom_of(smallest.verdict), Outline.of(smallest.case.model), known_as)
        return next(filter(cause.is_same_error, self._causes), cause)

    def _verdict(self, case: ConcreteCase) -> Verdict:
        return self._session.receive(runner.send([case], self._backend)[0])

    @cached_property
    def _for_reproducers(self) -> ReproBackend:
        settings, session = self._settings, self._session
        under_test = ReproBackend(
            settings.backends[0], settings.limits, session.profile, self._scope.claim, session.assessor.refusals
        )
        return self._resources.enter_context(closing(under_test))
