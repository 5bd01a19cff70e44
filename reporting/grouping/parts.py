"""The first step of grouping: cutting each operator's faults into parts that seem to have one cause each."""

import builtins
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

from opconform.cases.uses import Use
from opconform.claims.usage import are_traits
from opconform.harness.verdicts.schema import VerdictRecord
from opconform.reporting import messages
from opconform.reporting.cells import is_graph
from opconform.reporting.grouping.conditions import CaseTable, Condition, Term
from opconform.reporting.grouping.features import Features
from opconform.reporting.grouping.manner import Swap, manner_of, swap_in


class Signature(NamedTuple):
    """How a verdict went wrong, without what changes from one case of a fault to the next."""

    outcome: str
    stage: str
    blame: str
    kind: str  # what is wrong with an answer, or the signal of a crash
    source: str = ""  # the file and line that the runtime names
    words: tuple[str, ...] = ()  # of what the runtime says
    stand_in: str = ""  # for a wrong dtype, the one that came back, if the backend returns it for that type everywhere

    @classmethod
    def of(cls, record: VerdictRecord, usual_swaps: Container[Swap] = ()) -> Self:
        outcome, stage, message = record["outcome"], record["stage"], record.get("message", "")
        blame = "optimizer" if record.get("blame") == "optimizer" else ""
        if (swap := swap_in(record)) and swap in usual_swaps:
            return cls(outcome, stage, "", "dtype", stand_in=swap.got)
        if outcome == "fail":  # results without `wrong` have it as the second word of the message
            return cls(outcome, stage, blame, record.get("wrong") or "".join(message.split()[1:2]).strip(":"))
        said, signal = messages.said_by(record), record.get("signal", "")
        words = messages.wording(said, record["ops"])
        if len(words) > 1 and said.startswith(f"{words[0]}: ") and not hasattr(builtins, words[0]):
            words = words[1:]  # a runtime's own class of exceptions, which the same words may also come without
        if words:  # these say more than the stage or the blame
            return cls(outcome, "", "", signal, messages.source_of(said), words)
        return cls(outcome, stage, blame, signal)


def uses_in(record: VerdictRecord) -> list[Use]:
    """How each node of a case uses its operator. Empty if the record does not say."""
    return record["traits"]["uses"] if are_traits(record.get("traits")) else []


class Fault(NamedTuple):
    """A verdict that is to be grouped."""

    record: VerdictRecord
    features: Features


@dataclass(eq=False)
class Part:
    """Faults of one operator, or of one pattern, that have one signature and meet one condition."""

    op: str
    signature: Signature
    condition: Condition
    marks: frozenset[Term]  # what else sets its cases apart
    faults: list[Fault]
    cases: int  # the same, as a set of the table of its operator

    @property
    def family(self) -> str:
        return self.faults[0].record.get("family", "")

    @property
    def is_graph(self) -> bool:
        return is_graph(self.op)

    @cached_property
    def ops(self) -> set[str]:
        """The operators that all its models hold."""
        return set.intersection(*({*fault.record["ops"]} for fault in self.faults))

    @cached_property
    def manner(self) -> str:
        """The manner in which most of the part's answers are wrong. Empty if none has a majority."""
        manner, count = Counter(manner_of(fault.record) for fault in self.faults).most_common(1)[0]
        return manner if 2 * count > len(self.faults) else ""


class OperatorCases:
    """One operator's faults, and its cases that passed."""

    def __init__(self, op: str, faults: Sequence[Fault], passes: Iterable[Features]) -> None:
        self._op, self._faults = op, faults
        self.table = CaseTable([*(fault.features for fault in faults), *passes])
        self.passing = self.table.everything >> len(faults) << len(faults)

    def parts(self, usual_swaps: Container[Swap]) -> Iterator[Part]:
        by_signature: dict[Signature, int] = defaultdict(int)
        for place, fault in enumerate(self._faults):
            by_signature[Signature.of(fault.record, usual_swaps)] |= 1 << place
        for signature, failing in by_signature.items():
            for condition, cases in self.table.cover(failing, self.passing):
                members = [fault for place, fault in enumerate(self._faults) if cases >> place & 1]
                yield Part(self._op, signature, condition, self.table.marks(cases), members, cases)
