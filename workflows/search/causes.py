"""The cause of a failure, as far as its smallest graph can tell."""

import hashlib
from typing import NamedTuple, Self

import onnx

from opconform.cases.graphs import free_names
from opconform.reporting.symptom import Symptom
from opconform.workflows.repro.shrink.random_graphs import STAND_INS

_HAPPENS = {"error": "error", "crash": "crash", "timeout": "hang", "unsupported": "refusal"}


class Outline(NamedTuple):
    """What a graph holds, without its shapes, attributes or values."""

    ops: frozenset[str]
    links: frozenset[tuple[str, str]]  # the operators of each node that writes a value and of one that reads it

    @classmethod
    def of(cls, model: bytes) -> Self:
        nodes = onnx.ModelProto.FromString(model).graph.node
        makers = {name: node.op_type for node in nodes for name in node.output}
        links = ((makers[name], node.op_type) for node in nodes for name in free_names([node]) if name in makers)
        return cls(frozenset(node.op_type for node in nodes), frozenset(links))

    def holds(self, other: "Outline") -> bool:
        return other.ops <= self.ops and other.links <= self.links


class Cause(NamedTuple):
    """Failures have one cause if they show one known fault, or shrink to the same operators with the same symptom."""

    symptom: Symptom
    outline: Outline  # of the smallest graph
    known_as: str = ""  # the name of an expectation

    @property
    def ops(self) -> list[str]:
        """The operators that the cause is about. Stand-ins count only if there are no others: any node would do."""
        return sorted(self.outline.ops.difference(STAND_INS) or self.outline.ops - {"Identity"} or self.outline.ops)

    @property
    def name(self) -> str:
        """A name that is the same in every search, and fit for a folder: `Pad-Transpose-wrong-shape-3fa2c1`."""
        if self.known_as:
            return self.known_as
        symptom = self.symptom._replace(blame="" if self.symptom.words or self.symptom.blame != "kernel" else "kernel")
        digest = hashlib.sha256(repr((self.ops, *symptom)).encode()).hexdigest()[:6]
        return "-".join([*self.ops[:4], *self.happens.split(), digest])

    def is_same_error(self, other: "Cause") -> bool:
        """Whether two new errors have one message and share an operator, whatever else their graphs need."""
        errors = {
            (each.symptom.outcome, each.symptom.stage, each.symptom.words, each.known_as) for each in (self, other)
        }
        shares_an_op = not {*self.ops}.isdisjoint(other.ops)
        return errors == {("error", self.symptom.stage, self.symptom.words, "")} and shares_an_op

    @property
    def happens(self) -> str:
        """What goes wrong, in words such as `wrong shape` or `crash`."""
        return _HAPPENS.get(self.symptom.outcome) or f"wrong {self.symptom.wrong}".replace("checker", "answer")
