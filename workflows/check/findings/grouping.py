"""Grouping a model's faults by their probable cause, so that one fault in twelve layers is one finding."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from opconform.harness.verdicts.known_faults import Expectation
from opconform.harness.verdicts.schema import VerdictRecord
from opconform.reporting.messages import main_line
from opconform.reporting.site.causes import KnownFaultLookup
from opconform.reporting.symptom import Symptom, without_numbers
from opconform.workflows.check.outcome import ModelFault, ModelOutcome, NodeOutcome, NodeState

_QUOTED_OR_PATH = re.compile(r"""'[^']*'|"[^"]*"|\S*[/.:]\w\S*""")  # where a message has a name from the model


@dataclass(frozen=True)
class Finding:
    """The faults of one model on one backend that probably have one cause."""

    number: int  # among all of the command's, as the terminal, the page and the reproducer's folder show it
    faults: list[ModelFault]  # along the graph
    known: Expectation | None
    is_whole: bool  # only the whole model shows it

    @cached_property
    def example(self) -> ModelFault:
        """The fault that stands for all: one that still has its values, of as few nodes as any."""
        return min(self.faults, key=lambda fault: (fault.verdict is None, fault.stage == "whole", len(fault.nodes)))

    @cached_property
    def places(self) -> list[list[str]]:
        """The names of the nodes of each node or piece that shows it. The whole model is no place."""
        return [] if self.is_whole else [fault.nodes for fault in self.faults]

    @property
    def is_excused(self) -> bool:
        return self.example.is_excused


class NodeGroup(NamedTuple):
    """Nodes of which the same is to be said, such as why they were not judged."""

    reason: str  # in the words of the first
    nodes: list[NodeOutcome]


def findings_of(outcome: ModelOutcome, known_faults: KnownFaultLookup, first: int = 1) -> list[Finding]:
    """In the order in which they were met, with those that the user's expectations excuse last.

    They are numbered from `first`.
    """
    groups: dict[object, list[ModelFault]] = {}
    # Inside a claim a refusal is a fault, and a refused node is cause enough for the refusal of the whole.
    has_refused_node = any(_is_refusal(fault) and fault.stage != "whole" for fault in outcome.faults)
    for fault in sorted(outcome.faults, key=lambda fault: fault.is_excused):
        if has_refused_node and _is_refusal(fault) and fault.stage == "whole":
            continue
        groups.setdefault((fault.is_excused, _cause(fault.record)), []).append(fault)
    findings = []
    for number, faults in enumerate(groups.values(), start=first):
        name = faults[0].record.get("expectation")
        is_whole = all(fault.stage == "whole" and len(fault.nodes) == len(outcome.nodes) for fault in faults)
        findings.append(Finding(number, faults, known_faults.find(outcome.backend, name) if name else None, is_whole))
    return findings


def node_groups(nodes: Iterable[NodeOutcome], state: NodeState) -> list[NodeGroup]:
    """The nodes in this state that have a reason, grouped by it, the largest group first."""
    groups: dict[str, NodeGroup] = {}
    for node in nodes:
        if node.state == state and node.reason:
            key = without_numbers(_without_names(node.reason, [node.name]))
            groups.setdefault(key, NodeGroup(node.reason, [])).nodes.append(node)
    return sorted(groups.values(), key=lambda group: -len(group.nodes))


def _is_refusal(fault: ModelFault) -> bool:
    return fault.record["outcome"] == "unsupported"


def _cause(record: VerdictRecord) -> object:
    """A known fault is a cause. Otherwise it takes the same symptom in the same operators, types and modes.

    Sizes and numeric attributes do not count, since they differ between the layers that one faulty kernel serves.
    """
    if name := record.get("expectation"):
        return name
    names = [*record.get("nodes", ()), *(name for role in record.get("sample", {}).values() for name in role)]
    symptom = Symptom.of({**record, "message": _without_names(record.get("message", ""), names)})
    uses = record.get("traits", {}).get("uses", ())
    modes = {pair for use in uses for pair in use.get("attributes", {}).items() if isinstance(pair[1], str)}
    return symptom, frozenset(record["ops"]), frozenset(record.get("types", {}).values()), frozenset(modes)


def _without_names(message: str, names: Iterable[str]) -> str:
    """The first line of a message, without the names that would set one layer's apart from another's."""
    line = main_line(message)
    for name in sorted((name for name in names if name and name in line), key=len, reverse=True):
        line = re.sub(rf"(?<![^\W_]){re.escape(name)}(?![^\W_])", " ", line)
    return _QUOTED_OR_PATH.sub(" ", line)
