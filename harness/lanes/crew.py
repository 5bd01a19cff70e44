"""The lanes of a run, as its main process sees them: how many to have, what each gets, and their judgements."""

import pickle
import queue
import subprocess
import sys
import threading
import time
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from opconform.common import machine
from opconform.common.errors import UserError
from opconform.common.processes import APART
from opconform.common.progress import Progress
from opconform.harness.execution.backend import MOST_WORKERS, Backend
from opconform.harness.lanes.judging import Judgement
from opconform.harness.lanes.lane import Briefing, Finished, LaneMessage, Ready
from opconform.harness.lanes.parts import Part
from opconform.harness.session import Session

_VERDICTS_FOR_A_LANE = 2500  # fewer do not repay the two seconds that it takes to start
_COMPILERS_FOR_A_LANE = 4  # workers of a backend that reuses compilations. One process can feed about so many
_LEAST_IN_HAND = 1000  # verdicts, below which a lane is given another part
_IN_HAND_FOR_COMPILERS = 15_000  # whose work comes in bursts, so that they stay busy only with many operators ahead
_MOST_BYTES_HELD = 256 * 2**20  # of judgements that wait for earlier ones, beyond which no lane is given more
_BYTES_OF_OBJECTS = 1024  # that a judgement takes besides its line
_POLL_SECONDS = 0.25  # on Windows, Ctrl-C does not end a wait for a lock
_SECONDS_TO_END = 30
_PROGRAM = "import sys; sys.path[:] = sys.argv[1:]; from opconform.harness.lanes.lane import main; main()"

_Received = tuple["_Lane", LaneMessage | None]  # None once the lane has ended


