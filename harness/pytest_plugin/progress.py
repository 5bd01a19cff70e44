"""The flag `--progress`: one line in place of pytest's dots, and only the first failures at the end."""

import os
from collections.abc import Generator
from contextlib import ExitStack
from typing import Any

import pytest

from opconform.common.progress import Progress, showing

_FAILURES_SHOWN = 2


class ProgressLine:
    """A pytest plugin, for the process that has the terminal. Register it while pytest is not capturing output."""

    def __init__(self, config: pytest.Config, modules: int) -> None:
        """`modules` is the number that will be collected."""
        self._stderr = os.fdopen(os.dup(2), "w")  # pytest captures the descriptor itself during each test
        config.add_cleanup(self._stderr.close)
        config.option.verbose = min(config.option.verbose, -1)  # as -q, or pytest names each module
        self._progress = Progress("collecting", modules, "modules")
        self._shown = ExitStack()
        config.add_cleanup(self._shown.close)
        self._failed = 0
        self._is_running = False

    def _show(self, progress: Progress) -> None:
        self._shown.close()
        self._progress = progress
        self._shown.enter_context(showing(progress, self._stderr))

    def pytest_collectstart(self, collector: pytest.Collector) -> None:
        if isinstance(collector, pytest.Session):
            self._show(self._progress)

    def pytest_make_collect_report(self, collector: pytest.Collector) -> None:
        self._progress.done += isinstance(collector, pytest.Module)

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(self) -> None:
        self._shown.close()

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        if session.items:  # xdist's controller has none
            self._show(Progress("running", len(session.items), "tests"))
        self._is_running = True
        try:
            return (yield)
        finally:
            self._is_running = False
            self._shown.close()

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: list[str]) -> None:
        self._show(Progress("running", len(ids), "tests"))

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self._progress.done += report.when == "teardown"
        if report.failed:
            self._failed += 1
            self._progress.remark = f"{self._failed:,} failed"

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_report_teststatus(
        self,
    ) -> Generator[None, Any, Any]:
        """pytest counts a test that has a category, and prints nothing for one that has no letter and no word."""
        status = yield
        return (status[0], "", "") if self._is_running else status

    @pytest.hookimpl(wrapper=True)
    def pytest_terminal_summary(self, terminalreporter: Any) -> Generator[None, object, object]:
        """Hides the later failures while pytest lists them, but not from its closing count."""
        failed = terminalreporter.stats.get("failed", [])
        hidden, failed[_FAILURES_SHOWN:] = failed[_FAILURES_SHOWN:], []
        # The short summary would repeat them, and in full where the variable CI is set.
        terminalreporter.reportchars = terminalreporter.reportchars.replace("f", "")
        try:
            result = yield
        finally:
            failed += hidden
        if hidden:
            terminalreporter.line(f"... and {len(hidden):,} more; --results FILE records them all")
        return result
