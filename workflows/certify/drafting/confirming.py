"""Trying a draft on its backend, and narrowing it until it holds."""

import itertools
import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path

from opconform.cases.facts import Case
from opconform.cases.rows import RowCase
from opconform.cases.selecting.filters import Selection
from opconform.claims.claim import ALL, Claim
from opconform.common.errors import UserError
from opconform.generator.for_claim.rows import moved_into
from opconform.generator.spec.catalogue import builtin_entry
from opconform.generator.spec.plan import PlannedSpec, planned
from opconform.harness.session import Session, suite_session
from opconform.harness.settings import Settings
from opconform.harness.verdicts.record import verdict_record
from opconform.harness.verdicts.verdict import Verdict
from opconform.workflows.certify.demand import clauses_without_cases
from opconform.workflows.certify.drafting.evidence import Evidence
from opconform.workflows.certify.drafting.file import ClaimDraft, as_claim, as_yaml
from opconform.workflows.certify.drafting.random_trial import RandomTrial
from opconform.workflows.certify.eligibility import as_certified
from opconform.workflows.certify.extent import schemas_within
from opconform.workflows.certify.fresh.drawing import as_further_calls, new_seed
from opconform.workflows.certify.fresh.values import fresh_values, redrawn
from opconform.workflows.certify.package import CLAIM
from opconform.workflows.certify.refusal import Problem, deaths_at
from opconform.workflows.certify.rerun import by_model

_MOST_ROUNDS = 8  # of narrowing. An operator version that still fails after them is left out.
_MOST_MOVES = 30  # of a failing case, in one round
_DRAWS = 8  # a draft gets so many times the fresh values of a certificate, lest it pass by luck
_DRAWS_OF_A_MOVE = 40  # for a case that failed only on fresh values, once it is moved inside a new limit