def share_out(backends: Sequence[Backend], jobs: int | None, parts: Sequence[Part]) -> list[int]:
    """For each lane, how many workers of each backend it may have. Empty if the run is to stay in one process."""
    if not all(backend.suits_lanes(jobs) for backend in backends) or not all(part.is_portable for part in parts):
        return []
    workers = jobs or min(machine.cores(), MOST_WORKERS)
    sizes = [part.verdicts.total() for part in parts]
    lanes = min(workers, len(parts), sum(sizes) // _VERDICTS_FOR_A_LANE)
    if any(backend.identity.reuses_compilations for backend in backends):  # a lane that is done cannot help another
        lanes = min(lanes, workers // _COMPILERS_FOR_A_LANE, sum(sizes) // (2 * max([*sizes, _IN_HAND_FOR_COMPILERS])))
    if lanes < 2:
        return []
    if not jobs and not any(backend.identity.parallel for backend in backends):
        return [1] * lanes
    return [len(range(lane, workers, lanes)) for lane in range(lanes)]


@dataclass
class _Assignment:
    """A part that a lane has been given."""

    missing: int  # judgements that the lane has yet to send
    received: deque[Judgement]  # and those that have yet to be passed on


class _Lane:
    """One lane's process, with the parts that it has not finished."""

    def __init__(self, received: queue.SimpleQueue[_Received]) -> None:
        command = [sys.executable, "-P", "-c", _PROGRAM, *sys.path]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **APART)
        self.assignments: deque[_Assignment] = deque()
        self.is_ready = self.has_had_all = False
        self.finished: Finished | None = None
        threading.Thread(target=self._keep_reading, args=(received,), daemon=True).start()

    @property
    def in_hand(self) -> int:
        return sum(each.missing for each in self.assignments)

    def send(self, message: Briefing | Part | None) -> None:
        assert self.process.stdin is not None
        with suppress(OSError):  # it has ended, which its reader reports
            pickle.dump(message, self.process.stdin)
            self.process.stdin.flush()

    def take(self, judgements: Iterable[Judgement]) -> None:
        for judgement in judgements:
            assignment = self.assignments[0]
            assignment.received.append(judgement)
            assignment.missing -= 1
            if not assignment.missing:
                self.assignments.popleft()

    def _keep_reading(self, received: queue.SimpleQueue[_Received]) -> None:
        assert self.process.stdout is not None
        try:
            with self.process.stdout as replies, suppress(EOFError, pickle.UnpicklingError):
                while True:
                    received.put((self, pickle.load(replies)))
        finally:
            received.put((self, None))

    def tell_to_end(self) -> None:
        assert self.process.stdin is not None
        with suppress(OSError):
            self.process.stdin.close()

    def wait(self) -> None:
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(_SECONDS_TO_END)
        self.process.kill()
        self.process.wait()


class Crew:
    """Starts the lanes, keeps each busy, and adds what they have found to the session of the main process."""

    def __init__(self, session: Session, progress: Progress) -> None:
        """`progress` counts the judgements that wait for earlier ones too."""
        self._session, self._progress = session, progress
        self._received: queue.SimpleQueue[_Received] = queue.SimpleQueue()
        self._waiting: deque[Part] = deque()
        self._assignments: deque[_Assignment] = deque()  # in the order of the parts
        self._bytes_held, self._least_in_hand = 0, _LEAST_IN_HAND
        self._started: list[_Lane] = []
        self._lanes: list[_Lane] = []  # without those that could not start their backends

    def start(self, briefing: Briefing, workers: Sequence[int], *, reuses_compilations: bool) -> None:
        """Starts the lanes. `workers` is what `share_out` gave."""
        if reuses_compilations:
            self._least_in_hand = _IN_HAND_FOR_COMPILERS
        self._session.stop_workers()  # or a backend would have one more than it is allowed
        self._started += (_Lane(self._received) for _ in workers)
        self._lanes = list(self._started)
        for lane, jobs in zip(self._lanes, workers, strict=True):
            lane.send(briefing._replace(settings=replace(briefing.settings, jobs=jobs)))

    def judgements(self, parts: Iterable[Part]) -> Iterator[Judgement]:
        """Yields the judgements in the order of the parts, whichever lane is quickest."""
        self._waiting += parts
        while self._waiting or self._assignments:
            self._hand_out()
            self._receive()
            while self._assignments:
                first = self._assignments[0]
                while first.received:
                    self._bytes_held -= _size_of(first.received[0])
                    self._progress.done -= 1
                    yield first.received.popleft()
                if first.missing:
                    break
                self._assignments.popleft()

    def late_deaths(self) -> dict[str, list[str]]:
        """The deaths of workers that have not outlived the last judgement, in words and by backend."""
        self._hand_out()
        deaths = defaultdict[str, list[str]](list)
        for lane in [each for each in self._lanes if each.is_ready]:
            while lane.finished is None:
                self._receive()
            self._session.add_findings(lane.finished.findings)
            for label, late in lane.finished.late_deaths.items():
                deaths[label] += late
        return deaths

    def close(self) -> None:
        """Ends the lanes, each of which ends its workers first."""
        for lane in self._started:
            lane.tell_to_end()
        for lane in self._started:
            lane.wait()

    def _hand_out(self) -> None:
        ready = [lane for lane in self._lanes if lane.is_ready and not lane.has_had_all]
        while ready and self._waiting and self._bytes_held < _MOST_BYTES_HELD:
            if (lane := min(ready, key=lambda each: each.in_hand)).in_hand >= self._least_in_hand:
                break
            lane.send(part := self._waiting.popleft())
            lane.assignments.append(assignment := _Assignment(part.verdicts.total(), deque()))
            self._assignments.append(assignment)
        if not self._waiting:
            for lane in ready:
                lane.send(None)
                lane.has_had_all = True

    def _receive(self) -> None:
        """Waits a moment for a message from any lane, and acts on it."""
        try:
            lane, message = self._received.get(timeout=_POLL_SECONDS)
        except queue.Empty:
            return
        if lane not in self._lanes or lane.finished:
            return
        match message:
            case list():
                lane.take(message)
                self._bytes_held += sum(map(_size_of, message))
                self._progress.done += len(message)
            case Finished():
                lane.finished = message
            case Ready():
                lane.is_ready = True
                if not self._assignments and not self._progress.done:  # the time to start says nothing of the rest
                    self._progress.started = time.monotonic()
            case UserError() if lane.is_ready:
                raise message
            case UserError():
                self._go_on_without(lane, str(message))
            case None:
                raise UserError(
                    f"a process that judges cases has ended with status {lane.process.wait()}; "
                    "with --results, --resume goes on from here"
                )

    def _go_on_without(self, lane: _Lane, why: str) -> None:
        """Drops a lane that could not start its backend, which may allow fewer workers than it was given."""
        self._lanes.remove(lane)
        lane.tell_to_end()
        if not self._lanes:
            raise UserError(why)
        self._session.run_log.closing_notes.append(f"the run went on with fewer workers, since {' '.join(why.split())}")


def _size_of(judgement: Judgement) -> int:
    return len(judgement.entry.line) + _BYTES_OF_OBJECTS
