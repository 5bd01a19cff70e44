"""The pytest plugin. A generated conftest.py loads it, so that its flags appear in no other project."""

import gc
from dataclasses import replace
from pathlib import Path
from typing import Any

import pytest

from opconform.harness.case import Case
from opconform.harness.errors import UserError
from opconform.harness.flags import HELP
from opconform.harness.items import BackendUnderTest, CaseItem
from opconform.harness.pool import Backend
from opconform.harness.process import Limits
from opconform.harness.selection import Selection
from opconform.harness.session import Session
from opconform.harness.settings import Settings
from opconform.harness.suite import NOTHING_SELECTED, cases_of

NAME = "opconform"


def install(parser: pytest.Parser, manager: pytest.PytestPluginManager, folder: Path) -> None:
    if manager.has_plugin(NAME):
        return
    group = parser.getgroup(NAME)
    repeated: dict[str, Any] = {"action": "append", "default": []}
    flags: dict[str, dict[str, Any]] = {
        "backend": repeated,
        "op": repeated,
        "dtype": repeated,
        "opset": {"type": int},
        "tier": {"default": "standard"},
        "case": repeated,
        "specs": {"type": Path, **repeated},
        "claim": {"type": Path},
        "shard": {},
        "resume": {"action": "store_true"},
        "profile": {"default": "default"},
        "results": {"type": Path},
        "expectations": {"type": Path, **repeated},
        "worker-timeout": {"type": float, "default": Limits.seconds},
        "worker-memory": {"type": int, "default": Limits.memory_mib},
        "workers": {"type": int},
    }
    for flag, settings in flags.items():
        named: dict[str, Any] = {} if flag == "resume" else {"metavar": flag.upper()}
        group.addoption(f"--{flag}", dest=f"opconform_{flag}", help=HELP[flag], **named, **settings)
    manager.register(Plugin(folder.resolve()), NAME)


class Plugin:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._session: Session | None = None
        self._under_test: list[BackendUnderTest] = []
        self._offered = 0
        self._began = False

    def _start(self, config: pytest.Config) -> Session:
        if self._session is not None:
            return self._session
        if getattr(config.option, "numprocesses", None):
            raise pytest.UsageError("the suite runs its own workers on every core, and does not take -n")

        def flag(name: str) -> Any:
            return config.getoption(f"opconform_{name}")

        try:
            chosen: list[Any] = [flag(name) for name in ("op", "dtype", "opset", "tier", "case", "specs", "claim")]
            selection = replace(Selection(*chosen), beyond_claim=True, shard=flag("shard"))
            settings = Settings(
                flag("backend"),
                flag("profile"),
                flag("results"),
                flag("expectations"),
                Limits(flag("worker-timeout"), flag("worker-memory")),
                flag("workers"),
                flag("resume"),
            )
            session = self._session = Session(self._folder, selection, settings)
        except UserError as error:
            raise pytest.UsageError(str(error)) from None
        config.add_cleanup(session.close)
        self._under_test = [BackendUnderTest(session, backend) for backend in session.backends]
        config.args += [str(folder) for folder in session.suite.folders if folder != self._folder]
        return session

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionstart(self, session: pytest.Session) -> None:
        self._start(session.config)

    @pytest.hookimpl(wrapper=True)
    def pytest_collection(self) -> Any:
        gc.disable()  # it makes millions of objects, all of which stay
        try:
            return (yield)
        finally:
            gc.freeze()  # and each full collection would walk them all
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
        plan: dict[Case, list[Backend]] = {}
        for item in session.items:
            if isinstance(item, CaseItem):
                plan.setdefault(item.case, []).append(item.under_test.backend)
        if not session.items and not session.testsfailed:
            raise pytest.UsageError(NOTHING_SELECTED)
        if not plan or session.testsfailed or session.config.option.collectonly:
            return None
        whole_folder = any(Path(arg).resolve() == self._folder for arg in session.config.args)
        filtered = not whole_folder or sum(map(len, plan.values())) != self._offered
        try:
            self._start(session.config).begin(plan, filtered=filtered)
        except UserError as error:
            raise pytest.UsageError(str(error)) from None
        self._began = True
        if not all(isinstance(item, CaseItem) for item in session.items):
            return None
        for item in session.items:  # without the wrappers around each test, which cost more than most cases
            assert isinstance(item, CaseItem)
            item.run_and_report()
            if session.shouldfail or session.shouldstop:
                raise (
                    session.Failed(session.shouldfail)
                    if session.shouldfail
                    else session.Interrupted(session.shouldstop)
                )
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> bool | None:
        if not isinstance(item, CaseItem):
            return None
        item.run_and_report()
        return True

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if (
            self._began
            and self._session
            and session.exitstatus == pytest.ExitCode.OK
            and not self._session.ledger.is_green
        ):
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(self, terminalreporter: Any) -> Any:
        result = yield  # the table comes after pytest's own list of failures
        if self._began and self._session:
            terminalreporter.section(NAME)
            for line in self._session.summary():
                terminalreporter.line(line)
        return result
