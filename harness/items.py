"""A pytest item for one case on one backend.

The generated tests use no fixtures and print nothing, so pytest's fixtures, capture and three reports a test are
skipped. They cost several times what the case does, in time and in memory, and a run has some 200,000 tests.
"""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

import pytest

from opconform.harness.case import Case
from opconform.harness.errors import UserError
from opconform.harness.pool import Backend
from opconform.harness.session import Session
from opconform.harness.verdict import Verdict

_NO_KEYWORDS: dict[str, Literal[1]] = {}


class BackendUnderTest:
    """The `backend` argument of a generated test."""

    def __init__(self, session: Session, backend: Backend) -> None:
        self._session, self.backend = session, backend
        self.latest: Verdict | None = None

    def check(self, case: Case) -> None:
        try:
            verdict = self.latest = self._session.judge(case, self.backend)
        except UserError as error:
            pytest.exit(str(error), returncode=pytest.ExitCode.USAGE_ERROR)
        if verdict.outcome == "pass":
            return
        if verdict.is_unexpected:
            pytest.fail(self._session.ledger.explain(verdict), pytrace=False)
        if verdict.expectation:
            pytest.xfail(f"known fault {verdict.expectation}")
        if verdict.waiver:
            pytest.xfail(f"waived: {verdict.waiver}")
        if verdict.outcome in ("unsupported", "not_run") or verdict.case.level == "required":
            pytest.skip(f"{verdict.outcome}: {verdict.message}")
        pytest.skip(f"advisory {verdict.outcome}: {verdict.note}")


class CaseItem(pytest.Item):
    def __init__(self, *, test: Callable[..., None], case: Case, under_test: BackendUnderTest, **more: Any) -> None:
        super().__init__(**more)
        self._test, self.case, self.under_test = test, case, under_test

    def runtest(self) -> None:
        self._test(backend=self.under_test, case=self.case)

    @property
    def ihook(self) -> Any:
        """pytest would look for the conftest files that apply anew for each item, several times."""
        return self.config.hook

    @property
    def location(self) -> tuple[str, int | None, str]:
        """pytest would work out the relative path anew for each item."""
        return self.nodeid.partition("::")[0], *self.reportinfo()[1:]

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._test.__code__.co_firstlineno - 1, self.name

    def run_and_report(self, attach: Callable[[Verdict], dict[str, Any]] | None = None) -> None:
        """`attach` gives further attributes of the report."""
        hook, location = self.config.hook, self.location
        hook.pytest_runtest_logstart(nodeid=self.nodeid, location=location)
        started, extra = time.perf_counter(), dict[str, Any]()
        outcome: Literal["passed", "failed", "skipped"] = "passed"
        explanation: str | tuple[str, int, str] | None = None
        try:
            self.runtest()
        except pytest.xfail.Exception as known:
            outcome, extra = "skipped", {"wasxfail": known.msg}
        except pytest.fail.Exception as failure:
            outcome, explanation = "failed", failure.msg
        except pytest.skip.Exception as skip:
            outcome, explanation = "skipped", (str(self.path), (location[1] or 0) + 1, f"Skipped: {skip.msg}")
        if attach and self.under_test.latest:
            extra |= attach(self.under_test.latest)
        duration = time.perf_counter() - started
        report = pytest.TestReport(
            self.nodeid, location, _NO_KEYWORDS, outcome, explanation, "call", (), duration, **extra
        )
        hook.pytest_runtest_logreport(report=report)
        hook.pytest_runtest_logfinish(nodeid=self.nodeid, location=location)
