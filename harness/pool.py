"""A backend under test: its name, its options, and the workers that run it."""

import os
import re
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from opconform.backends import registry
from opconform.backends.adapter import Unavailable
from opconform.harness.errors import UserError
from opconform.harness.isolation import Identity, Reply, Worker
from opconform.harness.process import Limits

_MOST_WORKERS = 8  # by default; the main process cannot feed more


def parse_backend(label: str) -> tuple[str, dict[str, str]]:
    """`name` or `name:key=value,key=value`."""
    end = label.find(".py:") + 3 if ".py:" in label else label.find(":")
    name, listed = (
        (label, "") if end < 0 or (label.endswith(".py") and "=" not in label) else (label[:end], label[end + 1 :])
    )
    options: dict[str, str] = {}
    for option in filter(None, re.split(r"[,:](?=\w+=)", listed)):
        key, equals, value = option.partition("=")
        if not equals or key in options:
            raise UserError(f"--backend {label}: write each option once, as key=value")
        options[key] = value
    return name, options


class _Lane:
    """A worker, and the thread that talks to it."""

    def __init__(self, worker: Worker) -> None:
        self.worker = worker
        self.thread = ThreadPoolExecutor(1)
        self.backlog: set[Future[list[Reply]]] = set()


class Backend:
    def __init__(self, label: str, limits: Limits, jobs: int | None = None) -> None:
        """Starts the first worker. `identity` waits for it."""
        self.label = label
        self.name, self.options = parse_backend(label)
        self._limits, self._jobs = limits, jobs
        self._lanes = [_Lane(Worker(self.name, self.options, limits))]
        self._started = self._lanes[0].thread.submit(self._lanes[0].worker.start)
        self._homes: dict[str, _Lane] = {}
        self._latest: tuple[bytes, _Lane] = (b"", self._lanes[0])

    @property
    def identity(self) -> Identity:
        """Raises Unavailable, or UserError for a name or an option that does not exist."""
        return self._started.result()

    @property
    def compilations(self) -> int:
        return sum(lane.worker.compilations for lane in self._lanes)

    @property
    def unrepeated_deaths(self) -> list[str]:
        return [death for lane in self._lanes for death in lane.worker.unrepeated_deaths]

    def submit(self, kin: str, model: bytes, feeds: list[Any]) -> Future[list[Reply]]:
        """Models of one kin go to one worker, which may already hold their kernels."""
        lane = self._latest[1] if model == self._latest[0] else self._homes.get(kin) or self._least_busy()
        self._homes[kin], self._latest = lane, (model, lane)
        future = lane.thread.submit(lane.worker.run, model, feeds)
        lane.backlog.add(future)
        future.add_done_callback(lane.backlog.discard)
        return future

    def _least_busy(self) -> _Lane:
        lane = min(self._lanes, key=lambda lane: len(lane.backlog))
        wanted = self._jobs or (min(cores(), _MOST_WORKERS) if self.identity.parallel else 1)
        if len(lane.backlog) >= 8 * len(self._lanes) and len(self._lanes) < wanted:  # worth importing a runtime for
            lane = _Lane(Worker(self.name, self.options, self._limits))
            self._lanes.append(lane)
        return lane

    def close(self) -> None:
        for lane in self._lanes:
            lane.thread.shutdown(wait=False, cancel_futures=True)
            lane.worker.process.interrupt()
        for lane in self._lanes:
            lane.thread.shutdown()
            lane.worker.process.close()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def start_backends(asked: Sequence[str], limits: Limits, jobs: int | None) -> tuple[list[Backend], list[str]]:
    """Those asked for, or else the built-in defaults that are available, with a notice for each one left out."""
    labels, notices = list(dict.fromkeys(asked)), []
    for name in () if asked else registry.builtin_names():
        adapter = registry.builtin_adapter(name)
        if adapter is not None and not adapter.by_name_only:
            labels.append(name)
        elif adapter is not None and adapter.hardware_present():
            notices.append(f"{name} is left out because {adapter.by_name_only}; run it with --backend {name}")
    started: list[Backend] = []
    try:
        for label in labels:
            started.append(Backend(label, limits, jobs))
        for backend in list(started):
            try:
                _ = backend.identity
            except Unavailable as why:
                if asked:
                    raise UserError(f"the backend {backend.label} is unavailable: {why}") from None
                notices.append(f"{backend.label} is left out: {' '.join(str(why).split())}")
                started.remove(backend)
                backend.close()
    except BaseException:
        for backend in started:
            backend.close()
        raise
    return started, notices


def survey() -> dict[str, str]:
    """The state of every built-in and registered backend, in words."""
    states = {}
    for backend in [Backend(name, Limits()) for name in registry.known_names()]:
        adapter = registry.builtin_adapter(backend.name)
        only = (
            f"; runs only when asked for by name, as {adapter.by_name_only}" if adapter and adapter.by_name_only else ""
        )
        try:
            states[backend.name] = f"{backend.identity.version} on {backend.identity.device}{only}"
        except (Unavailable, UserError) as why:
            states[backend.name] = f"unavailable: {' '.join(str(why).split())}"
        finally:
            backend.close()
    return states
