"""Drafting a claim from the verdicts of one backend."""

import hashlib
import json
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

from opconform.cases.dtypes import TYPES
from opconform.cases.ids import DEFINED
from opconform.claims.claim import ALL, Claim, Schema, versions_of
from opconform.claims.file import ClaimFile
from opconform.claims.usage import are_traits
from opconform.common.errors import UserError, unknown
from opconform.harness.verdicts.results import numbered_results
from opconform.workflows.certify.narrowing import Idea, Narrowed, Seen, narrow

Draft = dict[str, Any]  # as the file has it

_CHECKSUM = "# Once it is edited, `opconform claim` will not replace it. As drafted: "


class Evidence:
    """The required cases that a backend passed and did not, by their traits."""

    def __init__(self) -> None:
        self.backend: dict[str, Any] = {}  # as the provenance has it
        self.sparse = False  # the run left out cases of the operators that it has
        self.dropped: set[str] = set()  # operators, or versions as in Neg-13, not to be claimed whatever they passed
        self.may_guess = True  # at limits that a trial has yet to bear out
        self._counts: dict[str, Counter[tuple[int, str, bool]]] = {}
        self._ideas: dict[tuple[int, str, bool], set[Idea]] = {}
        self._held: dict[str, set[str]] = {}  # the operators in each one's bodies
        self._drafted: dict[str, tuple[object, list[dict[str, Any]]]] = {}

    def read(self, files: Sequence[Path], backend: str | None) -> None:
        for file in files:
            records = numbered_results(file)
            _, head = next(records)
            chosen = _chosen_backend(file, head, backend or self.backend.get("name"))
            if self.backend and chosen.get("version") != self.backend.get("version"):
                raise UserError(
                    f"{file}:1: this is version {chosen.get('version')}, and not {self.backend.get('version')}"
                )
            self.backend, count = chosen, 0
            for line, record in records:
                count += 1
                if record["backend"] == chosen["name"]:
                    self._add_checked(record, f"{file}:{line}")
            self.sparse |= head.get("suite", {}).get("tier") == "smoke" or count < head.get("planned", 0)
            self.sparse |= bool(head.get("selection", {}).keys() - {"op", "opset"})

    def _add_checked(self, record: dict[str, Any], where: str) -> None:
        if "traits" not in record or "op" not in record:
            raise UserError(f"{where}: the verdict lacks `op` or `traits`, from which a claim is drafted")
        if not are_traits(record["traits"]):
            raise UserError(f"{where}: its `traits` are malformed")
        self.add(record)

    def add(self, record: Mapping[str, Any]) -> None:
        if record["level"] == "required":
            key = record["opset"], json.dumps(record["traits"]), record["outcome"] == "pass"
            self._counts.setdefault(record["op"], Counter())[key] += 1
            self._ideas.setdefault(key, set()).add(idea_of(record))
            self._held.setdefault(record["op"], set()).update(use["op"] for use in record["traits"]["uses"][1:])

    def holders(self, ops: Collection[str]) -> set[str]:
        """The operators whose bodies or inputs are made of any of these, so that their cases change with them."""
        return {op for op, held in self._held.items() if not held.isdisjoint(ops)}

    def _seen(self, op: str, *, only_faults: bool = False) -> Iterator[Seen]:
        for (opset, traits, passed), count in self._counts[op].items():
            if not (only_faults and passed):
                yield Seen(opset, json.loads(traits), passed, count, frozenset(self._ideas[opset, traits, passed]))

    def draft(self) -> Draft:
        ops = sorted(op for op in self._counts if versions_of(op) and op not in self.dropped)
        reached = [opset for op in ops for opset, _, passed in self._counts[op] if passed]
        opsets = range(min(reached, default=0), max(reached, default=0) + 1)
        faults = {op: list(self._seen(op, only_faults=True)) for op in self._counts}
        # A graph of several operators may fail for the sake of another. It counts only once all of it lies inside.
        counted = {op: [each for each in faults[op] if len(each.traits["uses"]) == 1] for op in ops}
        while True:
            operators = {op: clauses for op in ops if (clauses := self._clauses(op, opsets, counted[op]))}
            if not operators:
                raise UserError(
                    f"no claim of {self.backend.get('name')} can be drafted: each operator passed nothing, or has a "
                    "fault that no limit leaves out. Fix those faults, or write a claim that waives them"
                )
            draft = {"format": 1, "opsets": _range_text(opsets), "operators": operators}
            claim = as_claim(draft)
            inside = {op: [each for each in faults[op] if claim.covers(each.traits, each.opset)] for op in faults}
            if not (more := {op: inside[op] for op in operators if inside[op]}):
                break
            for op, found in more.items():
                assert any(each not in counted[op] for each in found), op
                counted[op] += found
        broken = sorted(op.removeprefix("pattern.") for op in inside if op.startswith("pattern.") and inside[op])
        if self.sparse and not any(op.startswith("pattern.") for op in self._counts):
            return draft | {"except_patterns": ALL}
        return draft | ({"except_patterns": broken} if broken else {})

    def _clauses(self, op: str, opsets: range, faults: list[Seen]) -> list[dict[str, Any]]:
        schemas = [schema for schema in versions_of(op) if f"{op}-{schema.version}" not in self.dropped]
        state = opsets, self._counts[op].total(), len(faults), len(schemas), self.may_guess
        if self._drafted.get(op, (None,))[0] != state:
            seen = faults + [each for each in self._seen(op) if each.passed]
            versions = [
                (schema, narrowed)
                for schema in schemas
                if (both := range(max(schema.opsets.start, opsets.start), min(schema.opsets.stop, opsets.stop)))
                and (narrowed := narrow(schema, both, seen, sparse=self.sparse, may_guess=self.may_guess))
            ]
            self._drafted[op] = state, [_clause(op, group, opsets) for group in _merged(versions)]
        return self._drafted[op][1]


