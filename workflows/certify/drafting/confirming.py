"""Trying a draft on its backend, and narrowing it until it holds."""

import itertools
import tempfile
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache, partial
from pathlib import Path

from opconform.cases.facts import Case
from opconform.cases.rows import RowCase
from opconform.cases.selecting.filters import Selection
from opconform.cases.spellings import ADDED_OPS
from opconform.claims.claim import ALL, Claim
from opconform.common.errors import UserError
from opconform.generator.for_claim.rows import moved_into
from opconform.generator.neighbours import NEIGHBOUR_OPS
from opconform.generator.spec.catalogue import builtin_entry
from opconform.generator.spec.plan import PlannedSpec, planned
from opconform.harness.session import Session, suite_session
from opconform.harness.settings import Settings
from opconform.harness.verdicts.verdict import Verdict
from opconform.workflows.certify.demand import clauses_without_cases
from opconform.workflows.certify.drafting.evidence import Evidence
from opconform.workflows.certify.drafting.file import ClaimDraft, as_claim, as_draft, as_yaml, waivers_of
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
_DRAWS_IN_DOUBT = 24  # or so many, for an operator that has failed only on fresh values, or has waivers
_DRAWS_OF_A_MOVE = 40  # for a case that failed only on fresh values, once it is moved inside a new limit
_MOST_NAMED = 12  # operators in a line of progress
# Every operator has cases that hold these. So they are settled first, or each change would mean making all cases again.
_BESIDE_ALL = {*ADDED_OPS.values(), *NEIGHBOUR_OPS}
_NO_CASE = "no case lay inside its clause, as when the operators in its bodies are left out"