class Confirmation:
    """Runs what a draft's certificate would, and adds the verdicts to the evidence, from which the next draft comes."""

    def __init__(self, evidence: Evidence, tier: str, settings: Settings, say: Callable[[str], None]) -> None:
        self._evidence, self._tier, self._settings, self._say = evidence, tier, as_certified(settings), say
        self._judged: set[tuple[str, ...]] = set()  # the ids of each model's calls
        self._count, seed = 0, new_seed()  # of the cases that have run
        self._seeds = (f"{seed}.{number}" for number in itertools.count())
        self._random = RandomTrial(evidence, seed)
        self.deaths: list[Problem] = []  # no case could be blamed for these, so no limit leaves them out

    def draft(self) -> ClaimDraft:
        """The first draft whose cases all passed."""
        earlier: ClaimDraft = {"operators": {}}
        draft, rounds = self._evidence.draft(), 0
        with tempfile.TemporaryDirectory(prefix="opconform-") as scratch:
            file = Path(scratch, CLAIM)
            while draft != earlier:
                rounds += 1
                ops = self._changed(earlier, draft)
                gains_patterns = earlier.get("except_patterns") == ALL and draft.get("except_patterns") != ALL
                if ops or gains_patterns:
                    file.write_text(as_yaml(draft, "A draft."), encoding="utf-8")
                    is_whole = gains_patterns or len(ops) == len(draft["operators"])
                    failing = self._try(Selection(() if is_whole else ops, tier=self._tier, claim=file), ops)
                    listed = ", ".join(failing) or "nothing"
                    self._say(f"round {rounds}: {self._count:,} cases have run; to be narrowed: {listed}")
                    if rounds >= _MOST_ROUNDS:
                        self._evidence.dropped.update(failing)
                earlier, draft = draft, self._evidence.draft()
        return draft

    def _changed(self, earlier: ClaimDraft, draft: ClaimDraft) -> list[str]:
        """The operators of the draft that may demand other cases than before."""
        before, now = earlier["operators"], draft["operators"]
        if any(draft.get(key) != earlier.get(key) for key in ("opsets", "extra_spellings")):
            return list(now)
        changed = {op for op in (*before, *now) if before.get(op) != now.get(op)}
        changed |= self._evidence.holders(changed)
        return [op for op in now if op in changed]

    def _try(self, selection: Selection, ops: Sequence[str]) -> list[str]:
        """Runs one round. Returns the operator versions and patterns that did not pass."""
        with suite_session(selection, self._settings) as (suite, session):
            if (version := session.backends[0].info.version) != self._evidence.backend.get("version"):
                raise UserError(
                    f"the backend here is version {version}, and the results are of another; add --no-confirm"
                )
            cases = suite.cases()
            assert suite.claim is not None
            for op, terms in clauses_without_cases(suite.claim, cases):
                if op in ops:  # such as a Loop without the operators that its bodies need
                    self._evidence.dropped.update(f"{op}-{schema.version}" for schema in schemas_within(op, terms))
            seeds = itertools.islice(self._seeds, _DRAWS)
            fresh = [case for seed in seeds for case in fresh_values(suite.claim, cases, seed)]
            failed = self._failures(session, cases, fresh)
            self._evidence.may_guess = True
            self._follow(session, failed)
            self._evidence.may_guess = False
            at_random = self._random.narrow(ops, partial(self._run, session))
        return sorted({case.id.head for case in failed} | at_random)

    def _follow(self, session: Session, failed: list[RowCase]) -> None:
        """Tests each new limit at once, on the failing cases moved inside it. A bad guess then costs no round."""
        for _ in range(_MOST_MOVES):
            if not (chosen := _plainest_by_operator(failed)):
                return
            claim = as_claim(self._evidence.draft())
            moved = [case for op, cases in chosen.items() for case in moved_into(claim, _spec_of(op), cases)]
            by_luck = {op for op, cases in chosen.items() if any(case.seed for case in cases)}
            failed = self._failures(session, moved, self._redrawn(claim, [c for c in moved if c.facts.op in by_luck]))

    def _redrawn(self, claim: Claim, cases: list[RowCase]) -> list[RowCase]:
        seeds = itertools.islice(self._seeds, _DRAWS_OF_A_MOVE)
        return [case for seed in seeds for case in redrawn(claim, cases, seed)]

    def _failures(self, session: Session, cases: list[RowCase], fresh: list[RowCase]) -> list[RowCase]:
        """Runs the fresh cases, and the models that have not yet had just these calls. Returns what did not pass."""
        models = {tuple(case.id for case in calls): calls for calls in by_model(cases)}
        new, failed = [case for ids, calls in models.items() if ids not in self._judged for case in calls], []
        self._judged.update(models)
        calls = as_further_calls(new, fresh)
        for case, verdict in zip(calls, self._run(session, calls), strict=True):
            if verdict.outcome != "pass":
                failed.append(case)
            if verdict.outcome != "pass" or not case.seed:  # a fresh pass says nothing that the suite's own does not
                self._evidence.add(verdict_record(verdict))
        return failed

    def _run(self, session: Session, cases: Sequence[Case]) -> Iterator[Verdict]:
        self._count += len(cases)
        for verdict in session.verdicts(cases):
            self.deaths += deaths_at(verdict.case.id, verdict.standing.deaths)
            yield verdict


def _plainest_by_operator(failed: list[RowCase]) -> dict[str, list[RowCase]]:
    """The case with the shortest id of each version, scenario and value set. A graph's cases cannot be moved."""
    plainest: dict[object, RowCase] = {}
    for case in sorted(failed, key=lambda case: len(case.id)):
        if not case.facts.is_graph:
            plainest.setdefault((case.id.head, case.facts.scenario, case.id.value_set), case)
    found: dict[str, list[RowCase]] = {}
    for case in plainest.values():
        found.setdefault(case.facts.op, []).append(case)
    return found


@cache
def _spec_of(op: str) -> PlannedSpec:
    entry = builtin_entry(op)
    assert entry is not None
    return planned(entry)
