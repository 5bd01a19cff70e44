"""A run under pytest-xdist. Each of its workers has a session, and the controller counts and writes the verdicts.

The controller starts no backend, since remote workers may have hardware that it lacks. A verdict travels with its
test's report, and a worker's first report also has its provenance.
"""

import json
from collections import Counter
from typing import Any

import pytest
from xdist.scheduler import LoadScheduling

from opconform.harness.errors import UserError
from opconform.harness.provenance import difference
from opconform.harness.results import ResultsWriter, encoded, verdict_record
from opconform.harness.session import Session
from opconform.harness.settings import Settings
from opconform.harness.tally import Scoreboard
from opconform.harness.verdict import Verdict

KEY = "opconform"  # of a report's attribute, and in a worker's output
_LEAST_IN_HAND = 50  # tests, below which a worker is sent another module


class Sender:
    """A worker's side."""

    def __init__(self, session: Session, *, records: bool) -> None:
        self._session, self._records = session, records
        self._introduced = False

    def parcel(self, verdict: Verdict) -> dict[str, Any]:
        counted = verdict.backend, verdict.case.level, verdict.outcome, verdict.is_unexpected, verdict.message
        parcel: dict[str, Any] = {"counted": counted}
        if self._records:
            parcel["line"] = encoded(verdict_record(verdict))
        if not self._introduced:
            parcel |= {"provenance": json.dumps(self._session.ledger.first_line()), "notices": self._session.notices}
        self._introduced = True
        return parcel

    def closing_words(self) -> dict[str, Any]:
        ledger = self._session.ledger
        return {
            "lines": self._session.warnings() + [f"note: {notice}" for notice in self._session.selection.notices],
            "compilations": self._session.compilations,
            "unseen": ledger.stale(whole=True),
            "passing": ledger.stale(whole=False),
            "whole": ledger.has_whole_suite,
        }


class ByModule(LoadScheduling):  # type: ignore[misc]
    """An operator's cases go to one worker, which compiles each model once. xdist's own `loadfile` is quadratic."""

    def _send_tests(self, node: Any, num: int) -> None:
        def module(position: int) -> str:
            return str(self.collection[self.pending[position]].partition("::")[0])

        if self.pending:
            end = 1
            while end < len(self.pending) and (end < 2 or module(end) == module(end - 1)):
                end += 1
            super()._send_tests(node, end)

    def check_schedule(self, node: Any, duration: float = 0) -> None:
        """A worker starts a test only once it has the next, so it is never left with one."""
        if not self.pending:
            super().check_schedule(node, duration)
        elif not node.shutting_down and len(self.node2pending[node]) < _LEAST_IN_HAND:
            self._send_tests(node, 1)


class Controller:
    def __init__(self, settings: Settings) -> None:
        if settings.resume:
            raise UserError("--resume does not take -n; go on from that file without it")
        self._settings = settings
        self._writer: ResultsWriter | None = None
        self._provenance: dict[str, Any] = {}
        self._scoreboard: Scoreboard | None = None
        self._notices: list[str] = []
        self._outputs: list[dict[str, Any]] = []

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_make_scheduler(self, config: pytest.Config, log: Any) -> ByModule:
        if config.getvalue("dist") == "each":
            raise pytest.UsageError("--dist each would judge every case twice; leave --dist out")
        return ByModule(config, log)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if (parcel := vars(report).pop(KEY, None)) is None:  # pytest keeps its reports
            return
        try:
            if "provenance" in parcel:
                self._meet(json.loads(parcel["provenance"]), parcel["notices"])
            assert self._scoreboard is not None
            self._scoreboard.add(*parcel["counted"])
            if self._writer is not None:
                self._writer.write(parcel["line"])
        except UserError as error:
            pytest.exit(str(error), returncode=pytest.ExitCode.USAGE_ERROR)

    def _meet(self, provenance: dict[str, Any], notices: list[str]) -> None:
        if self._scoreboard is None:
            self._provenance, self._notices = provenance, notices
            self._scoreboard = Scoreboard(provenance["backends"], by_name=bool(self._settings.backends))
            if self._settings.results is not None:
                self._writer = ResultsWriter(self._settings.results)
                self._writer.begin(provenance)
        elif problem := difference(provenance, self._provenance):
            raise UserError(f"one of pytest's workers has {problem}")

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        if output := getattr(node, "workeroutput", {}).get(KEY):
            self._outputs.append(output)

    @property
    def began(self) -> bool:
        return self._scoreboard is not None

    @property
    def is_green(self) -> bool:
        return self._scoreboard is not None and self._scoreboard.is_green

    def summary(self) -> list[str]:
        assert self._scoreboard is not None
        compilations: Counter[str] = Counter()
        for output in self._outputs:
            compilations.update(output["compilations"])
        return [
            *(f"note: {notice}" for notice in self._notices),
            *dict.fromkeys(line for output in self._outputs for line in output["lines"]),
            *self._stale(self._scoreboard.total == self._provenance["planned"]),
            *self._scoreboard.lines(compilations),
            *([f"results: {self._writer.path}"] if self._writer is not None else []),
        ]

    def _stale(self, complete: bool) -> list[str]:
        """An expectation that no worker saw, although one of them had reason to."""
        if not self._outputs:
            return []
        whole = complete and self._outputs[0]["whole"]
        due = {key: line for output in self._outputs for key, line in output["unseen" if whole else "passing"].items()}
        return [line for key, line in due.items() if all(key in output["unseen"] for output in self._outputs)]

    def close(self) -> None:
        if self._writer is not None:
            self._writer.close()
