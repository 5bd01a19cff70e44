"""The pytest plugin. A generated conftest.py loads it, so that its flags appear in no other project."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from opconform.harness.case import Case
from opconform.harness.errors import UserError
from opconform.harness.garbage import collect_seldom
from opconform.harness.items import BackendUnderTest, CaseItem
from opconform.harness.pool import Backend
from opconform.harness.pytest_options import add_options, read_options
from opconform.harness.session import Session
from opconform.harness.suite import NOTHING_SELECTED, Suite, cases_of

if TYPE_CHECKING:
    from opconform.harness.distributed import Controller, Sender

NAME = "opconform"


def install(parser: pytest.Parser, manager: pytest.PytestPluginManager, folder: Path) -> None:
    if not manager.has_plugin(NAME):
        add_options(parser)
        manager.register(Plugin(folder.resolve()), NAME)


@contextmanager
def _as_usage_error() -> Iterator[None]:
    try:
        yield
    except UserError as error:
        raise pytest.UsageError(str(error)) from None


class Plugin:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._session: Session | None = None
        self._under_test: list[BackendUnderTest] = []
        self._offered = 0
        self._began = False
        # Under pytest-xdist:
        self._controller: Controller | None = None
        self._sender: Sender | None = None
        self._unscheduled: dict[Path, dict[Case, list[Backend]]] = {}

    def _start(self, config: pytest.Config) -> Session:
        if self._session is not None:
            return self._session
        with _as_usage_error():
            selection, settings = read_options(config)
            own = replace(settings, results=None, jobs=settings.jobs or 1) if _is_worker(config) else settings
            session = self._session = Session(self._folder, selection, own)
        config.add_cleanup(session.close)
        if _is_worker(config):
            from opconform.harness.distributed import Sender

            self._sender = Sender(session, records=settings.results is not None)
        self._under_test = [BackendUnderTest(session, backend) for backend in session.backends]
        config.args += [str(folder) for folder in session.suite.folders if folder != self._folder]
        return session

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionstart(self, session: pytest.Session) -> None:
        if not session.config.pluginmanager.has_plugin("dsession"):
            if not _is_worker(session.config):  # whose errors reach the controller only from a started session
                self._start(session.config)
            return
        from opconform.harness.distributed import Controller

        with _as_usage_error():
            selection, settings = read_options(session.config)
            self._controller = Controller(settings)
            Suite(self._folder, selection).close()  # what it renders is in the cache for the workers
        session.config.pluginmanager.register(self._controller)
        session.config.add_cleanup(self._controller.close)

    @pytest.hookimpl(wrapper=True)
    def pytest_collection(self, session: pytest.Session) -> Any:
        if self._controller is None:
            self._start(session.config)
        gc.disable()  # it makes millions of objects, all of which stay
        try:
            return (yield)
        finally:
            gc.freeze()  # and each full collection would walk them all
            collect_seldom()
            gc.enable()

    def pytest_ignore_collect(self, collection_path: Path, config: pytest.Config) -> bool | None:
        """Only the modules of the chosen operators are imported."""
        suite, path = self._start(config).suite, collection_path.resolve()
        ours = any(path.is_relative_to(folder) for folder in (self._folder, *suite.folders))
        return True if ours and path.match("test_*.py") and not suite.wants(path) else None

    @pytest.hookimpl(tryfirst=True)
    def pytest_pycollect_makeitem(self, collector: pytest.Collector, name: str, obj: Any) -> list[Any] | None:
        """An item for each selected case of a test's parametrization, on each backend."""
        if not name.startswith("test_") or (cases := cases_of(obj)) is None:
            return None
        session = self._start(collector.config)
        chosen = session.selection.apply(cases) if session.suite.wants(collector.path.resolve()) else []
        if session.selection.shard:
            obj.pytestmark = []  # or each shard would hold the cases of all
        # A case's backends are neighbours, so that they share its expected values.
        items = [
            CaseItem.from_parent(
                collector, name=f"{name}[{case}-{each.backend.label}]", test=obj, case=case, under_test=each
            )
            for case in chosen
            for each in self._under_test
            if each.backend in session.backends_for(case)
        ]
        self._offered += len(items)
        return items

    def pytest_report_collectionfinish(self, config: pytest.Config) -> list[str]:
        return [f"note: {notice}" for notice in self._start(config).notices]

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool | None:
        if self._controller is not None:
            return None
        if not session.items and not session.testsfailed:
            raise pytest.UsageError(NOTHING_SELECTED)
        items = [item for item in session.items if isinstance(item, CaseItem)]
        if not items or session.testsfailed or session.config.option.collectonly:
            return None
        self._begin(session.config, items)
        if self._sender is not None or len(items) < len(session.items):
            return None
        for item in items:  # without the wrappers around each test, which cost more than most cases
            item.run_and_report()
            if session.shouldfail:
                raise session.Failed(session.shouldfail)
            if session.shouldstop:
                raise session.Interrupted(session.shouldstop)
        return True

    def _begin(self, config: pytest.Config, items: list[CaseItem]) -> None:
        run = self._start(config)
        whole_folder = any(Path(arg).resolve() == self._folder for arg in config.args)
        with _as_usage_error():
            run.ledger.begin(len(items), filtered=not whole_folder or len(items) != self._offered)
        self._began = True
        plan: dict[Case, list[Backend]] = {}
        for item in items:  # a worker of xdist's learns only as it goes which modules are its own
            part = self._unscheduled.setdefault(item.path, {}) if self._sender else plan
            part.setdefault(item.case, []).append(item.under_test.backend)
        run.schedule(plan)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> bool | None:
        if not isinstance(item, CaseItem):
            return None
        if plan := self._unscheduled.pop(item.path, None):
            self._start(item.config).schedule(plan)
        sender = self._sender
        item.run_and_report(None if sender is None else lambda verdict: {NAME: sender.parcel(verdict)})
        return True

    @property
    def _finished(self) -> "Session | Controller | None":
        if self._controller is not None:
            return self._controller if self._controller.began else None
        return self._session if self._began and self._sender is None else None

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._sender is not None and self._began:
            session.config.workeroutput[NAME] = self._sender.closing_words()  # type: ignore[attr-defined]
        if self._finished and session.exitstatus == pytest.ExitCode.OK and not self._finished.is_green:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(self, terminalreporter: Any) -> Any:
        result = yield  # the table comes after pytest's own list of failures
        if self._finished:
            terminalreporter.section(NAME)
            for line in self._finished.summary():
                terminalreporter.line(line)
        return result


def _is_worker(config: pytest.Config) -> bool:
    return hasattr(config, "workerinput")