def idea_of(record: Mapping[str, Any]) -> Idea:
    values = str(record.get("values", "")).removesuffix(DEFINED)
    return Idea(str(record.get("scenario", "")), values, "/blank=" in record.get("id", ""))


def as_claim(draft: Draft) -> Claim:
    return Claim(ClaimFile.model_validate(draft), Path("draft"))


def _chosen_backend(file: Path, head: Mapping[str, Any], name: str | None) -> dict[str, Any]:
    backends: dict[str, dict[str, Any]] = {each["name"]: each for each in head.get("backends", ())}
    whole = [each for each in backends.values() if not each.get("patterns_only")]
    if name is None and len(whole) != 1:
        raise UserError(f"{file}:1: it has the backends {', '.join(backends) or '(none)'}; choose one with --backend")
    if name is not None and name not in backends:
        raise UserError(f"{file}:1: {unknown('backend', name, backends)}")
    return whole[0] if name is None else backends[name]


_Group = list[tuple[Schema, Narrowed]]


def _merged(versions: _Group) -> list[_Group]:
    """Neighbouring versions share a clause where it says the same of each as its own would."""
    groups: list[_Group] = []
    for schema, narrowed in versions:
        last = groups[-1][-1][1] if groups else None
        if last and (last.opsets.stop, last.limits) == (narrowed.opsets.start, narrowed.limits):
            joined = [*groups[-1], (schema, narrowed)]
            types = _types(joined)
            if all(
                {*taken} & {*types.get(name, taken)} == own.types.get(name, {*taken})
                for each, own in joined
                for name, taken in each.types.items()
            ):
                groups[-1] = joined
                continue
        groups.append([(schema, narrowed)])
    return groups


def _types(group: _Group) -> dict[str, list[str]]:
    """Only the parameters that are limited."""
    limited = {name for schema, own in group for name in own.types if own.types[name] != {*schema.types.get(name, ())}}
    return {
        name: [dtype for dtype in TYPES if any(dtype in own.types.get(name, ()) for _, own in group)]
        for name in sorted(limited)
    }


def _clause(op: str, group: _Group, everywhere: range) -> dict[str, Any]:
    opsets = range(group[0][1].opsets.start, group[-1][1].opsets.stop)
    exists = {opset for schema in versions_of(op) for opset in schema.opsets if opset in everywhere}
    clause = {} if exists == {*opsets} else {"opsets": _range_text(opsets)}
    return clause | ({"types": types} if (types := _types(group)) else {}) | group[0][1].limits


def _range_text(opsets: range) -> Any:
    return f"{opsets[0]}-{opsets[-1]}" if len(opsets) > 1 else opsets[0]


def as_yaml(draft: Draft, comment: str) -> str:
    """A line a clause."""

    def in_line(value: Any) -> str:
        copy = json.loads(json.dumps([value]))  # or shared lists would become aliases
        return yaml.safe_dump(copy, default_flow_style=True, sort_keys=False, width=10**6).strip()[1:-1]

    lines = [f"# {' '.join(comment.split())}"]
    lines += [f"{key}: {in_line(value)}" for key, value in draft.items() if key != "operators"] + ["operators:"]
    for op, clauses in draft["operators"].items():
        listed = "".join(f"\n    - {in_line(clause)}" for clause in clauses)
        lines.append(f"  {op}: {in_line(clauses[0])}" if len(clauses) == 1 else f"  {op}:{listed}")
    text = "\n".join(lines) + "\n"
    return f"{text}{_CHECKSUM}{_checksum(text)}\n"


def is_unedited_draft(file: Path) -> bool:
    text, _, checksum = file.read_text(encoding="utf-8-sig", errors="replace").rpartition(_CHECKSUM)
    return checksum.strip() == _checksum(text)


def _checksum(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
