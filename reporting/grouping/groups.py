"""Groups of faults that seem to have one cause each, with their names."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from opconform.harness.verdicts.schema import VerdictRecord
from opconform.reporting.cells import axes_of
from opconform.reporting.grouping.conditions import CaseTable
from opconform.reporting.grouping.features import Sketch
from opconform.reporting.grouping.joining import WIDESPREAD, joined
from opconform.reporting.grouping.manner import Swap, swap_in
from opconform.reporting.grouping.naming import describe
from opconform.reporting.grouping.parts import Fault, OperatorCases, Part
from opconform.reporting.messages import gist, said_by

_OPERATORS_NAMED = 3
_WRONG = {
    "checker": "not a right answer",
    "count": "wrong number of outputs",
    "kind": "wrong kind of output",
    "result": "wrong kind of result",
    "value": "wrong values",
}


@dataclass(eq=False)
class Group:
    """Verdicts of one backend that seem to have one cause."""

    records: list[VerdictRecord]  # the first is a typical one
    ops: list[str]  # the operators and patterns that they test: operators first, and those with most cases first
    condition: str  # what the cases share, and those that passed lack. Empty if nothing was found
    passing: int  # how many cases of its operators meet the condition too, and pass
    symptom: str

    @property
    def outcome(self) -> str:
        return self.records[0]["outcome"]

    @property
    def name(self) -> str:
        """The group's operators and its condition, in words."""
        named = self.ops if len(self.ops) <= _OPERATORS_NAMED else self.ops[: _OPERATORS_NAMED - 1]
        more = f" and {len(self.ops) - len(named)} more" if named != self.ops else ""
        return ", ".join(named) + more + (f" [{self.condition}]" if self.condition else "")


class Grouper:
    """Takes one backend's verdicts in any order, and then groups the faults among them."""

    def __init__(self) -> None:
        self._faults: dict[str, list[VerdictRecord]] = defaultdict(list)  # by operator
        self._on_invalid: dict[tuple[str, ...], list[VerdictRecord]] = defaultdict(list)  # by rule and symptom
        self._passes: dict[str, list[Sketch]] = defaultdict(list)

    def add(self, record: VerdictRecord, *, is_wanted: bool) -> None:
        """Adds a verdict, which is grouped if `is_wanted`. Of the others, only required passes are kept, to compare."""
        if violation := record.get("invalid"):  # it shares no cause with a valid case, and says nothing of one
            if is_wanted:
                key = violation["rule"], record["outcome"], record["stage"], record.get("signal", "")
                self._on_invalid[key].append({**record, "sample": {}})
        elif is_wanted:
            self._faults[axes_of(record).op].append({**record, "sample": {}})  # which is large
        elif record["outcome"] == "pass" and record["level"] == "required":
            self._passes[axes_of(record).op].append(Sketch.of(record))

    def groups(self) -> list[Group]:
        """The groups, largest first. They do not depend on the order in which the verdicts came."""
        operators = {op: self._cases_of(op) for op in sorted(self._faults)}
        usual_swaps = self._usual_swaps()
        parts = [part for cases in operators.values() for part in cases.parts(usual_swaps)]
        found = [_group(members, operators) for members in joined(parts)]
        found += map(_of_invalid_input, self._on_invalid.values())
        return sorted(found, key=lambda group: (-len(group.records), group.records[0]["id"]))

    def _usual_swaps(self) -> set[Swap]:
        """The wrong dtypes that many families of operators return, which are no single operator's fault."""
        families: dict[Swap, set[str]] = defaultdict(set)
        for op, records in self._faults.items():
            for record in records:
                if swap := swap_in(record):
                    families[swap].add(record.get("family", op))
        return {swap for swap, found in families.items() if len(found) >= WIDESPREAD}

    def _cases_of(self, op: str) -> OperatorCases:
        records = sorted(self._faults[op], key=lambda record: record["id"])
        faults = [Fault(record, Sketch.of(record).features()) for record in records]
        return OperatorCases(op, faults, (each.features() for each in sorted(self._passes[op])))


def _group(parts: Sequence[Part], operators: Mapping[str, OperatorCases]) -> Group:
    """Makes a group of parts. Graphs count for its condition only if it has no lone operator."""
    parts = sorted(parts, key=lambda part: (part.is_graph, -len(part.faults)))
    counts, failing_by_op = Counter[tuple[bool, str]](), defaultdict[str, int](int)
    for part in parts:
        counts[part.is_graph, part.op] += len(part.faults)
        if part.is_graph == parts[0].is_graph:
            failing_by_op[part.op] |= part.cases
    table, failing, passing = CaseTable(()), 0, 0
    for op, cases in failing_by_op.items():
        start = table.extend(operators[op].table)
        failing, passing = failing | cases << start, passing | operators[op].passing << start
    records = [fault.record for part in parts for fault in sorted(part.faults, key=_complexity)]
    ops = [op for _, op in sorted(counts, key=lambda key: (key[0], -counts[key], key[1]))]
    return Group(records, ops, *describe(table, failing, passing), _symptom(parts[0], records))


def _of_invalid_input(records: list[VerdictRecord]) -> Group:
    """The faults that come of breaking one rule, and show in one way."""
    records = sorted(records, key=lambda record: record["id"])
    counts, first = Counter(axes_of(record).op for record in records), records[0]
    ops = sorted(counts, key=lambda op: (-counts[op], op))
    condition = f"breaks: {first['invalid']['rule']}"
    return Group(records, ops, condition, 0, gist(first.get("message", "")) or first["outcome"])


def _complexity(fault: Fault) -> tuple[int, bool]:
    return fault.record["id"].count("/"), not fault.record["id"].endswith("/ordinary")


def _symptom(part: Part, records: Sequence[VerdictRecord]) -> str:
    signature, record = part.signature, records[0]
    if signature.stand_in:
        return f"wrong dtype: it returns {signature.stand_in}"
    if signature.outcome == "fail":
        words = part.manner or _WRONG.get(signature.kind, f"wrong {signature.kind}".strip())
    else:
        words = gist(said_by(record) if signature.words else record.get("message", "")) or signature.outcome
    return words + (", by the optimiser" if all(each.get("blame") == "optimizer" for each in records) else "")