class Confirmation:
    """Runs what a draft's certificate would, and adds the verdicts to the evidence, from which the next draft comes."""

    def __init__(self, evidence: Evidence, tier: str, settings: Settings, say: Callable[[str], None]) -> None:
        self._evidence, self._tier, self._settings, self._say = evidence, tier, as_certified(settings), say
        self._judged: set[tuple[str, ...]] = set()  # the ids of each model's calls
        self._varied: set[str] = set()  # the ids of the cases from which fresh ones have been drawn
        self._rounds = 0
        self._count, seed = 0, new_seed()  # of the cases that have run
        self._seeds = (f"{seed}.{number}" for number in itertools.count())
        self._random = RandomTrial(evidence, seed)
        self.deaths: list[Problem] = []  # no case could be blamed for these, so no limit leaves them out

    def draft(self) -> ClaimDraft:
        """The first draft whose cases all passed or are waived."""
        tried = as_draft(amended) if (amended := self._evidence.amended) else {"operators": {}}
        if len(self._changed(tried, self._evidence.draft())) > 2 * len(_BESIDE_ALL):
            self._settle(tried, _BESIDE_ALL)
        return self._settle(tried)

    def _settle(self, earlier: ClaimDraft, only: Collection[str] = ()) -> ClaimDraft:
        """Tries what has changed since `earlier`, until nothing changes. `only` keeps it to those operators."""
        draft, rounds = self._evidence.draft(), 0
        while ops := self._changed(earlier, draft, only):
            rounds += 1
            self._rounds += 1
            self._say(f"round {self._rounds}: trying {_some_of(ops)}")
            failing = self._try(draft | {"except_patterns": ALL} if only else draft, ops)
            listed = _some_of(sorted({f"{op}-{version}" for op, version in failing})) or "nothing"
            self._say(f"round {self._rounds}: {self._count:,} cases have run; to be narrowed: {listed}")
            if rounds >= _MOST_ROUNDS:
                for op, version in failing:
                    self._evidence.drop(op, version, f"cases still failed after {rounds} rounds of narrowing")
            earlier, draft = draft, self._evidence.draft()
        return draft

    def _changed(self, earlier: ClaimDraft, draft: ClaimDraft, only: Collection[str] = ()) -> list[str]:
        """The operators of the draft that may demand other cases than before, or have other waivers."""
        before, now = earlier["operators"], draft["operators"]
        changed = {op for op in (*before, *now) if before.get(op) != now.get(op)}
        if not only:  # those few hold each other, and the round of all operators tries them again anyway
            changed |= self._evidence.holders(changed)
        changed |= {op for op in now if waivers_of(op, earlier) != waivers_of(op, draft)}
        gains_patterns = earlier.get("except_patterns") == ALL and draft.get("except_patterns") != ALL
        if gains_patterns or any(draft.get(key) != earlier.get(key) for key in ("opsets", "extra_spellings")):
            changed = set(now)
        return [op for op in now if op in changed and (not only or op in only)]

    def _try(self, draft: ClaimDraft, ops: Sequence[str]) -> set[tuple[str, int]]:
        """Runs one round. Returns the versions of the operators and patterns that did not pass."""
        with tempfile.TemporaryDirectory(prefix="opconform-") as scratch:
            file = Path(scratch, CLAIM)
            file.write_text(as_yaml(draft, "A draft."), encoding="utf-8")
            selection = Selection(() if len(ops) == len(draft["operators"]) else ops, tier=self._tier, claim=file)
            with suite_session(selection, self._settings) as (suite, session):
                if (version := session.backends[0].info.version) != self._evidence.backend.get("version"):
                    raise UserError(
                        f"the backend here is version {version}, and the results are of another; add --no-confirm"
                    )
                assert suite.claim is not None
                return self._try_cases(session, suite.claim, suite.cases(), ops)

    def _try_cases(
        self, session: Session, claim: Claim, cases: list[RowCase], ops: Sequence[str]
    ) -> set[tuple[str, int]]:
        for op, terms in clauses_without_cases(claim, cases):
            for schema in schemas_within(op, terms) if op in ops else ():
                self._evidence.drop(op, schema.version, _NO_CASE)
        failed = self._failures(session, cases, self._fresh_cases(claim, cases))
        followed = {*ops, *(case.facts.op for case in failed)}
        self._evidence.let_guess(followed, may=True)
        self._try_moved(session, failed)
        self._evidence.let_guess(followed, may=False)
        at_random = self._random.narrow(ops, partial(self._run, session))
        return {(case.facts.op, case.facts.version) for case in failed} | at_random

    def _fresh_cases(self, claim: Claim, cases: list[RowCase]) -> list[RowCase]:
        """Fresh values for each case that has had none yet, and many more where values are known to matter."""
        doubted = {op for op, own in self._evidence.operators.items() if own.has_waivers or own.fails_on_fresh_values}
        again = [case for case in cases if case.facts.op in doubted]
        new = [case for case in cases if case.facts.op not in doubted and case.id not in self._varied]
        self._varied.update(case.id for case in cases)
        draws = [new] * _DRAWS + [again] * _DRAWS_IN_DOUBT
        return [case for own in draws for case in fresh_values(claim, own, next(self._seeds))]

    def _try_moved(self, session: Session, failed: list[RowCase]) -> None:
        """Runs the failing cases again, moved inside the new limits, so that a wrong guess costs no whole round."""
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
        """Runs the fresh cases, and each model not yet run with just these calls. Returns what breaks the draft."""
        models = {tuple(case.id for case in calls): calls for calls in by_model(cases)}
        new, failed = [case for ids, calls in models.items() if ids not in self._judged for case in calls], []
        self._judged.update(models)
        calls = as_further_calls(new, fresh)
        for case, verdict in zip(calls, self._run(session, calls), strict=True):
            if self._evidence.breaks_draft(verdict):
                failed.append(case)
            if verdict.outcome != "pass" or not case.seed:  # a fresh pass says nothing that the suite's own does not
                self._evidence.add_verdict(verdict)
        return failed

    def _run(self, session: Session, cases: Sequence[Case]) -> Iterator[Verdict]:
        self._count += len(cases)
        for verdict in session.verdicts(cases):
            self.deaths += deaths_at(verdict.case.id, verdict.standing.deaths)
            yield verdict


def _some_of(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more


def _plainest_by_operator(failed: list[RowCase]) -> dict[str, list[RowCase]]:
    """The case with the shortest id of each version, scenario and value set. Only valid lone nodes can move."""
    plainest: dict[object, RowCase] = {}
    for case in sorted(failed, key=lambda case: len(case.id)):
        if not case.facts.is_graph and not case.facts.violation:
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
