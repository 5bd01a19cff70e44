"""A backend's waiting models, from which each of its workers takes a batch whenever it is free."""

import threading
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from typing import NamedTuple

from opconform.harness.execution.replies import ModelCalls, Reply

_LARGEST_BATCH = 192  # models in one message, for which a worker waits once and forks once
_LARGEST_BATCH_BYTES = 32 * 2**20  # each end holds several copies of a message


class Job(NamedTuple):
    """A model that waits for a worker, and the place for its replies."""

    calls: ModelCalls
    replies: Future[list[Reply]]


class JobQueue:
    """Hands out jobs in their order, except that those of one lineage go together, and to the same worker.

    A lineage is a name for models that are likely to compile to the same code, such as an operator's versions, so one
    compilation may serve them all. Without this, three workers of TVM take 1.4 times as much processor time.
    """

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._groups: dict[object, list[Job]] = {}  # by lineage. A job without one is a group by itself
        self._owners: dict[object, object] = {}  # the worker that has had each lineage
        self._given_back: deque[Job] = deque()
        self._closed = False
        self._waiters = 0
        self.waiting = 0  # the number of jobs in the groups

    def add(self, job: Job, lineage: str | None) -> None:
        with self._changed:
            self._groups.setdefault(lineage or job.replies, []).append(job)
            self.waiting += 1
            self._changed.notify_all()

    def give_back(self, jobs: Sequence[Job]) -> None:
        """Takes jobs back from a worker. They go before all others, one at a time, to whichever worker is free."""
        with self._changed:
            self._given_back += jobs
            self._changed.notify_all()

    @contextmanager
    def awaited(self) -> Iterator[None]:
        """Marks the time for which the run is held up. Only then does an idle worker take another's lineage."""
        with self._changed:
            self._waiters += 1
            self._changed.notify_all()
        try:
            yield
        finally:
            with self._changed:
                self._waiters -= 1

    def take(self, worker: object, workers: int) -> list[Job]:
        """Waits for jobs, and returns about one worker's share of them. The list is empty once the queue is closed."""
        with self._changed:
            while not self._closed:
                if self._given_back:
                    return [self._given_back.popleft()]
                if chosen := self._choose(worker, min(_LARGEST_BATCH, self.waiting / workers)):
                    self._owners |= {key: worker for key in chosen if isinstance(key, str)}
                    jobs = [job for key in chosen for job in self._groups.pop(key)]
                    self.waiting -= len(jobs)
                    return jobs
                self._changed.wait()
            return []

    def _choose(self, worker: object, enough: float) -> list[object]:
        """The first groups that are this worker's or nobody's, or else the last of another's if the run is held up."""
        chosen, count, size = [], 0, 0
        for key, jobs in self._groups.items():
            if self._owners.get(key, worker) is worker:
                chosen.append(key)
                count += len(jobs)
                size += sum(job.calls.size for job in jobs)
                if count >= enough or size >= _LARGEST_BATCH_BYTES:
                    break
        if not chosen and self._waiters and self._groups:
            return [next(reversed(self._groups))]
        return chosen

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
