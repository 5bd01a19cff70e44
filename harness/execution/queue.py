"""A backend's waiting models, from which each of its workers takes the next few when it is free."""

import threading
from collections import deque
from collections.abc import Hashable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Any, NamedTuple

from opconform.harness.execution.replies import Reply

_MOST_AT_ONCE = 192  # models in one message, for which a worker waits once and forks once


class Job(NamedTuple):
    model: bytes
    feeds: list[Any]
    replies: Future[list[Reply]]
    cases: tuple[str, ...] = ()  # the id of each feed's case


class Affinity(NamedTuple):
    """What a worker may be able to use again."""

    model: Hashable  # the whole compilation
    op_dtypes: Hashable  # some kernels. None for a job that any worker may take
    dtype: Hashable = None  # a few kernels, across operators


class JobQueue:
    """Jobs of one lineage leave together, and to the worker that has had their lineage, kin or clan."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._strands: dict[Affinity, list[Job]] = {}
        self._homes: dict[Hashable, object] = {}
        self._singles: deque[Job] = deque()
        self._closed = False
        self._awaited = 0
        self.waiting = 0

    def add(self, affinity: Affinity, job: Job) -> None:
        with self._changed:
            self._strands.setdefault(affinity, []).append(job)
            self.waiting += 1
            self._changed.notify_all()

    def give_back(self, jobs: Sequence[Job]) -> None:
        """They go before all others, one at a time, to whichever worker is free."""
        with self._changed:
            self._singles += jobs
            self._changed.notify_all()

    @contextmanager
    def awaited(self) -> Iterator[None]:
        """Only while the run is held up is it worth a worker's building again what another has built."""
        with self._changed:
            self._awaited += 1
            self._changed.notify_all()
        try:
            yield
        finally:
            with self._changed:
                self._awaited -= 1

    def take(self, worker: object, workers: int) -> list[Job]:
        """Waits for some. None are left once the queue is closed."""
        with self._changed:
            while not self._closed:
                if self._singles:
                    return [self._singles.popleft()]
                if chosen := self._choose(worker, min(_MOST_AT_ONCE, self.waiting / workers)):
                    return self._hand_over(chosen, worker)
                self._changed.wait()
            return []

    def _choose(self, worker: object, enough: float) -> list[Affinity]:
        """A worker that has nothing of its own takes over a clan, or else helps with another's kin."""
        if chosen := self._own(worker, enough):
            return chosen
        for affinity in self._strands:
            if affinity.model not in self._homes and affinity.op_dtypes not in self._homes:
                self._homes[affinity.dtype] = worker
                return self._own(worker, enough)
        return [next(reversed(self._strands))] if self._awaited and self._strands else []

    def _own(self, worker: object, enough: float) -> list[Affinity]:
        chosen, count, homes = [], 0, self._homes
        for affinity, strand in self._strands.items():
            if homes.get(affinity.model, homes.get(affinity.op_dtypes, homes.get(affinity.dtype, worker))) is worker:
                chosen.append(affinity)
                count += len(strand)
                if count >= enough:
                    break
        return chosen

    def _hand_over(self, chosen: list[Affinity], worker: object) -> list[Job]:
        jobs = []
        for affinity in chosen:
            if affinity.op_dtypes:
                self._homes[affinity.model] = worker
                self._homes.setdefault(affinity.op_dtypes, worker)
            if affinity.dtype is not None:
                self._homes.setdefault(affinity.dtype, worker)
            jobs += self._strands.pop(affinity)
        self.waiting -= len(jobs)
        return jobs

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
