"""`opconform search`, from its request to its closing lines."""

import math
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace

from opconform.cases.selecting.filters import Selection
from opconform.common import machine
from opconform.common.errors import UserError
from opconform.common.progress import status_line
from opconform.common.text import counted
from opconform.generator.random_graphs.aims import GraphSequence
from opconform.generator.random_graphs.library import Library
from opconform.harness.origin import Origin
from opconform.harness.session import Session
from opconform.harness.settings import Settings
from opconform.reporting.searches import SET_ASIDE, has_run_anything
from opconform.workflows.search.crew import Crew
from opconform.workflows.search.ledger import Ledger
from opconform.workflows.search.messages import Finished, SearchRequest, Sighting, Task, TaskDone
from opconform.workflows.search.searcher import scope_of
from opconform.workflows.search.steering import Avoidance, Steering

INTERRUPTED = 130  # the exit status after Ctrl-C, unless there is a new finding

_DEFECTIVE = 3  # the exit status if opconform itself failed on a graph, unless there is a new finding
_DEFAULT_MINUTES = 5
_GRAPHS_FOR_A_SEARCHER = 50  # below that, starting one more takes longer than it saves
_MOST_SHOWN = 5  # of the deaths, and of the defects


def search(request: SearchRequest, settings: Settings, say: Callable[[str], None]) -> int:
    """Runs a search, and returns the exit status. However it ends, its findings and its results are kept."""
    request, settings = _checked(request), replace(settings, plain=True)
    scope = scope_of(request)
    GraphSequence(request.seed, scope, Library(request.specs)).case(0)  # refuses a scope that no graph fits
    selection: dict[str, object] = {}
    with closing(Session(Origin(selection, claim=scope.claim), replace(settings, jobs=1))) as session:
        backend = session.backends[0].info
        for note in session.notices:
            say(f"note: {note}")
        say(f"searching {backend.name} {backend.version} with --seed {request.seed}")
        with closing(Ledger()) as ledger:
            run, is_complete = _Search(request, ledger, say), False
            try:
                run.until_the_end(settings)
                is_complete = True
            except KeyboardInterrupt:
                say("interrupted")
            finally:
                ledger.end_early()
                selection |= _described(request, ledger, len(run.defects))
                session.run_log.record_all(ledger, len(ledger), is_complete=is_complete)
            say("\n".join([*ledger.lines(request.out), *run.closing_lines(), *session.run_log.results_lines()]))
            if ledger.new or ledger.deaths or (is_complete and not run.has_run_anything):
                return 1
            if run.defects:
                return _DEFECTIVE
            return 0 if is_complete else INTERRUPTED


def _checked(request: SearchRequest) -> SearchRequest:
    if request.count is not None and request.minutes is not None:
        raise UserError("give --minutes or --count, not both")
    for flag, value in (("--count", request.count), ("--minutes", request.minutes)):
        if value is not None and not 0 < value < 1e12:
            raise UserError(f"{flag} {value}: give a number above zero")
    if not 0 <= request.seed < 2**64:
        raise UserError(f"--seed {request.seed}: give a whole number from 0 to 2^64 - 1")
    if (request.out.exists() or request.out.is_symlink()) and not request.out.is_dir():
        raise UserError(f"--out {request.out}: it is not a folder")
    dtypes = Selection(dtypes=request.dtypes, opset=request.opset).dtypes
    return replace(request, dtypes=dtypes, minutes=request.minutes or (None if request.count else _DEFAULT_MINUTES))


def _described(request: SearchRequest, ledger: Ledger, defects: int) -> dict[str, object]:
    """The selection as the results file records it, with the counts of what has no verdict there."""
    narrowed = {"op": request.ops, "domain": request.domains, "dtype": request.dtypes, "opset": request.opset}
    counts = {"set_aside": ledger.outcomes[SET_ASIDE], "late_deaths": ledger.late_deaths, "defects": defects}
    search = {"seed": request.seed, "graphs": ledger.graphs, **{key: count for key, count in counts.items() if count}}
    return {"search": search, **{key: value for key, value in narrowed.items() if value}}


class _Search:
    """Hands tasks to the searchers, and records their replies in the ledger."""

    def __init__(self, request: SearchRequest, ledger: Ledger, say: Callable[[str], None]) -> None:
        self._request, self._ledger, self._say = request, ledger, say
        self._steering, self._next, self._started = Steering(), 0, time.time()
        self._deadline = self._started + 60 * request.minutes if request.minutes else math.inf
        self.defects: list[str] = []

    @property
    def has_run_anything(self) -> bool:
        return has_run_anything(self._ledger.graphs, self._ledger.outcomes)

    def until_the_end(self, settings: Settings) -> None:
        request, ledger = self._request, self._ledger
        useful = math.ceil(request.count / _GRAPHS_FOR_A_SEARCHER) if request.count else machine.cores()
        size = settings.jobs or min(machine.cores(), useful)
        with closing(Crew(size, request, settings, self._deadline)) as crew, status_line() as show:
            for task, message in crew.work(self._task):
                if isinstance(message, Finished):
                    ledger.add_late_deaths(message.deaths)
                elif task is not None and isinstance(message, Sighting):
                    if finding := ledger.add(task.numbers.start, message):
                        self._say(finding.announcement(request.out))
                elif task is not None and isinstance(message, TaskDone):
                    ledger.end(task.numbers.start, len(message.graphs))
                    self.defects += message.defects
                    for each in message.graphs:
                        if each.passed is None:
                            ledger.outcomes[SET_ASIDE] += 1
                        else:
                            self._steering.add(each.aim, passed=each.passed, rewrites=each.rewrites)
                show(self._progress())

    def _task(self, size: int) -> Task | None:
        count = self._request.count
        variations = [] if count else self._steering.variations(size * 2 // 5)
        numbers = range(self._next, min(self._next + size - len(variations), count or 2**63))
        if not numbers or time.time() > self._deadline:
            return None
        self._next = numbers.stop
        self._ledger.begin(numbers.start)
        avoidance = Avoidance({}) if count else self._steering.avoidance(self._ledger.confirmed)
        return Task(numbers, variations, avoidance, dict(self._ledger.confirmed))

    def _progress(self) -> str:
        request, ledger = self._request, self._ledger
        left = f"of {request.count:,}" if request.count else f"with {max(self._deadline - time.time(), 0):.0f} s left"
        return f"{counted(ledger.graphs, 'graph')} {left}: {self._counts()}"

    def _counts(self) -> str:
        new = len(self._ledger.new)
        return f"{new} new finding{'' if new == 1 else 's'}, {len(self._ledger.findings) - new} known"

    def closing_lines(self) -> list[str]:
        ledger = self._ledger
        counts = {"pass": ledger.graphs - ledger.outcomes.total(), **dict(ledger.outcomes.most_common())}
        outcomes = ", ".join(f"{count:,} {outcome}" for outcome, count in counts.items())
        lines = [f"a worker died with no case to blame: {death}" for death in ledger.deaths[:_MOST_SHOWN]]
        lines += (f"opconform itself failed on {each}" for each in self.defects[:_MOST_SHOWN])
        graphs = counted(ledger.graphs, "graph")
        lines.append(f"{graphs} in {time.time() - self._started:.0f} s ({outcomes}): {self._counts()}")
        return lines if self.has_run_anything else [*lines, "the backend ran none of them, so this search is not green"]
