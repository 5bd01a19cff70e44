"""Running the generated tests' cases under pytest, which may skip a test, or call it several times.

Each call really runs the case. The results get one verdict for it, the worst, so that no rerun hides a fault.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import pytest
from _pytest.skipping import evaluate_skip_marks, evaluate_xfail_marks

from opconform.cases.facts import Case
from opconform.common.errors import UserError
from opconform.harness.pytest_plugin.items import Pair, pair_of
from opconform.harness.pytest_plugin.lookahead import Lookahead
from opconform.harness.pytest_plugin.timeouts import Timeouts
from opconform.harness.runner import Responder
from opconform.harness.session import Session
from opconform.harness.verdicts.verdict import Verdict


def is_to_run(item: pytest.Item) -> bool:
    """Whether it is a generated test that no mark holds back."""
    if pair_of(item) is None:
        return False
    try:
        if evaluate_skip_marks(item):
            return False
        xfail = evaluate_xfail_marks(item)
    except (Exception, pytest.fail.Exception):  # pytest reports the faulty mark, when the test's turn comes
        return False
    return xfail is None or xfail.run or bool(item.config.option.runxfail)


@contextmanager
def ending_the_run() -> Iterator[None]:
    """A UserError in the block stops pytest, rather than failing one test."""
    try:
        yield
    except UserError as error:
        pytest.exit(str(error), returncode=pytest.ExitCode.USAGE_ERROR)


class Attempts:
    """A pytest plugin that answers each call of a generated test."""

    def __init__(
        self,
        session: Session,
        items: Sequence[pytest.Item],
        lookahead: Lookahead,
        timeouts: Timeouts,
        recorded: Callable[[Verdict], None] | None,
    ) -> None:
        """`recorded` is told of each verdict that goes into the results."""
        self._session, self._lookahead, self._timeouts, self._recorded = session, lookahead, timeouts, recorded
        self._to_come = Counter(filter(None, map(pair_of, items)))  # a fixture's parameters multiply a case's tests
        self.planned = len(self._to_come)
        self._last = {pair[1]: item for item in items if (pair := pair_of(item))}  # each backend's last test
        self._worst: dict[Pair, Verdict] = {}
        self._recalled: set[Pair] = set()
        self._item: pytest.Item | None = None

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Any:
        """Records a case after its last test. A plugin that reruns a test does so inside this hook."""
        self._item = item
        try:
            return (yield)
        finally:
            if (pair := pair_of(item)) is not None:
                self._to_come[pair] -= 1
                if self._to_come[pair] <= 0 and pair in self._worst:
                    self._record(pair)

    def finish(self) -> None:
        """Records the cases some of whose tests were never reached."""
        for pair in list(self._worst):
            self._record(pair)

    def _record(self, pair: Pair) -> None:
        verdict = self._worst.pop(pair)
        with ending_the_run():
            self._session.run_log.record(verdict)
        if self._recorded is not None:
            self._recorded(verdict)

    def check(self, case: Case, backend: Responder) -> None:
        """Ends the test as its verdict says."""
        __tracebackhide__ = True
        assert self._item is not None
        with ending_the_run(), self._timeouts.paused(self._item):
            verdict = self._attempt(self._item, (case, backend))
        if verdict.outcome == "pass":
            return
        if verdict.is_unexpected:
            pytest.fail(self._session.run_log.explain(verdict), pytrace=False)
        if (standing := verdict.standing).expectation or standing.waiver:
            reason = standing.known_fault or f"waived: {standing.waiver}"
            if self._item.config.option.runxfail:
                pytest.fail(f"{self._session.run_log.explain(verdict)}\n  {reason}", pytrace=False)
            raise pytest.xfail.Exception(reason, pytrace=False)
        if verdict.outcome in ("unsupported", "not_run") or verdict.case.level == "required":
            pytest.skip(f"{verdict.outcome}: {verdict.message}")
        pytest.skip(f"advisory {verdict.outcome}: {verdict.note}")

    def _attempt(self, item: pytest.Item, pair: Pair) -> Verdict:
        (case, backend), run_log = pair, self._session.run_log
        is_in_file = run_log.has(case, backend.label)  # of the run that this one resumes
        if is_in_file and pair not in self._recalled:
            self._recalled.add(pair)
            return run_log.recall(case, backend.label)
        if ahead := self._lookahead.starting_at(item):
            self._session.schedule(self._plan(ahead))
        elif self._last.get(backend) is item and not self._lookahead.has_sent(item):
            self._session.schedule(self._plan([item]))  # a backend's workers are checked after its last scheduled case
        verdict = self._session.attempt(case, self._timeouts.backend_for(item, backend))
        if not is_in_file:
            self._worst[pair] = _worse(self._worst[pair], verdict) if pair in self._worst else verdict
        return verdict

    def _plan(self, items: Sequence[pytest.Item]) -> dict[Case, list[Responder]]:
        plan: dict[Case, list[Responder]] = {}
        for item in items:
            if (pair := pair_of(item)) is not None:
                plan.setdefault(pair[0], []).append(self._timeouts.backend_for(item, pair[1]))
        return plan


def _worse(earlier: Verdict, later: Verdict) -> Verdict:
    """The worse of two verdicts, or the earlier if they are as bad, with the unexplained deaths of both."""
    worse = max(earlier, later, key=lambda each: (each.is_unexpected, each.is_fault, each.outcome != "pass"))
    deaths = (*earlier.standing.deaths, *later.standing.deaths)
    return replace(worse, standing=worse.standing._replace(deaths=deaths))
