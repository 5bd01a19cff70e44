"""Judging the cases of parts in this process, and putting each verdict into a form that another process can take."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from opconform.cases.facts import Case
from opconform.harness.failures import Explainer
from opconform.harness.lanes.parts import Part
from opconform.harness.run_log import Entry
from opconform.harness.runner import Responder
from opconform.harness.session import Session

_MOST_OPEN = 80_000  # verdicts of opened parts, which is more than the scheduler has room to send


class Judgement(NamedTuple):
    """All that the main process needs of a verdict."""

    entry: Entry
    explanation: str  # empty unless it is one of those to show


class PartJudge:
    """Gives the judgements on the parts that it is handed, in their order."""

    def __init__(self, session: Session, explainer: Explainer, *, with_lines: bool) -> None:
        """`with_lines` says that the run has a results file."""
        self._session, self._explainer, self._with_lines = session, explainer, with_lines
        self._backends = {backend.label: backend for backend in session.backends}
        self._to_come: deque[tuple[Case, Responder]] = deque()
        session.schedule({})

    def __len__(self) -> int:
        """The number of judgements that are still to come."""
        return len(self._to_come)

    def add(self, part: Part) -> None:
        plan = {case: [self._backends[label] for label in labels] for case, labels in part.opened()}
        self._session.schedule_more(plan)
        self._to_come += ((case, backend) for case, backends in plan.items() for backend in backends)

    def is_ready(self, seconds: float) -> bool:
        """Whether the next reply comes within `seconds`."""
        return self._session.is_answered(*self._to_come[0], seconds)

    def next(self) -> Judgement:
        verdict = self._session.attempt(*self._to_come.popleft())
        entry = self._session.run_log.entry_of(verdict, with_line=self._with_lines)
        return Judgement(entry, self._explainer.explain(verdict))

    def judgements(self, parts: Iterable[Part]) -> Iterator[Judgement]:
        """Yields the judgements of all the parts, and unpickles each part only when its turn is near."""
        for part in parts:
            self.add(part)
            while len(self) > _MOST_OPEN:
                yield self.next()
        while len(self):
            yield self.next()

    def late_deaths(self) -> dict[str, list[str]]:
        """After the last judgement: the deaths of workers that have not outlived it, in words and by backend."""
        return {label: [*map(str, self._session.late_deaths(each))] for label, each in self._backends.items()}
