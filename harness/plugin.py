"""The pytest plugin. A generated conftest.py loads it, since an entry point would add its flags to every project."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from opconform.common.errors import UserError
from opconform.common.machine import collect_garbage_seldom
from opconform.harness.pytest_plugin.attempts import is_to_run
from opconform.harness.pytest_plugin.items import pair_of
from opconform.harness.pytest_plugin.options import add_options, read_options
from opconform.harness.pytest_plugin.progress import ProgressLine
from opconform.harness.pytest_plugin.run import PytestRun, is_worker
from opconform.harness.suite import NOTHING_SELECTED, Suite

if TYPE_CHECKING:
    from opconform.harness.pytest_plugin.xdist import Controller

NAME = "opconform"


def install(parser: pytest.Parser, manager: pytest.PytestPluginManager, folder: Path) -> None:
    """Adds the suite's flags and hooks to pytest. The conftest.py of every rendered folder calls this."""
    if (plugin := manager.get_plugin(NAME)) is None:
        add_options(parser)
        manager.register(Plugin(folder.resolve()), NAME)
    elif plugin.folder != folder.resolve():
        raise pytest.UsageError(f"{plugin.folder} and {folder} both hold generated tests; run one folder at a time")


@contextmanager
def _as_usage_error() -> Iterator[None]:
    try:
        yield
    except UserError as error:
        raise pytest.UsageError(str(error)) from None


class Plugin:
    """The hooks that start a run, and end it with its table. pytest_plugin/ has all that lies between."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._run: PytestRun | None = None
        self._controller: Controller | None = None  # under pytest-xdist, whose workers each have a run

    def _start(self, config: pytest.Config) -> PytestRun:
        if self._run is None:
            with _as_usage_error():
                self._run = PytestRun(self.folder, config)
        return self._run

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionstart(self, session: pytest.Session) -> None:
        config, modules = session.config, 0
        if is_worker(config):  # whose errors reach the controller only from a started session
            return
        if config.pluginmanager.has_plugin("dsession"):
            self._start_controller(config)
        else:
            modules = self._start(config).collection.modules
        if config.getoption("opconform_progress") and config.getoption("verbose", 1) <= 0:
            config.pluginmanager.register(ProgressLine(config, modules))

    def _start_controller(self, config: pytest.Config) -> None:
        from opconform.harness.pytest_plugin.xdist import Controller

        with _as_usage_error():
            selection, settings = read_options(config)
            self._controller = Controller(settings)
            Suite(self.folder, selection).close()  # what it renders is in the cache for the workers
        config.pluginmanager.register(self._controller)
        config.add_cleanup(self._controller.close)

    @pytest.hookimpl(wrapper=True)
    def pytest_collection(self, session: pytest.Session) -> Any:
        if self._controller is None:
            self._start(session.config)
        gc.disable()  # it makes millions of objects, all of which stay
        try:
            return (yield)
        finally:
            gc.freeze()  # and each full collection would walk them all
            collect_garbage_seldom()
            gc.enable()

    def pytest_ignore_collect(self, collection_path: Path, config: pytest.Config) -> bool | None:
        """For a folder that pytest finds only while it collects, this is the first hook."""
        return self._start(config).collection.is_unwanted(collection_path.resolve()) or None

    def pytest_report_collectionfinish(self, config: pytest.Config) -> list[str]:
        return [f"note: {notice}" for notice in self._start(config).session.notices]

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> None:
        option = session.config.option
        if self._controller is not None or (session.testsfailed and not option.continue_on_collection_errors):
            return
        if not session.items and not session.testsfailed:
            raise pytest.UsageError(NOTHING_SELECTED)
        if any(map(pair_of, session.items)) and not (option.collectonly or option.setuponly):
            with _as_usage_error():
                self._start(session.config).begin([item for item in session.items if is_to_run(item)])

    def _finished(self, config: pytest.Config) -> "PytestRun | Controller | None":
        run = self._controller or self._run
        return run if run and run.began and not is_worker(config) else None

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        """A mark or a plugin may excuse a failed test. None excuses a run in which nothing ran, or a worker died."""
        if self._run is not None:
            self._run.finish()
        run = self._finished(session.config)
        if run and session.exitstatus == pytest.ExitCode.OK and not run.scoreboard.is_conclusive:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED
        gc.collect()
        gc.freeze()  # pytest collects five more times as it ends, and each would walk every report

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(self, terminalreporter: Any, exitstatus: int, config: pytest.Config) -> Any:
        result = yield  # the table comes after pytest's own list of failures
        if run := self._finished(config):
            terminalreporter.section(NAME)
            if exitstatus == pytest.ExitCode.OK and run.scoreboard.is_conclusive and not run.scoreboard.is_green:
                terminalreporter.line("note: a mark or a rerun excused the unexpected verdicts; the results keep them")
            if missing := max(0, run.planned - run.scoreboard.total):
                terminalreporter.line(f"note: this run is partial: {missing} of {run.planned} cases have no verdict")
            for line in run.summary():
                terminalreporter.line(line)
        return result
