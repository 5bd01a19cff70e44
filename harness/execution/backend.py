"""A backend under test: its name, its options, and the workers that run it."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import nullcontext
from functools import cached_property
from typing import Any

from opconform.backends import labels, registry
from opconform.backends.adapter import Unavailable
from opconform.common.errors import UserError
from opconform.common.machine import cores
from opconform.harness.execution.hang_budget import HangBudget
from opconform.harness.execution.identity import Identity, Subject, subject_of
from opconform.harness.execution.process import Limits
from opconform.harness.execution.protocol import Work
from opconform.harness.execution.queue import Affinity, Job, JobQueue
from opconform.harness.execution.replies import Reply
from opconform.harness.execution.supervisor import Worker
from opconform.harness.verdicts.verdict import StrayDeath

_MOST_WORKERS = 8  # by default; the main process cannot feed more


def parse_backend(label: str) -> tuple[str, dict[str, str]]:
    try:
        return labels.parse_backend(label)
    except labels.BadLabel as error:
        raise UserError(str(error)) from None


class Backend:
    def __init__(
        self, label: str, limits: Limits, jobs: int | None = None, *, patterns_only: bool = False, plain: bool = False
    ) -> None:
        """Starts the first worker. `identity` waits for it. If `plain`, a built-in adapter takes no shortcut."""
        self.label, self.patterns_only = label, patterns_only
        self.name, self.options = parse_backend(label)
        if plain and (adapter := registry.builtin_adapter(self.name)):
            self.options |= adapter.plain_options
        self._limits, self._jobs = limits, jobs
        self._queue, self._patience = JobQueue(), HangBudget(limits)
        self._workers: dict[Worker, threading.Thread] = {}
        self._started: Future[Identity] = Future()
        self._add_worker()

    @property
    def identity(self) -> Identity:
        """Raises Unavailable, or UserError for a name or an option that does not exist."""
        return self._started.result()

    @property
    def compilations(self) -> int:
        return sum(worker.compilations for worker in self._workers)

    @property
    def untried(self) -> int:
        """Cases that are `not_run` because the backend did nothing but hang or die."""
        return self._patience.untried

    @property
    def subject(self) -> Subject:
        return self.info

    @property
    def info(self) -> Subject:
        subject = subject_of(self.label, self.name, self.options, self.identity, patterns_only=self.patterns_only)
        return subject._replace(newly_loaded=self._newly_loaded)

    def _newly_loaded(self) -> list[str]:
        """Takes the files of code that the workers have reported."""
        return [each.process.loaded.pop() for each in list(self._workers) for _ in range(len(each.process.loaded))]

    def with_option(self, key: str, value: str) -> "Backend":
        """Starts another, with one worker."""
        options = ",".join(f"{name}={each}" for name, each in (self.options | {key: value}).items())
        return Backend(f"{self.name}:{options}", self._limits, 1)

    def submit(
        self, affinity: Affinity, model: bytes, feeds: list[Any], cases: tuple[str, ...] = ()
    ) -> Future[list[Reply]]:
        job = Job(model, feeds, Future(), cases)
        # A quick backend takes its models in order, since neighbours may be the same one.
        self._queue.add(affinity if self.identity.parallel else Affinity(job.replies, None), job)
        if len(self._workers) < self._most_workers and self._queue.waiting >= 8 * len(self._workers):
            self._add_worker()  # it is worth importing a runtime for
        return job.replies

    def wait_for(self, replies: Future[list[Reply]]) -> list[Reply]:
        with nullcontext() if replies.done() else self._queue.awaited():
            return replies.result()

    def finish(self) -> list[StrayDeath]:
        """After the last case that was planned: the deaths of workers that have not outlived it."""
        deaths = []
        for worker in self._workers:
            with worker.lock:
                deaths += worker.finish()
        return deaths

    @cached_property
    def _most_workers(self) -> int:
        return self._jobs or (min(cores(), _MOST_WORKERS) if self.identity.parallel else 1)

    def _add_worker(self) -> None:
        worker = Worker(self.name, self.options, self._limits, self._patience)
        self._workers[worker] = threading.Thread(target=self._serve, args=(worker,), daemon=True)
        self._workers[worker].start()

    def _serve(self, worker: Worker) -> None:
        """A worker's own thread. What goes wrong here is raised in whoever waits for it."""
        if not self._started.done():
            try:
                self._started.set_result(worker.start())
            except BaseException as error:
                return self._started.set_exception(error)
        while jobs := self._queue.take(worker, self._most_workers):
            try:
                with worker.lock:
                    self._answer(worker, jobs)
            except BaseException as error:
                for job in (job for job in jobs if not job.replies.done()):
                    job.replies.set_exception(error)
        return None

    def _answer(self, worker: Worker, jobs: list[Job]) -> None:
        answers = worker.run([Work(job.model, job.feeds, job.cases) for job in jobs])
        for done, (job, replies) in enumerate(zip(jobs, answers, strict=True), start=1):
            job.replies.set_result(replies)
            if len(self._workers) > 1 and worker.may_stop and any(reply.outcome == "timeout" for reply in replies):
                self._queue.give_back(jobs[done:])  # hangs come in runs, and the other workers would soon be idle
                return

    def close(self) -> None:
        self._queue.close()
        for worker in self._workers:
            worker.process.interrupt()
        for worker, thread in self._workers.items():
            thread.join()
            worker.process.close()


def start_backends(
    asked: Sequence[str],
    limits: Limits,
    jobs: int | None,
    *,
    plain: bool = False,
    patterns: bool = False,
    meanwhile: Callable[[], None] = lambda: None,
) -> tuple[list[Backend], list[str]]:
    """Those asked for, or else the built-in defaults that are available, with a notice for each one left out."""
    wanted, notices = dict.fromkeys(asked, False), []
    for name in () if asked else registry.builtin_names():
        adapter = registry.builtin_adapter(name)
        if adapter is not None and not adapter.by_name_only:
            wanted[name] = False
            if patterns and adapter.also_for_patterns:
                wanted[f"{name}:{adapter.also_for_patterns}"] = True
        elif adapter is not None and adapter.hardware_present():
            notices.append(f"{name} is left out because {adapter.by_name_only}; run it with --backend {name}")
    started: list[Backend] = []
    try:
        for label, patterns_only in wanted.items():
            started.append(Backend(label, limits, jobs, patterns_only=patterns_only, plain=plain))
        meanwhile()
        for backend in list(started):
            try:
                _ = backend.identity
            except Unavailable as why:
                if asked:
                    raise UserError(f"the backend {backend.label} is unavailable: {why}") from None
                if not backend.patterns_only:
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
