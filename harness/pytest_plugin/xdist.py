"""A run under pytest-xdist. Each of its workers has a session, and the controller counts and writes the verdicts.

The controller starts no backend, since remote workers may have hardware that it lacks. A test may be run again,
so its verdict travels with the next report, or with the worker's closing output. The first report has the provenance.
"""

import json
from collections import Counter
from typing import Any, TypedDict

import pytest
from xdist.scheduler import LoadScheduling

from opconform.common.errors import UserError
from opconform.harness.profile_notes import Account, profile_lines
from opconform.harness.pytest_plugin.attempts import ending_the_run
from opconform.harness.session import Session
from opconform.harness.settings import Settings
from opconform.harness.verdicts.hardware import mixed_hardware
from opconform.harness.verdicts.provenance import difference, joined
from opconform.harness.verdicts.record import brief_record
from opconform.harness.verdicts.schema import Provenance
from opconform.harness.verdicts.scoreboard import Scoreboard
from opconform.harness.verdicts.verdict import Verdict
from opconform.harness.verdicts.writer import ResultsWriter, encoded

KEY = "opconform"  # of a report's attribute, and in a worker's output
_LEAST_IN_HAND = 50  # tests, below which a worker is sent another module


class _Parcel(TypedDict, total=False):
    """What a worker sends along with a test's report. Only its first parcel has the provenance and the notices."""

    provenance: bytes
    notices: list[str]
    lines: list[bytes]  # one for each verdict


class _WorkerOutput(TypedDict):
    """What a worker sends when it ends. The warnings about expectations are by backend and name."""

    parcel: _Parcel
    notes: list[str]
    compilations: dict[str, int]
    unseen: dict[str, str]  # the expectations that none of its verdicts showed
    passing: dict[str, str]  # those of them that select a case which passed
    too_wide: dict[str, str]
    has_whole_suite: bool
    profile: Account


class Sender:
    """A pytest plugin in each worker, which sends its verdicts to the controller."""

    def __init__(self, session: Session, *, records: bool) -> None:
        self._session, self._records = session, records
        self._lines: list[bytes] = []
        self._introduced = False

    def add(self, verdict: Verdict) -> None:
        """The line travels as JSON, since xdist takes only built-in types. Without a results file, a brief one does."""
        self._lines.append(
            encoded(self._session.run_log.full_record(verdict) if self._records else brief_record(verdict))
        )

    def _parcel(self) -> _Parcel:
        """Takes all that has not been sent yet."""
        lines, self._lines = self._lines, []
        parcel: _Parcel = {"lines": lines} if lines else {}
        if not self._introduced:
            self._introduced = True
            parcel |= {"provenance": encoded(self._session.run_log.provenance()), "notices": self._session.notices}
        return parcel

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if parcel := self._parcel():
            setattr(report, KEY, parcel)

    def finish(self, config: pytest.Config, notes: list[str]) -> None:
        assessor = self._session.assessor
        config.workeroutput[KEY] = _WorkerOutput(  # type: ignore[attr-defined]
            parcel=self._parcel(),
            notes=notes,
            compilations=self._session.compilations,
            unseen=assessor.stale(whole_suite=True),
            passing=assessor.stale(whole_suite=False),
            too_wide=assessor.too_wide(),
            has_whole_suite=self._session.run_log.has_whole_suite,
            profile=self._session.run_log.profile_notes.account(),
        )


class ByModule(LoadScheduling):  # type: ignore[misc]
    """An operator's cases go to one worker, which compiles each model once. xdist's own `loadfile` is quadratic."""

    def _send_tests(self, node: Any, num: int) -> None:
        """Sends the tests of the next module, in place of `num` tests."""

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
    """A pytest plugin in the controller, which counts and writes the verdicts of all the workers."""

    def __init__(self, settings: Settings) -> None:
        if settings.resume:
            raise UserError("--resume does not take -n; go on from that file without it")
        self._settings = settings
        self._writer: ResultsWriter | None = None
        self._provenance: Provenance = {}
        self._scoreboard: Scoreboard | None = None
        self._notices: list[str] = []
        self._outputs: list[_WorkerOutput] = []

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_make_scheduler(self, config: pytest.Config, log: Any) -> ByModule:
        if config.getvalue("dist") == "each":
            raise pytest.UsageError("--dist each would judge every case twice; leave --dist out")
        return ByModule(config, log)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self._receive(vars(report).pop(KEY, {}))  # pytest keeps its reports

    def _receive(self, parcel: _Parcel) -> None:
        with ending_the_run():
            if "provenance" in parcel:
                self._meet(json.loads(parcel["provenance"]), parcel["notices"])
            for line in parcel.get("lines", ()):
                self.scoreboard.add(json.loads(line))
                if self._writer is not None:
                    self._writer.write(line)

    def _meet(self, provenance: Provenance, notices: list[str]) -> None:
        """The first worker begins the run, and each later one has to agree with it."""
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
            self._receive(output.pop("parcel", {}))

    @property
    def began(self) -> bool:
        return self._scoreboard is not None

    @property
    def scoreboard(self) -> Scoreboard:
        assert self._scoreboard is not None
        return self._scoreboard

    @property
    def planned(self) -> int:
        return self._provenance["planned"]

    def summary(self) -> list[str]:
        compilations: Counter[str] = Counter()
        for output in self._outputs:
            compilations.update(output["compilations"])
        return [
            *(f"note: {notice}" for notice in (*self._notices, *mixed_hardware(self._provenance))),
            *dict.fromkeys(line for output in self._outputs for line in output["notes"]),
            *self._stale(self.scoreboard.total == self.planned),
            *{key: line for output in self._outputs for key, line in output["too_wide"].items()}.values(),
            *self.scoreboard.lines(compilations),
            *profile_lines([output["profile"] for output in self._outputs]),
            *(self._writer.summary() if self._writer is not None else []),
        ]

    def _stale(self, complete: bool) -> list[str]:
        """The warnings for expectations that no worker saw, although one of them had reason to."""
        if not self._outputs:
            return []
        whole = complete and self._outputs[0]["has_whole_suite"]
        due = {key: line for output in self._outputs for key, line in output["unseen" if whole else "passing"].items()}
        return [line for key, line in due.items() if all(key in output["unseen"] for output in self._outputs)]

    def close(self) -> None:
        if self._writer is not None:
            self._writer.close()
