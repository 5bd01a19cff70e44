"""Gathering the verdicts of one backend, and drafting a claim that leaves out or waives each case that did not pass."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any, Self

from opconform.cases.ids import AROUND, PATTERN_PREFIX, is_pattern, split_op
from opconform.cases.operators.claimable import claimable_versions
from opconform.cases.spellings import EXTRA, USUAL
from opconform.claims.claim import ALL, Claim
from opconform.common.errors import UserError, check_known
from opconform.harness.verdicts.reader import ResultsReader
from opconform.harness.verdicts.record import verdict_record
from opconform.harness.verdicts.refusals import load_refusals
from opconform.harness.verdicts.schema import BackendEntry, VerdictRecord
from opconform.harness.verdicts.verdict import SURVIVED, Verdict
from opconform.workflows.certify.drafting.clauses import written_range
from opconform.workflows.certify.drafting.file import ClaimDraft, as_claim, as_draft
from opconform.workflows.certify.drafting.judged import Judged
from opconform.workflows.certify.drafting.operator import OperatorDraft, OperatorEvidence, Scope
from opconform.workflows.certify.eligibility import chosen_backend
from opconform.workflows.certify.examination import traits_in
from opconform.workflows.certify.refusal import what_went_wrong


class NothingToClaim(UserError):
    """Every operator would be left out."""


class Evidence:
    """The required cases that a backend passed and did not pass, and what the latest draft made of them.

    Given a claim to amend, it drafts only the operators that need it, and keeps the rest as they are written.
    """

    def __init__(self, backend: BackendEntry, amended: Claim | None = None) -> None:
        self.backend, self.amended = backend, amended
        self.is_sparse = False  # a run left out some cases of the operators that it has
        self.operators: dict[str, OperatorEvidence] = {}  # and the patterns, by the names that ids give them
        self.drafts: dict[str, OperatorDraft] = {}  # of each operator that was drafted
        self.broken: dict[str, list[Judged]] = {}  # each pattern that is left out, with its faults inside the claim
        # Whether an operator that is drafted claims invalid input too, unless it is among the `frail`.
        self.claims_invalid_input = False
        self.frail: dict[str, str] = {}  # each operator with a case of invalid input that it did not survive, in words
        self._selected: set[str] = set()  # the operators that some run was asked for
        self._brought_in: set[str] = set()  # those that a run with --op had only since their models hold its operators
        self._held = defaultdict[str, set[str]](set)  # the other operators in each one's models
        self._spellings = {"", *USUAL}  # those that a draft claims: an extra one only if some case of it has passed
        self._opsets: set[int] = set()  # at which some operator has passed
        self._to_amend: set[str] = set()  # operators and patterns

    @classmethod
    def read(
        cls, files: Sequence[Path], name: str | None, refusals: Sequence[Path] = (), amended: Claim | None = None
    ) -> Self:
        """The verdicts of the backend `name` in some results files. With no name, it is the first file's only one."""
        evidence = cls(_chosen_backend(ResultsReader(files[0]), name), amended)
        for file in files:
            evidence._add_run(ResultsReader(file, refusals=load_refusals(refusals)))
        return evidence

    def _add_run(self, reader: ResultsReader) -> None:
        reader.refuse_search("show what to claim")
        run, version = reader.provenance, chosen_backend(reader, self.backend["name"]).get("version")
        if version != self.backend.get("version"):
            raise reader.error(f"this is version {version}, and not {self.backend.get('version')}")
        is_of_amended = self.amended is not None and run.get("claim", {}).get("digest") == self.amended.digest
        asked = run.get("selection", {}).get("op")
        for record in (record for record in reader if record["backend"] == self.backend["name"]):
            if "traits" not in record or "op" not in record:
                raise reader.error("the verdict lacks `op` or `traits`, from which a claim is drafted")
            if traits_in(record) is None:
                raise reader.error("its `traits` are malformed")
            is_selected = not isinstance(asked, list) or record["op"] in asked or split_op(record["op"])[1] in asked
            (self._selected if is_selected else self._brought_in).add(record["op"])
            if not (is_of_amended and "waiver" in record):
                self.add(record)
                is_met = "invalid" in record and record["outcome"] in SURVIVED
                if is_of_amended and record.get("claimed") and record["level"] == "required" and not is_met:
                    self._note_outcome(record["op"], record["outcome"])
        self.is_sparse |= run.get("suite", {}).get("tier") == "smoke" or reader.count < run.get("planned", 0)
        self.is_sparse |= bool(run.get("selection", {}).keys() - {"op", "domain", "opset"})

    def add(self, record: VerdictRecord) -> None:
        """Adds a line of a results file."""
        if "invalid" in record:
            if record["outcome"] not in SURVIVED:
                self.frail.setdefault(record["op"], f"{record['id']}: {what_went_wrong(record)}")
        elif record["level"] == "required" and self._add(record["op"], case := Judged.of_record(record)):
            self.operators[record["op"]].in_results[case.passed] += 1

    def add_verdict(self, verdict: Verdict) -> None:
        """Adds the verdict of a case inside the draft, unless the profile has made the case advisory."""
        if verdict.case.facts.violation:
            if self.breaks_draft(verdict):
                self.add(verdict_record(verdict))
                self._note_outcome(verdict.case.facts.op, verdict.outcome)
        elif verdict.case.level == "required" and not self._was_waived(verdict):
            self._add(verdict.case.facts.op, Judged.of_verdict(verdict))
            self._note_outcome(verdict.case.facts.op, verdict.outcome)

    def _add(self, op: str, case: Judged) -> bool:
        if case.passed:
            self._spellings.add(case.traits.get("spelling", ""))
            if not is_pattern(op):
                self._opsets.add(case.opset)
        if not case.is_lone:
            self._held[op.replace(PATTERN_PREFIX + AROUND, "")].update(use["op"] for use in case.traits["uses"])
        return self._of(op).add(case)

    def _of(self, op: str) -> OperatorEvidence:
        if op not in self.operators:
            self.operators[op] = OperatorEvidence(op)
        return self.operators[op]

    def _note_outcome(self, op: str, outcome: str) -> None:
        """Marks an operator that fails inside the amended claim for drafting again, with waivers if it had some."""
        if self.amended and outcome != "pass" and op not in self._to_amend:
            self._to_amend.add(op)
            if any(op in (each.op or ()) for waiver in self.amended.document.waivers for each in waiver.where):
                self._of(op).start_waiving()

    def _was_waived(self, verdict: Verdict) -> bool:
        is_waivable = verdict.outcome not in ("pass", "not_run")
        return is_waivable and self.amended is not None and bool(self.amended.waiver_of(verdict.case))

    def breaks_draft(self, verdict: Verdict) -> bool:
        """Whether a required case inside the latest draft has neither passed nor is waived."""
        if verdict.meets_a_claim or verdict.case.level != "required" or self._was_waived(verdict):
            return False
        if verdict.case.facts.violation:
            return True
        operator = self._of(verdict.case.facts.op)
        return not (operator.has_waivers and operator.excuses(Judged.of_verdict(verdict)))

    def waive(self, ops: Collection[str]) -> None:
        """Lets these operators, or `all`, have waivers. When amending, `all` redrafts only those that gain by it."""
        known, scope = sorted(filter(claimable_versions, self.operators)), self.scope
        for op in ops:
            check_known("operator of these results", op, [ALL, *known])
        for op in known if ALL in ops else ops:
            own = self.operators[op]
            if self.amended and (op in ops or own.proposal(scope, own.draft(scope, frozenset()))):
                self._to_amend.add(op)
            own.start_waiving()

    def drop(self, op: str, version: int, why: str) -> None:
        """Leaves an operator's version out of every later draft."""
        self._to_amend.add(op)
        self._of(op).dropped.setdefault(version, why)

    def let_guess(self, ops: Collection[str], *, may: bool) -> None:
        """Sets whether these operators may have limits that only a run of the draft can confirm."""
        for op in ops:
            self._of(op).may_guess = may

    @property
    def unasked(self) -> set[str]:
        """The operators that no run was asked for. The results have a few of their cases, which hold another one."""
        return self._brought_in - self._selected

    @property
    def has_something_to_amend(self) -> bool:
        return bool(self._to_amend)

    def holders(self, ops: Collection[str]) -> set[str]:
        """The operators whose bodies, inputs or neighbours are any of these, so that their cases change with them."""
        return {op for op, held in self._held.items() if not held.isdisjoint(ops)}

    @property
    def scope(self) -> Scope:
        if self.amended is None:
            opsets = range(min(self._opsets, default=0), max(self._opsets, default=0) + 1)
            return Scope(opsets, frozenset(self._spellings), self.is_sparse)
        spellings = frozenset(["", *USUAL, *self.amended.document.extra_spellings])
        return Scope(self.amended.opsets, spellings, self.is_sparse)

    def draft(self) -> ClaimDraft:
        """The widest simple claim with no fault inside but those waived. Raises NothingToClaim if it is empty."""
        scope, ops = self.scope, sorted(filter(claimable_versions, self._to_amend if self.amended else self.operators))
        graphs = dict.fromkeys(ops, frozenset[str]())  # a fault of several nodes counts once all of them lie inside
        while True:
            self.drafts = {op: self._of(op).draft(scope, graphs[op]) for op in ops}
            claim = as_claim(draft := self._written(scope))
            inside = {op: found for op in ops if op in claim.terms and (found := self._faults_inside(claim, op))}
            if not inside:
                break
            for op, faults in inside.items():
                if new := {fault.id for fault in faults if not fault.is_lone} - graphs[op]:
                    graphs[op] |= new
                else:
                    self.drop(op, faults[0].version, f"no clause can be written without {faults[0].id}")
        patterns = [op for op in sorted(self.operators) if is_pattern(op)]
        inside = defaultdict(list)  # by the name in `except_patterns`, which two domains may share
        for op in patterns:
            inside[split_op(op)[1].removeprefix(PATTERN_PREFIX)] += self._faults_inside(claim, op)
        self.broken = {name: faults for name, faults in inside.items() if faults and claim.has_pattern(name)}
        if self.is_sparse and not patterns and not self.amended:
            return draft | {"except_patterns": ALL}
        left_out = sorted([*draft.get("except_patterns", ()), *self.broken])
        return draft | ({"except_patterns": left_out} if left_out else {})

    def _faults_inside(self, claim: Claim, op: str) -> list[Judged]:
        """The faults that lie inside the claim, and that the draft does not waive."""
        operator, covered = self.operators[op], dict[tuple[int, str], bool]()
        for fault in operator.faults:
            if (key := (fault.opset, fault.traits_text)) not in covered:
                covered[key] = claim.covers(fault.traits, fault.opset)
        return [
            each for each in operator.faults if covered[each.opset, each.traits_text] and not operator.excuses(each)
        ]

    def _written(self, scope: Scope) -> ClaimDraft:
        """The operators' latest drafts as one claim."""
        draft: dict[str, Any] = {"format": 1, "opsets": written_range(scope.opsets)}
        if self.amended:
            draft = as_draft(self.amended)
        elif extra := [each for each in EXTRA if each in scope.spellings]:
            draft["extra_spellings"] = extra
        if self.claims_invalid_input and not self.amended:
            draft["invalid_input"] = True
        is_included = draft.get("invalid_input", False)
        operators = draft.get("operators", {}) | {op: self._clauses(op, is_included=is_included) for op in self.drafts}
        draft["operators"] = {op: operators[op] for op in sorted(operators) if operators[op]}
        if not draft["operators"]:
            raise NothingToClaim(
                f"no claim of {self.backend['name']} can be drafted: each operator passed nothing, or has a "
                "fault that no limit leaves out"
            )
        waivers = [*draft.get("waivers", ())]
        for op, each in self.drafts.items():
            written = (waiver.written(op) for waiver in each.waivers if each.clauses)
            waivers += [new for new in written if not (self.amended and self.amended.has_waiver(new["where"]))]
        return draft | ({"waivers": waivers} if waivers else {})

    def _clauses(self, op: str, *, is_included: bool) -> list[dict[str, Any]]:
        """An operator's latest clauses. `is_included` is what the top of the claim says of invalid input."""
        is_wanted = (is_included or self.claims_invalid_input) and op not in self.frail
        own = {} if is_wanted == is_included else {"invalid_input": is_wanted}
        return [clause | own for clause in self.drafts[op].clauses]


def _chosen_backend(reader: ResultsReader, name: str | None) -> BackendEntry:
    """The backend to draft for. It needs no name if all the run's other backends ran only the patterns."""
    if name is not None:
        return chosen_backend(reader, name)
    backends = reader.provenance.get("backends", ())
    if len(whole := [each for each in backends if not each.get("patterns_only")]) != 1:
        names = ", ".join(each["name"] for each in backends)
        raise reader.error(f"it has the backends {names or '(none)'}; choose one with --backend")
    return whole[0]
