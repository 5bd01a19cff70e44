"""A backend under test: its name, its options, and the workers that run it."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from contextlib import nullcontext
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from opconform.backends import registry
from opconform.backends.adapter import Unavailable
from opconform.backends.labels import EXEC, BadLabel, parse_backend
from opconform.backends.worker.messages import Identity
from opconform.backends.worker.wire import Packed
from opconform.common import machine
from opconform.common.errors import UserError
from opconform.harness.execution.backend_info import BackendInfo
from opconform.harness.execution.hang_budget import HangBudget
from opconform.harness.execution.limits import WorkerLimits
from opconform.harness.execution.queue import Job, JobQueue
from opconform.harness.execution.replies import ModelCalls, Reply
from opconform.harness.execution.supervisor import Supervisor
from opconform.harness.verdicts.verdict import StrayDeath

_T = TypeVar("_T")
_POLL_SECONDS = 0.25
MOST_WORKERS = 8  # by default
_BACKLOG_PER_WORKER = 8  # waiting models, from which it is worth importing the runtime for one more worker


class Backend:
    """A runtime under test. Its workers answer models in the background, and more start as the backlog grows."""

    def __init__(
        self,
        label: str,
        limits: WorkerLimits,
        jobs: int | None = None,
        *,
        patterns_only: bool = False,
        plain: bool = False,
    ) -> None:
        """Starts the first of at most `jobs` workers. If `plain`, a built-in adapter takes no shortcut of its own."""
        self.label, self.patterns_only = label, patterns_only
        try:
            self.name, self.options = parse_backend(label)
        except BadLabel as error:
            raise UserError(str(error)) from None
        if plain and (adapter := registry.builtin_adapter(self.name)):
            self.options |= adapter.plain_options
        self._limits, self._jobs = limits, jobs
        self._queue, self._budget = JobQueue(), HangBudget(limits.hang_budget_seconds)
        self._threads: dict[Supervisor, threading.Thread] = {}
        self._busy: dict[Supervisor, threading.Lock] = {}  # held by the thread that is using the supervisor
        self._started: Future[Identity] = Future()
        self._add_supervisor()

    @property
    def identity(self) -> Identity:
        """What the first worker says of the backend. Raises Unavailable, or UserError for an unknown name or option."""
        return _result_of(self._started)

    @property
    def compilations(self) -> int:
        return sum(supervisor.compilations for supervisor in self._threads)

    def suits_lanes(self, jobs: int | None) -> bool:
        """Whether several processes may each run a share of its cases, with workers of their own, given `--workers`.

        Each would start one more worker to blame an optimiser, so a backend that has not asked for many, and may be
        holding a device, gets lanes only without that switch.
        """
        identity = self.identity
        return identity.parallel or identity.side_by_side or (bool(jobs) and identity.optimize != "on")

    @property
    def info(self) -> BackendInfo:
        """The backend's description. Expectations know it by name, and by the options that bring other kernels."""
        identity = self.identity
        builtin = f"{self.name}:{identity.variant}" if identity.variant else self.name
        file_names = [Path(self.name).name, Path(self.name).stem] if self.name.endswith(".py") else []
        return BackendInfo(
            name=self.label,
            version=identity.version,
            device=identity.device,
            optimize=identity.optimize,
            lowering=identity.lowering,
            patterns_only=self.patterns_only,
            builtin=builtin,
            known_as=(builtin, *file_names),
            versions=identity.versions if registry.PYTHON in self.options else None,
            driver=identity.driver,
            route=identity.route,
            libraries=identity.libraries,
            processor=machine.processor() if identity.processor is None else identity.processor,
            features=tuple(machine.features()) if identity.processor is None else identity.features,
            code=identity.code,
            build=identity.build,
            newly_loaded=self._take_loaded_files,
        )

    def _take_loaded_files(self) -> list[str]:
        """The files of code that the workers have reported since the last call. Their threads may be adding more."""
        files = []
        for supervisor in list(self._threads):
            while supervisor.process.loaded:
                files.append(supervisor.process.loaded.pop())
        return files

    def with_option(self, key: str, value: str) -> "Backend":
        """Starts another instance of this backend, with one option changed and with one worker."""
        options = ",".join(f"{name}={each}" for name, each in (self.options | {key: value}).items())
        return Backend(f"{self.name}:{options}", self._limits, 1)

    def submit(
        self, lineage: str, model: bytes, feeds: list[Packed], cases: tuple[str, ...] = ()
    ) -> Future[list[Reply]]:
        """Queues a model. There will be a reply for each of `feeds`, and `cases` has their ids.

        Models that are likely to compile to the same code have the same `lineage`.
        """
        job = Job(ModelCalls(model, feeds, cases), Future())
        # A quick backend takes its models in their order, since neighbours may be the same one.
        self._queue.add(job, lineage if self.identity.parallel else None)
        workers = len(self._threads)
        if workers < self._most_workers and self._queue.waiting >= _BACKLOG_PER_WORKER * workers:
            self._add_supervisor()
        return job.replies

    def wait_for(self, replies: Future[list[Reply]]) -> list[Reply]:
        """Waits for what `submit` has returned. Meanwhile idle workers may take over other workers' models."""
        with nullcontext() if replies.done() else self._queue.awaited():
            return _result_of(replies)

    def finish(self) -> list[StrayDeath]:
        """Checks that every worker outlives the last case, and returns the deaths of those that do not."""
        deaths = []
        for supervisor, lock in self._busy.items():
            with lock:
                deaths += supervisor.finish()
        return deaths

    def close(self) -> None:
        self._queue.close()
        for supervisor in self._threads:
            supervisor.process.interrupt()
        for supervisor, thread in self._threads.items():
            thread.join()
            supervisor.process.close()

    @cached_property
    def _most_workers(self) -> int:
        return self._jobs or (min(machine.cores(), MOST_WORKERS) if self.identity.parallel else 1)

    def _add_supervisor(self) -> None:
        first = self.identity if self._threads else None
        supervisor = Supervisor(self.name, self.options, self._limits, self._budget, first)
        self._busy[supervisor] = threading.Lock()
        self._threads[supervisor] = threading.Thread(target=self._serve, args=(supervisor,), daemon=True)
        for each in self._threads:
            each.process.one_of = len(self._threads)
        self._threads[supervisor].start()

    def _serve(self, supervisor: Supervisor) -> None:
        """A supervisor thread's main function. Its exceptions are raised in whoever waits for the result."""
        if not self._started.done():
            try:
                self._started.set_result(supervisor.start())
            except BaseException as error:
                self._started.set_exception(error)
                return
        while jobs := self._queue.take(supervisor, self._most_workers):
            try:
                with self._busy[supervisor]:
                    self._answer(supervisor, jobs)
            except BaseException as error:
                for job in jobs:
                    if not job.replies.done():
                        job.replies.set_exception(error)

    def _answer(self, supervisor: Supervisor, jobs: list[Job]) -> None:
        answers = supervisor.run([job.calls for job in jobs])
        for done, (job, replies) in enumerate(zip(jobs, answers, strict=True), start=1):
            job.replies.set_result(replies)
            if len(self._threads) > 1 and supervisor.may_stop and any(each.outcome == "timeout" for each in replies):
                self._queue.give_back(jobs[done:])  # hangs come in runs, and the other workers would soon be idle
                return


