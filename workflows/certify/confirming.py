"""The runs behind `claim`: trying a draft on its backend, and narrowing it until it holds."""

import tempfile
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import cache
from pathlib import Path

from opconform.cases.filters import Selection
from opconform.cases.rows import RowCase
from opconform.claims.claim import versions_of
from opconform.common import paths
from opconform.common.errors import UserError
from opconform.generator.for_claim.rows import moved_into
from opconform.generator.spec.catalogue import find_sources, read_entry
from opconform.generator.spec.plan import Planned, planned
from opconform.harness.session import Session
from opconform.harness.settings import Settings
from opconform.harness.verdicts.results import verdict_record
from opconform.workflows.certify import examination
from opconform.workflows.certify.certificate import CLAIM
from opconform.workflows.certify.drafting import Draft, Evidence, as_claim, as_yaml
from opconform.workflows.certify.runs import as_certified, by_model, verdicts

_MOST_ROUNDS = 8  # of narrowing. An operator version that still fails after them is left out.
_MOST_MOVES = 30  # of a failing case, in one round


class Confirmation:
    """Runs what a draft's certificate would, and adds the verdicts to the evidence."""

    def __init__(self, evidence: Evidence, tier: str, settings: Settings, say: Callable[[str], None]) -> None:
        self._evidence, self._tier, self._settings, self._say = evidence, tier, as_certified(settings), say
        self._judged: set[tuple[str, ...]] = set()  # the ids of each model's calls
        self.deaths: list[str] = []  # that no case could be blamed for, so that no limit leaves them out

    def draft(self) -> Draft:
        """The first whose cases all passed."""
        earlier: Draft = {"operators": {}}
        draft, rounds = self._evidence.draft(), 0
        with tempfile.TemporaryDirectory(prefix="opconform-") as scratch:
            file = Path(scratch, CLAIM)
            while draft != earlier:
                rounds += 1
                ops = self._changed(earlier, draft)
                if ops or _frees_patterns(earlier, draft):
                    file.write_text(as_yaml(draft, "A draft."), encoding="utf-8")
                    is_whole = not ops or len(ops) == len(draft["operators"]) or _frees_patterns(earlier, draft)
                    failing = self._try(Selection(() if is_whole else ops, tier=self._tier, claim=file), ops)
                    count, listed = sum(map(len, self._judged)), ", ".join(failing) or "nothing"
                    self._say(f"round {rounds}: {count:,} cases have run; to be narrowed: {listed}")
                    self._evidence.dropped.update(failing if rounds >= _MOST_ROUNDS else ())
                earlier, draft = draft, self._evidence.draft()
        return draft

    def _changed(self, earlier: Draft, draft: Draft) -> list[str]:
        """The operators of the draft that may demand other cases than before."""
        before, now = earlier["operators"], draft["operators"]
        if draft["opsets"] != earlier.get("opsets"):
            return list(now)
        changed = {op for op in (*before, *now) if before.get(op) != now.get(op)}
        return [op for op in now if op in changed | self._evidence.holders(changed)]

    def _try(self, selection: Selection, ops: Sequence[str]) -> list[str]:
        """Returns the operator versions and patterns that did not pass."""
        with closing(Session(paths.GENERATED, selection, self._settings)) as session:
            if (version := session.backends[0].identity.version) != self._evidence.backend.get("version"):
                raise UserError(
                    f"the backend here is version {version}, and the results are of another; add --no-confirm"
                )
            cases = list(session.suite.cases())
            assert session.suite.claim is not None
            for op, terms in examination.clauses_without_cases(session.suite.claim, cases):
                if op in ops:  # such as a Loop without what its bodies need
                    idle = (schema for schema in versions_of(op) if {*schema.opsets} & {*terms.opsets})
                    self._evidence.dropped.update(f"{op}-{schema.version}" for schema in idle)
            failed = self._failures(session, cases)
            self._evidence.may_guess = True
            self._follow(session, failed)
            self._evidence.may_guess = False
        return sorted({case.id.partition("/")[0] for case in failed})

    def _follow(self, session: Session, failed: list[RowCase]) -> None:
        """Tests each new limit at once, on the failing cases moved inside it. A bad guess then costs no round."""
        for _ in range(_MOST_MOVES):
            if not (chosen := _one_of_each_idea(failed)):
                return
            claim = as_claim(self._evidence.draft())
            moved = [case for op, cases in chosen.items() for case in moved_into(claim, _spec_of(op), cases)]
            failed = self._failures(session, moved)

    def _failures(self, session: Session, cases: list[RowCase]) -> list[RowCase]:
        """Runs the models that have not yet had just these calls."""
        models = {tuple(case.id for case in calls): calls for calls in by_model(cases)}
        new, failed = [case for ids, calls in models.items() if ids not in self._judged for case in calls], []
        self._judged.update(models)
        by_id = {case.id: case for case in new}
        for verdict in verdicts(session, new):
            self._evidence.add(record := verdict_record(verdict))
            self.deaths += examination.deaths_in(record)
            if verdict.outcome != "pass":
                failed.append(by_id[verdict.case.id])
        return failed


def _frees_patterns(earlier: Draft, draft: Draft) -> bool:
    return earlier.get("except_patterns") == "all" != draft.get("except_patterns")


def _one_of_each_idea(failed: list[RowCase]) -> dict[str, list[RowCase]]:
    """By operator, the plainest case of each version, scenario and value set. Patterns are never moved."""
    plainest: dict[object, RowCase] = {}
    for case in sorted(failed, key=lambda case: len(case.id)):
        if not case.model_def.operator.graph:
            operator, scenario = case.model_def.operator, case.model_def.scenario
            plainest.setdefault((operator.name, operator.version, scenario.name, case.value_set), case)
    found: dict[str, list[RowCase]] = {}
    for case in plainest.values():
        found.setdefault(case.model_def.operator.name, []).append(case)
    return found


@cache
def _spec_of(op: str) -> Planned:
    return planned(read_entry(next(source for source in find_sources(()) if source.file.stem == op)))
