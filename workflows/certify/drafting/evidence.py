"""Gathering the verdicts of one backend, and drafting a claim that leaves out every case that did not pass."""

import json
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

from opconform.cases.ids import CaseId
from opconform.cases.schemas import versions_of
from opconform.cases.spellings import EXTRA, USUAL
from opconform.claims.claim import ALL
from opconform.common.errors import UserError
from opconform.harness.verdicts.reader import ResultsReader
from opconform.harness.verdicts.schema import BackendEntry, VerdictRecord
from opconform.workflows.certify.drafting.clauses import clauses_of, written_range
from opconform.workflows.certify.drafting.file import ClaimDraft, as_claim
from opconform.workflows.certify.drafting.limits import Observed, Purpose
from opconform.workflows.certify.drafting.narrowing import narrow
from opconform.workflows.certify.eligibility import chosen_backend
from opconform.workflows.certify.examination import traits_in


class _Kind(NamedTuple):
    """All that a claim can know of a case, and whether it passed. Cases of one kind are only counted."""

    opset: int
    traits: str  # as JSON, which can be hashed
    passed: bool


class Evidence:
    """The required cases that a backend passed and did not pass, by their traits."""

    def __init__(self, backend: BackendEntry) -> None:
        self.backend = backend
        self.is_sparse = False  # a run left out some cases of the operators that it has
        self.dropped: set[str] = set()  # versions, as in Neg-13, that are not to be claimed whatever they passed
        self.may_guess = True  # whether a draft may have limits that only a run of it can bear out
        self._counts = defaultdict[str, Counter[_Kind]](Counter)  # by operator
        self._purposes = defaultdict[_Kind, set[Purpose]](set)
        self._held = defaultdict[str, set[str]](set)  # the other operators in each one's models
        self._patterns: dict[str, str] = {}  # each one's name in a claim, by its name in an id
        self._spellings = {"", *USUAL}  # those that a draft claims: an extra one only if some case of it has passed
        self._drafted: dict[str, tuple[object, list[dict[str, Any]]]] = {}

    @classmethod
    def read(cls, files: Sequence[Path], name: str | None) -> Self:
        """The verdicts of the backend `name` in some results files. With no name, it is the first file's only one."""
        evidence = cls(_chosen_backend(ResultsReader(files[0]), name))
        for file in files:
            evidence._add_run(ResultsReader(file))
        return evidence

    def _add_run(self, reader: ResultsReader) -> None:
        reader.refuse_search("show what to claim")
        run, version = reader.provenance, chosen_backend(reader, self.backend["name"]).get("version")
        if version != self.backend.get("version"):
            raise reader.error(f"this is version {version}, and not {self.backend.get('version')}")
        for record in (record for record in reader if record["backend"] == self.backend["name"]):
            if "traits" not in record or "op" not in record:
                raise reader.error("the verdict lacks `op` or `traits`, from which a claim is drafted")
            if traits_in(record) is None:
                raise reader.error("its `traits` are malformed")
            self.add(record)
        self.is_sparse |= run.get("suite", {}).get("tier") == "smoke" or reader.count < run.get("planned", 0)
        self.is_sparse |= bool(run.get("selection", {}).keys() - {"op", "opset"})

    def add(self, record: VerdictRecord) -> None:
        if record["level"] != "required":
            return
        op, case, traits = record["op"], CaseId(record["id"]), record["traits"]
        kind = _Kind(record["opset"], json.dumps(traits), record["outcome"] == "pass")
        self._counts[op][kind] += 1
        if kind.passed and "spelling" in traits:
            self._spellings.add(traits["spelling"])
        self._purposes[kind].add(Purpose(record.get("scenario", ""), case.value_set, bool(case.detail("blank"))))
        self._held[op].update(use["op"] for use in traits["uses"][1:])
        if "pattern" in record:
            self._patterns[op] = record["pattern"]

    def holders(self, ops: Collection[str]) -> set[str]:
        """The operators whose bodies or inputs are made of any of these, so that their cases change with them."""
        return {op for op, held in self._held.items() if not held.isdisjoint(ops)}

    def _observed(self, op: str, *, passed: bool) -> list[Observed]:
        found = (
            Observed(kind.opset, json.loads(kind.traits), passed, count, frozenset(self._purposes[kind]))
            for kind, count in self._counts[op].items()
            if kind.passed == passed
        )
        return [each for each in found if each.traits.get("spelling", "") in self._spellings]

    def draft(self) -> ClaimDraft:
        """The widest simple claim that has none of the faults inside it. Raises UserError if that would be empty."""
        ops = sorted(filter(versions_of, self._counts))
        reached = [kind.opset for op in ops for kind in self._counts[op] if kind.passed]
        opsets = range(min(reached, default=0), max(reached, default=0) + 1)
        faults = {op: self._observed(op, passed=False) for op in self._counts}
        # A graph of several operators may fail for the sake of another. It counts only once all of it lies inside.
        counted = {op: [each for each in faults[op] if len(each.traits["uses"]) == 1] for op in ops}
        while True:
            operators = {op: clauses for op in ops if (clauses := self._clauses(op, opsets, counted[op]))}
            if not operators:
                raise UserError(
                    f"no claim of {self.backend['name']} can be drafted: each operator passed nothing, or has a "
                    "fault that no limit leaves out. Fix those faults, or write a claim that waives them"
                )
            extra = [each for each in EXTRA if each in self._spellings]
            draft: ClaimDraft = {"format": 1, "opsets": written_range(opsets)}
            draft |= {"extra_spellings": extra} if extra else {}
            draft["operators"] = operators
            claim = as_claim(draft)
            inside = {op: [each for each in faults[op] if claim.covers(each.traits, each.opset)] for op in faults}
            if not (more := {op: inside[op] for op in operators if inside[op]}):
                break
            for op, found in more.items():
                assert any(each not in counted[op] for each in found), op
                counted[op] += found
        if self.is_sparse and not self._patterns:
            return draft | {"except_patterns": ALL}
        broken = sorted(name for op, name in self._patterns.items() if inside[op])
        return draft | ({"except_patterns": broken} if broken else {})

    def _clauses(self, op: str, opsets: range, faults: list[Observed]) -> list[dict[str, Any]]:
        """One operator's clauses. Confirming drafts often, and remembering these makes a draft seven times as quick."""
        schemas = [schema for schema in versions_of(op) if f"{op}-{schema.version}" not in self.dropped]
        state = opsets, self._counts[op].total(), len(faults), len(schemas), self.may_guess
        if op not in self._drafted or self._drafted[op][0] != state:
            seen = faults + self._observed(op, passed=True)
            versions = (narrow(s, opsets, seen, is_sparse=self.is_sparse, may_guess=self.may_guess) for s in schemas)
            self._drafted[op] = state, clauses_of(op, [*filter(None, versions)], opsets)
        return self._drafted[op][1]


def _chosen_backend(reader: ResultsReader, name: str | None) -> BackendEntry:
    """The backend to draft for. It needs no name if all the run's other backends ran only the patterns."""
    if name is not None:
        return chosen_backend(reader, name)
    backends = reader.provenance.get("backends", ())
    if len(whole := [each for each in backends if not each.get("patterns_only")]) != 1:
        names = ", ".join(each["name"] for each in backends)
        raise reader.error(f"it has the backends {names or '(none)'}; choose one with --backend")
    return whole[0]