def _result_of(future: Future[_T]) -> _T:
    """Waits for a future by polling, since on Windows Ctrl-C does not end a wait for a lock."""
    while not future.done():
        wait([future], _POLL_SECONDS)
    return future.result()


def start_backends(
    asked: Sequence[str],
    limits: WorkerLimits,
    jobs: int | None,
    *,
    plain: bool = False,
    patterns: bool = False,
    meanwhile: Callable[[], None] = lambda: None,
) -> tuple[list[Backend], list[str]]:
    """Starts the backends that are asked for, or else those of the built-in defaults that are available.

    Returns them with a notice for each default that is left out. `patterns` says that the run has patterns, which some
    defaults take a second time. `meanwhile` is called while the runtimes are being imported.
    """
    wanted, notices = (dict.fromkeys(asked, False), []) if asked else _default_backends(patterns=patterns)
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


def _default_backends(*, patterns: bool) -> tuple[dict[str, bool], list[str]]:
    """Each default's label with whether it runs only the patterns, and a notice for hardware that is left idle."""
    wanted, notices = {}, []
    for name in registry.builtin_names():
        adapter = registry.builtin_adapter(name)
        assert adapter is not None
        if not adapter.by_name_only:
            wanted[name] = False
            if patterns and adapter.also_for_patterns:
                wanted[f"{name}:{adapter.also_for_patterns}"] = True
        elif adapter.hardware_present():
            notices.append(f"{name} is left out because {adapter.by_name_only}; run it with --backend {name}")
    return wanted, notices


def survey() -> dict[str, str]:
    """The state of every built-in and registered backend, in words."""
    states = {}
    for backend in [Backend(name, WorkerLimits()) for name in registry.known_names()]:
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
    return states | {EXEC: "any program that speaks the runner protocol; name it with --backend exec:command=COMMAND"}
