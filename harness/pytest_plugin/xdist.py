"""A run under pytest-xdist. Each of its workers has a session, and the controller counts and writes the verdicts.

The controller starts no backend, since remote workers may have hardware that it lacks. A test may be run again,
so its verdict travels with the next report, or with the worker's closing output. The first report has the provenance.
"""

import json
from collections import Counter
from collections.abc import Sequence
from typing import Any

import pytest
from xdist.scheduler import LoadScheduling

from opconform.common.errors import UserError
from opconform.harness.session import Session
from opconform.harness.settings import Settings
from opconform.harness.verdicts.hardware import mixed_hardware
from opconform.harness.verdicts.provenance import difference, joined
from opconform.harness.verdicts.record import verdict_record
from opconform.harness.verdicts.scoreboard import Scoreboard
from opconform.harness.verdicts.verdict import Verdict
from opconform.harness.verdicts.writer import ResultsWriter, encoded

KEY = "opconform"  # of a report's attribute, and in a worker's output
_LEAST_IN_HAND = 50  # tests, below which a worker is sent another module


class Sender:
    """A worker's side. It is a pytest plugin."""

    def __init__(self, session: Session, *, records: bool) -> None:
        self._session, self._records = session, records
        self._parcels: list[dict[str, Any]] = []
        self._introduced = False

    def add(self, verdict: Verdict) -> None:
        case = verdict.case
        counted = verdict.backend, case.level, verdict.outcome, verdict.is_unexpected, verdict.message
        parcel: dict[str, Any] = {"counted": (*counted, str(case.id), verdict.deaths)}
        if self._records:
            parcel["line"] = encoded(verdict_record(verdict))
        self._parcels.append(parcel)

    def _taken(self) -> list[dict[str, Any]]:
        parcels, self._parcels = self._parcels, []
        if not self._introduced:
            first_line = json.dumps(self._session.run_log.first_line())
            parcels.insert(0, {"provenance": first_line, "notices": self._session.notices})
        self._introduced = True
        return parcels

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if parcels := self._taken():
            setattr(report, KEY, parcels)

    def finish(self, config: pytest.Config, notes: list[str]) -> None:
        run_log = self._session.run_log
        config.workeroutput[KEY] = {  # type: ignore[attr-defined]
            "parcels": self._taken(),
            "lines": notes + [f"note: {notice}" for notice in self._session.selection.notices],
            "compilations": self._session.compilations,
            "unseen": run_log.stale(whole=True),
            "passing": run_log.stale(whole=False),
            "too_wide": run_log.too_wide(),
            "whole": run_log.has_whole_suite,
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
        self._receive(vars(report).pop(KEY, ()))  # pytest keeps its reports

    def _receive(self, parcels: Sequence[dict[str, Any]]) -> None:
        try:
            for parcel in parcels:
                if "provenance" in parcel:
                    self._meet(json.loads(parcel["provenance"]), parcel["notices"])
                    continue
                self.scoreboard.add(*parcel["counted"])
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
        elif (both := joined(self._provenance, provenance)) != self._provenance:  # it runs on other hardware
            self._provenance = both
            if self._writer is not None:
                self._writer.restate(both)

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        if output := getattr(node, "workeroutput", {}).get(KEY):
            self._outputs.append(output)
            self._receive(output.pop("parcels", ()))

    @property
    def began(self) -> bool:
        return self._scoreboard is not None

    @property
    def scoreboard(self) -> Scoreboard:
        assert self._scoreboard is not None
        return self._scoreboard

    @property
    def planned(self) -> int:
        return int(self._provenance["planned"])

    def summary(self) -> list[str]:
        compilations: Counter[str] = Counter()
        for output in self._outputs:
            compilations.update(output["compilations"])
        return [
            *(f"note: {notice}" for notice in (*self._notices, *mixed_hardware(self._provenance))),
            *dict.fromkeys(line for output in self._outputs for line in output["lines"]),
            *self._stale(self.scoreboard.total == self.planned),
            *{key: line for output in self._outputs for key, line in output["too_wide"].items()}.values(),
            *self.scoreboard.lines(compilations),
            *(self._writer.summary() if self._writer is not None else []),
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
